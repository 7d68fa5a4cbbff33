package plyground.view.internal.exam;

import java.util.ArrayList;
import java.util.List;
import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.Derivation;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Matchup;
import plyground.adversarial.Prunable;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.HtmlView;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.GameTreeShape;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreePictures;

/** Prunable leaves, passes of iterative deepening, the table of α and β, and matchups. */
public final class VariantViews {
  private static final int MOST_ROWS = 25;
  private static final int MOST_NAMED = 16;

  private VariantViews() {}

  /** A tree whose leaves have no values. */
  public static TreeDrawing<Node> shape(Tree tree) {
    return TreeDrawing.of(tree).changeAll((node, mark) -> mark.showing(""));
  }

  static Scene scene(Prunable prunable) {
    TreeDrawing<Node> board = shape(prunable.tree());
    prunable.leaves().forEach(leaf -> board.change(leaf, m -> m.showing("✓").with(Look.CHOSEN)));
    return board.scene();
  }

  static View view(Prunable prunable) {
    View all =
        View.column(
            new Drawing(scene(prunable), prunable.toString()),
            View.text(prunable + " A tick marks a leaf that can be pruned."),
            table(prunable));
    return new HtmlView(all.html(), prunable.toString());
  }

  /** For each leaf the reason, and the leaves of an example. */
  public static View table(Prunable prunable) {
    List<Node> leaves = prunable.tree().leaves();
    List<Node> never = prunable.never();
    List<List<String>> rows = new ArrayList<>();
    for (Node leaf : leaves.subList(0, Math.min(leaves.size(), MOST_ROWS))) {
      String example = "";
      if (!never.contains(leaf)) {
        List<String> values =
            prunable.example(leaf).leaves().stream()
                .map(l -> NodeMark.number(l.utility()))
                .toList();
        example = Text.shorten(String.join(" ", values), 60);
      }
      rows.add(List.of(prunable.reason(leaf), example));
    }
    View table = View.table(List.of("Leaf", "Example (all leaves)"), rows);
    return leaves.size() <= MOST_ROWS
        ? table
        : View.column(
            table,
            View.text("The first " + MOST_ROWS + " leaves are listed. reason(leaf) explains any."));
  }

  static View view(AlphaBetaTable table) {
    List<List<Object>> rows = new ArrayList<>();
    for (AlphaBetaTable.Row row : table.rows()) {
      rows.add(List.of(row.node(), row.entered(), row.left(), Text.signed(row.v())));
    }
    return View.table(List.of("Node", "(α, β) on entering", "(α, β) on leaving", "Returns"), rows);
  }

  /** One pass, with its leaves numbered in the order in which it read them. */
  public static Scene pass(IterativeDeepening passes, int depth) {
    Derivation pass = passes.pass(depth);
    TreeDrawing<Node> board = TreePictures.finished(TreeDrawing.of(pass.tree()), pass);
    return TreePictures.numbered(board, pass.evaluated()).scene();
  }

  static Scene scene(IterativeDeepening passes) {
    return pass(passes, passes.depth())
        .captioned("The last pass, to depth " + passes.depth() + ".");
  }

  static View view(IterativeDeepening passes) {
    List<View> pictures = new ArrayList<>();
    for (int depth = 1; depth <= passes.depth(); depth++) {
      Drawing drawing = new Drawing(pass(passes, depth), passes.pass(depth).toString());
      pictures.add(View.titled("Depth " + depth, drawing));
    }
    return new HtmlView(View.column(View.row(pictures), table(passes)).html(), passes.toString());
  }

  /** What each pass evaluated, and the order that it learned. */
  public static View table(IterativeDeepening passes) {
    List<List<Object>> rows = new ArrayList<>();
    for (int depth = 1; depth <= passes.depth(); depth++) {
      Derivation pass = passes.pass(depth);
      rows.add(
          List.of(
              depth,
              Text.signed(pass.value()),
              Text.and(pass.evaluated(), MOST_NAMED),
              pass.leavesVisited(),
              depth == passes.depth() ? "" : learned(passes, depth)));
    }
    return View.table(
        List.of("Depth", "Value", "Evaluated, in order", "Count", "Order learned"), rows);
  }

  /** The nodes whose children a pass has put in a new order. */
  private static String learned(IterativeDeepening passes, int depth) {
    List<String> changes = new ArrayList<>();
    for (Node node : passes.tree().nodes()) {
      List<Node> order = passes.orderAfter(depth, node);
      if (!order.equals(depth == 1 ? node.children() : passes.orderAfter(depth - 1, node))) {
        changes.add(
            "at " + node + ": " + String.join(", ", order.stream().map(String::valueOf).toList()));
      }
    }
    return changes.isEmpty() ? "no change" : Text.shorten(String.join("; ", changes), 200);
  }

  /** The animations of the passes, one after another. Each ends with the order that it learned. */
  static Animation animation(IterativeDeepening passes) {
    List<Animation> animations = new ArrayList<>();
    for (int depth = 1; depth <= passes.depth(); depth++) {
      animations.add(Gallery.ALL.animation(passes.pass(depth)));
    }
    return new Animation(
        animations.get(0).code(),
        animations.stream().mapToInt(Animation::length).sum(),
        number -> {
          int depth = 1;
          int rest = number;
          while (rest >= animations.get(depth - 1).length()) {
            rest -= animations.get(depth++ - 1).length();
          }
          Animation.Frame frame = animations.get(depth - 1).frames().apply(rest);
          boolean learns = rest == animations.get(depth - 1).length() - 1 && depth < passes.depth();
          String order = learns ? " Order learned (" + learned(passes, depth) + ")." : "";
          return new Animation.Frame(
              frame.scene(), "Depth " + depth + ". " + frame.reason() + order, frame.line());
        });
  }

  /** A move that is certain is bold. A move that is left to luck bears its probability. */
  static Scene scene(Matchup matchup) {
    GameTreeShape outline =
        new GameTreeShape(
            (node, glyph) -> {
              Fraction p = matchup.probabilityOf(node);
              boolean isLuck = p.isGreaterThan(Fraction.ZERO) && p.isLessThan(Fraction.ONE);
              return isLuck ? glyph.withProbability(NodeMark.number(p)) : glyph;
            });
    TreeDrawing<Node> board = TreeDrawing.of(matchup.tree().root(), outline);
    for (Node node : board.shown()) {
      board.change(node, mark -> mark.showing(NodeMark.number(matchup.valueOf(node))));
      boolean isChosen =
          node.parent().filter(parent -> parent.player() != Player.CHANCE).isPresent();
      if (isChosen && matchup.probabilityOf(node).equals(Fraction.ONE)) {
        board.change(node, mark -> mark.with(Edge.BEST));
      }
    }
    return board.scene();
  }
}
