package plyground.exercise.internal.sheet;

import static plyground.exercise.internal.sheet.Working.SIGNS;
import static plyground.exercise.internal.sheet.Working.list;
import static plyground.exercise.internal.sheet.Working.scene;

import java.util.ArrayList;
import java.util.List;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step.Kind;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.Policy;
import plyground.adversarial.VectorDerivation;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.sheet.Task.Part;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.game.VectorTree;
import plyground.view.internal.exam.VectorScenes;
import plyground.view.internal.tree.TreeDrawing;

/** Questions on games that are not a duel of two perfect players. */
public final class ChanceTasks {
  private static final Policy SLOPPY = Policy.bestReply().orRandom(0.5);

  private ChanceTasks() {}

  public static Task chance(Tree given) {
    Tree tree = Working.named(given);
    Derivation search = Expectiminimax.solve(tree);
    List<Part> parts = new ArrayList<>();
    parts.add(
        Part.of(
            "Write each node's exact value in its box. Show your sums here.",
            3,
            "The root is worth " + Text.signed(search.value()),
            Working.sums(search)));
    if (!search.bestMoves().isEmpty()) {
      parts.add(
          Part.of(
              "Which move is best at the root?",
              1,
              "The move to " + Working.bestMoves(search),
              List.of()));
    }
    return new Task(
        "Expectiminimax",
        Working.SIGNS_WITH_CHANCE,
        Working.withBoxes(tree),
        List.of(scene(search)),
        parts);
  }

  public static Task mappedLeaves(Tree given) {
    Tree tree = Working.named(given);
    if (tree.leaves().stream().anyMatch(leaf -> leaf.utility().isLessThan(Fraction.ZERO))) {
      throw new BadInputException("This question squares the leaves, so none may be below 0.");
    }
    Tree squared = tree.withLeaves(x -> x * x);
    Tree gamble = tree.withRandom(Player.MIN);
    Tree squaredGamble = squared.withRandom(Player.MIN);
    return new Task(
        "Changing the scale of the leaves",
        SIGNS + " In this question, every leaf x is changed into x².",
        scene(tree),
        List.of(
            scene(Expectiminimax.solve(gamble)).captioned("A random MIN, before"),
            scene(Expectiminimax.solve(squaredGamble)).captioned("A random MIN, after")),
        List.of(
            beforeAndAfter("MIN plays its best move.", tree, squared),
            beforeAndAfter(
                "Now MIN takes each of its moves with the same probability.",
                gamble,
                squaredGamble),
            Part.of(
                "In which games can squaring the leaves change the best move? Explain why.",
                2,
                "Only where there is chance",
                List.of(
                    "Squaring keeps the order of the leaves, and max and min depend only on that order. An average also depends on how far apart the leaves are."))));
  }

  private static Part beforeAndAfter(String setting, Tree tree, Tree changed) {
    Derivation before = Expectiminimax.solve(tree);
    Derivation after = Expectiminimax.solve(changed);
    return Part.of(
        setting + " Which move is best at the root before the change, and which after it?",
        2,
        "Before: " + Working.bestMoves(before) + ". After: " + Working.bestMoves(after),
        List.of("Before: " + Working.sums(before).get(0), "After: " + Working.sums(after).get(0)));
  }

  /** Whether MAX gains by knowing that MIN sometimes plays at random. */
  public static boolean rewardsKnowing(Tree tree) {
    return Matchup.of(tree, Policy.bestReply(), SLOPPY)
        .value()
        .isGreaterThan(Matchup.of(tree, Policy.minimax(), SLOPPY).value());
  }

  public static Task randomOpponent(Tree given) {
    Tree tree = Working.named(given);
    Matchup aware = Matchup.of(tree, Policy.bestReply(), SLOPPY);
    Matchup wary = Matchup.of(tree, Policy.minimax(), SLOPPY);
    Matchup rash = Matchup.of(tree, Policy.expectimax(), Policy.bestReply());
    return new Task(
        "An opponent who sometimes plays at random",
        SIGNS
            + " Before each move, MIN tosses a fair coin. On heads it plays its best move. On tails it takes each of its moves with the same probability.",
        Working.withBoxes(tree),
        List.of(scene(aware)),
        List.of(
            Part.of(
                "MAX knows this. Write each node's exact value in its box. Show your sums here.",
                3,
                "The root is worth " + Text.signed(aware.value()),
                sums(aware)),
            outcome(
                "MAX wrongly believes that MIN always plays its best move. What does MAX get on average?",
                wary),
            outcome(
                "Now MIN always plays its best move, but MAX believes that MIN always plays at random. What does MAX get?",
                rash)));
  }

  private static Part outcome(String question, Matchup matchup) {
    List<Node> taken = sureMoves(matchup, matchup.tree().root());
    return Part.of(
        question,
        1,
        Text.signed(matchup.value()),
        taken.isEmpty() ? List.of() : List.of("The first move is to " + list(taken) + "."));
  }

  private static List<Node> sureMoves(Matchup matchup, Node node) {
    return node.children().stream()
        .filter(c -> matchup.probabilityOf(c).equals(Fraction.ONE))
        .toList();
  }

  private static List<String> sums(Matchup matchup) {
    List<String> lines = new ArrayList<>();
    for (Node node : Working.upwards(matchup.tree().root())) {
      List<Node> taken = sureMoves(matchup, node);
      String formula =
          taken.isEmpty()
              ? Working.weighted(node, matchup::probabilityOf, matchup::valueOf)
              : list(taken);
      lines.add(node + " = " + formula + " = " + Text.signed(matchup.valueOf(node)));
    }
    return Working.paragraph(lines);
  }

  public static Task maxN(VectorTree given) {
    Tree zeroSum = given.asZeroSum(1);
    VectorTree tree = Working.named(zeroSum).equals(zeroSum) ? given : given.withLetters();
    VectorDerivation search = MaxN.solve(tree);
    Derivation feared = Expectiminimax.solve(tree.asZeroSum(1));
    List<Node> inner = Working.inner(feared.tree());
    List<String> reasons =
        search.steps().stream().filter(s -> s.kind() == Kind.RETURN).map(String::valueOf).toList();
    TreeDrawing<VectorTree.Node> board = VectorScenes.board(tree);
    return new Task(
        "Several players",
        "A leaf lists the payoffs of player 1, player 2 and so on. P1 marks a move of player 1, and ○ is"
            + " chance. Each player wants the most for themselves. In a tie, they take the leftmost child.",
        board.scene(),
        List.of(scene(search)),
        List.of(
            Part.of(
                "Give the payoffs of " + Text.and(inner) + ".",
                3,
                "The root is worth " + Text.signed(search.value()),
                List.of(String.join(" ", reasons))),
            Part.of(
                "Suppose that all the others only want player 1 to get as little as possible. What does player 1 get on average?",
                1,
                Text.signed(feared.value()),
                Working.sums(feared))));
  }
}
