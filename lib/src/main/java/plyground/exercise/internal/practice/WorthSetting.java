package plyground.exercise.internal.practice;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.MoveOrders;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Successors;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

/** What makes a problem worth working by hand. */
public final class WorthSetting {
  private static final int FEWEST_NODES = 12;
  private static final int MOST_NODES = 22;
  private static final int STEPS = 3;
  private static final List<Integer> COURSE_ROLL = List.of(3, 4, 4);

  private WorthSetting() {}

  public static boolean tree(Tree tree) {
    return hasOneBestMove(tree) && orderMatters(tree);
  }

  public static boolean chanceTree(Tree tree) {
    return tree.leaves().stream().map(Tree.Node::utility).distinct().count() == tree.leaves().size()
        && hasOneBestMove(tree)
        && !bestMoves(evened(tree)).containsAll(bestMoves(tree));
  }

  public static boolean twist(TicTacTwist twist) {
    Tree tree = Tree.of(twist);
    return tree.size() >= FEWEST_NODES
        && tree.size() <= MOST_NODES
        && tree(tree)
        && hasOneBestMove(tree.withRandom(Player.MAX));
  }

  /** Three of a kind leaves nothing to decide. */
  public static boolean roll(Yahtzee roll) {
    return Set.copyOf(roll.dice()).size() > 1
        && !roll.dice().equals(COURSE_ROLL)
        && Arrays.stream(Yahtzee.Rule.values())
            .allMatch(rule -> hasOneBestMove(Tree.of(roll.withRule(rule))));
  }

  public static boolean start(Board start) {
    Successors step = Successors.of(start);
    boolean isGood = step.bestMoves().size() == 1;
    for (int i = 0; i < STEPS && isGood; i++) {
      isGood = step.isImproving();
      step = Successors.of(step.next());
    }
    return isGood;
  }

  /** Its draws must also be possible when attacked queens are counted instead of pairs. */
  public static boolean generation(Generation generation) {
    List<Board> parents = generation.parents().stream().map(Generation.Parent::board).toList();
    int otherTotal =
        parents.stream().mapToInt(b -> b.counting(Queens.Count.ATTACKED_QUEENS).cost()).sum();
    return parents.stream().noneMatch(Board::isSolved)
        && parents.get(0).cost() != parents.get(1).cost()
        && generation.parents().stream().anyMatch(p -> p.rolls().size() > p.board().size())
        && generation.children().stream().distinct().count() >= 4
        && generation.matings().stream()
            .flatMap(mating -> mating.draws().stream())
            .allMatch(draw -> draw <= otherTotal);
  }

  /** The tree as it stands has a cut, and yet is not in its best order. */
  private static boolean orderMatters(Tree tree) {
    MoveOrders orders = MoveOrders.of(tree);
    int asItStands = orders.all().get(0).pruned().size();
    return asItStands > 0 && asItStands < orders.best().get(0).pruned().size();
  }

  /** The root's gambles with all their outcomes equally likely. */
  private static Tree evened(Tree tree) {
    return Tree.of(
        Player.MAX,
        tree.root().children().stream()
            .map(c -> Tree.of(Player.CHANCE, c.children().stream().map(tree::subtree).toList()))
            .toList());
  }

  private static boolean hasOneBestMove(Tree tree) {
    return bestMoves(tree).size() == 1;
  }

  private static List<String> bestMoves(Tree tree) {
    return Expectiminimax.solve(tree).bestMoves();
  }
}
