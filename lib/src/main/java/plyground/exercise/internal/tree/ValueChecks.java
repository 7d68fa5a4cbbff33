package plyground.exercise.internal.tree;

import java.util.List;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.EarlierAnswers.Uses;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.game.internal.MoveNames;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.Picture;

/** Checks of a tree's value, of every node's value, and of the best move. */
public final class ValueChecks {
  private ValueChecks() {}

  public static Verdict values(EarlierAnswers earlier, Tree tree, String answer) {
    return earlier.judge(
        tree, Uses.LEAVES, any -> true, reading -> new NodeValues(reading, answer).verdict());
  }

  public static Verdict value(EarlierAnswers earlier, Tree tree, String answer) {
    return earlier.judge(tree, Uses.ALL_VALUES, any -> true, reading -> value(reading, answer));
  }

  public static Verdict bestMove(EarlierAnswers earlier, Tree tree, String answer) {
    return earlier.judge(
        tree, Uses.ALL_VALUES, ValueChecks::hasWorseMove, reading -> bestMove(reading, answer));
  }

  private static Verdict value(JudgedTree reading, String answer) {
    Quantity typed = Answer.one(Numbers.ANY, answer);
    Tree tree = reading.tree();
    Verdict verdict =
        Markers.number(
            "The root's value",
            typed,
            Expectiminimax.solve(tree).value(),
            NodeRules.atTheRoot(tree),
            NodeRules.inWords(tree.root()) + " Work up from the leaves.");
    MarkedTree picture = new MarkedTree(reading).write(tree.root(), typed.toString());
    if (!verdict.isRight()) {
      picture.frame(tree.root());
    }
    return verdict.showing(draw(reading, picture, "The root, with your value " + typed));
  }

  /** Naming a worse move beside a best one earns nothing: it would pay to name them all. */
  private static Verdict bestMove(JudgedTree reading, String answer) {
    Node root = reading.tree().root();
    if (root.isLeaf() || root.player() == Player.CHANCE) {
      throw new BadInputException(
          "Nobody chooses a move at the root of this tree. Check its value with Check.value.");
    }
    List<Node> moves = moves(reading, answer);
    Derivation truth = Expectiminimax.solve(reading.tree());
    MarkedTree picture = new MarkedTree(reading);
    moves.forEach(picture::choose);
    String description = "The root's moves, with your choice in bold";
    for (Node move : moves) {
      if (!truth.isBest(move)) {
        String message =
            Text.format(
                "%s has a better move than %s. %s",
                root.player(), Text.quote(MoveNames.of(move)), NodeRules.inWords(root));
        return new Hint(message).wrong().showing(draw(reading, picture.frame(move), description));
      }
    }
    List<String> named = moves.stream().distinct().map(MoveNames::of).map(Text::quote).toList();
    String praise =
        named.size() == truth.bestMoves().size()
            ? "No other move is as good as " + Text.and(named, 8) + "."
            : "No move is better than " + Text.and(named, 8) + ", though there is a tie.";
    return Verdict.right(praise).showing(draw(reading, picture, description));
  }

  /** The root's moves that an answer names. */
  static List<Node> moves(JudgedTree reading, String answer) {
    Part<Node> move = NodeNames.children(reading.tree(), reading.tree().root());
    if (reading.question().root().position().orElse(null) instanceof Yahtzee roll) {
      Part<Node> byLabel = move;
      move = move.or(DicePhrases.of(roll).flatMap(label -> byLabel.read(Span.of(label))));
    }
    return Answer.one(Lists.of(move).inOrder().whole().filter(some -> !some.isEmpty()), answer);
  }

  private static boolean hasWorseMove(JudgedTree reading) {
    Tree tree = reading.tree();
    return Expectiminimax.solve(tree).bestMoves().size() < tree.root().children().size();
  }

  /** A game's picture stops under the root. A typed tree is small, and is the question itself. */
  static Picture draw(JudgedTree reading, MarkedTree picture, String description) {
    return reading.isGame() ? picture.top(description) : picture.whole(description);
  }
}
