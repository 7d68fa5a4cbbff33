package plyground.exercise.internal.sheet;

import static plyground.exercise.internal.sheet.Working.SIGNS;
import static plyground.exercise.internal.sheet.Working.cuts;
import static plyground.exercise.internal.sheet.Working.list;
import static plyground.exercise.internal.sheet.Working.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.AlphaBeta.Order;
import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.Derivation;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Minimax;
import plyground.core.internal.Text;
import plyground.exercise.internal.sheet.Task.Part;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.exam.VariantViews;
import plyground.view.internal.scene.Scene;

/** Questions on alpha-beta, in any order and to any depth. */
public final class SearchTasks {
  private static final String CUT_RULE = " It cuts on equality.";
  private static final String FROM_THE_LEFT =
      SIGNS + " Alpha-beta visits children from left to right." + CUT_RULE;
  private static final String STATIC_VALUES =
      SIGNS + " A number in square brackets is the static value of the node to its right.";

  private static final List<String> WINDOWS =
      List.of("Node", "α on entering", "β on entering", "α on leaving", "β on leaving", "Returns");

  private SearchTasks() {}

  public static Task alphaBeta(Tree given) {
    Tree tree = Working.named(given);
    Derivation all = Minimax.solve(tree);
    Derivation search = AlphaBeta.solve(tree);
    return new Task(
        "Minimax and alpha-beta",
        FROM_THE_LEFT,
        Working.withBoxes(tree),
        List.of(scene(all).captioned("Minimax"), scene(search).captioned("Alpha-beta")),
        List.of(
            Part.of(
                "Write each node's minimax value in its box. Which move is best at the root?",
                1,
                "The move to " + Working.bestMoves(all),
                Working.sums(all)),
            pruned(search)));
  }

  private static Part pruned(Derivation search) {
    List<Node> tops = search.cuts().stream().flatMap(cut -> cut.skipped().stream()).toList();
    return Part.of(
        "Cross out the branches that alpha-beta prunes. Give the inequality behind each cut.",
        2,
        list(tops),
        cuts(search));
  }

  private static Part evaluated(String question, Derivation search) {
    String count = " (" + Text.count(search.leavesVisited(), "leaf", "leaves") + ")";
    return Part.of(question, 1, list(search.evaluated()) + count, List.of());
  }

  public static Task rightToLeft(Tree given) {
    Tree tree = Working.named(given);
    Derivation search = AlphaBeta.solve(tree, Order.RIGHT_TO_LEFT);
    return new Task(
        "Alpha-beta from right to left",
        SIGNS + " Alpha-beta visits children from RIGHT to LEFT." + CUT_RULE,
        scene(tree),
        List.of(scene(search)),
        List.of(evaluated("List the leaves that it evaluates, in order.", search), pruned(search)));
  }

  public static Task windows(Tree given) {
    Tree tree = Working.named(given);
    Derivation search = AlphaBeta.solve(tree);
    String question = "Fill in the table. Cross out the row of a node that is never entered.";
    String remark = "A node that cuts returns at once, before it changes α or β.";
    return new Task(
        "α and β at each node",
        FROM_THE_LEFT + " " + remark,
        scene(tree),
        List.of(scene(search)),
        List.of(
            Part.of(question, 0, "", cuts(search))
                .with(
                    View.table(
                        WINDOWS,
                        Working.inner(tree).stream().map(node -> windowsAt(node, search)).toList()))
                .inTable(WINDOWS, Working.inner(tree))));
  }

  private static List<String> windowsAt(Node node, Derivation search) {
    return AlphaBetaTable.of(search).rows().stream()
        .filter(row -> row.node().equals(node))
        .findFirst()
        .map(
            row ->
                Stream.of(
                        node,
                        row.entered().alpha(),
                        row.entered().beta(),
                        row.left().alpha(),
                        row.left().beta(),
                        row.v())
                    .map(Text::signed)
                    .toList())
        .orElse(List.of(node.toString(), "never entered", "", "", "", ""));
  }

  public static Task bounds(Tree given) {
    Tree tree = Working.named(given);
    Derivation search = AlphaBeta.solve(tree);
    List<String> proved = new ArrayList<>();
    for (Node node : Working.inner(tree)) {
      proved.add(
          node
              + search
                  .valueOf(node)
                  .map(v -> (v.isExact() ? " = " : " ") + Text.signed(v))
                  .orElse(" is pruned"));
    }
    String question =
        "In each box, write what the search proves about that node: a value such as 3, or a bound"
            + " such as ≤ 2 or ≥ 5. Cross out the branches that it prunes.";
    return new Task(
        "What alpha-beta proves",
        FROM_THE_LEFT,
        Working.withBoxes(tree),
        List.of(scene(search)),
        List.of(Part.of(question, 0, list(proved), cuts(search))));
  }

  public static Task staticValues(Tree given) {
    Tree tree = Working.named(given);
    List<Part> parts = new ArrayList<>();
    for (int depth = 1; depth < tree.height(); depth++) {
      Derivation search = Minimax.solve(tree.toDepth(depth));
      parts.add(
          Part.of(
              "Minimax stops at depth " + depth + ". Give the root's value and the best move.",
              1,
              Text.signed(search.value()) + ", by the move to " + Working.bestMoves(search),
              Working.sums(search)));
    }
    Derivation sorted = AlphaBeta.solve(tree, Order.BY_STATIC_VALUE);
    parts.add(
        evaluated(
            "Alpha-beta searches the whole tree. At each node it first tries the child with the best"
                + " static value for the player there. Children that are all leaves go from left to"
                + " right. List the leaves that it evaluates, in order.",
            sorted));
    return new Task(
        "Depth limits and static values",
        STATIC_VALUES,
        scene(tree),
        List.of(scene(sorted)),
        parts);
  }

  public static Task deepening(Tree given) {
    Tree tree = Working.named(given);
    IterativeDeepening passes = IterativeDeepening.solve(tree);
    List<Scene> pictures = new ArrayList<>();
    List<Integer> depths = new ArrayList<>();
    for (int depth = 1; depth <= passes.depth(); depth++) {
      pictures.add(VariantViews.pass(passes, depth).captioned("Depth " + depth));
      depths.add(depth);
    }
    return new Task(
        "Iterative deepening",
        STATIC_VALUES
            + " Alpha-beta runs to depth 1, then to depth 2, and so on. After each pass, every node"
            + " sorts its children by the numbers that they returned, the best first. Equal ones keep"
            + " their order, and pruned ones go last. The next pass visits them in that order.",
        scene(tree),
        pictures,
        List.of(
            Part.of("Fill in the table.", 0, "", List.of())
                .with(VariantViews.table(passes))
                .inTable(List.of("Depth", "Root's value", "Nodes evaluated, in order"), depths),
            Part.of(
                "How many evaluations do all the passes make together?",
                1,
                passes.evaluations(),
                List.of())));
  }
}
