package plyground.view.internal.montecarlo;

import java.util.List;
import java.util.stream.Collectors;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.view.Picture;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/** A game tree with each node's visits and total. What the search has not added is pale. */
public final class CountTrees {

  private static final int MOST_DESCRIBED = 20;

  private CountTrees() {}

  /** The counts alone, which give no choice away. */
  public static TreeDrawing<Tree.Node> of(MonteCarlo search) {
    return write(blank(search), search);
  }

  /** The leaves of given counts have no utility to show. */
  static TreeDrawing<Tree.Node> blank(MonteCarlo search) {
    TreeDrawing<Tree.Node> board = TreeDrawing.of(search.tree());
    if (search.hasGivenCounts()) {
      board.changeAll((node, mark) -> mark.showing(""));
    }
    return board;
  }

  /** What the two numbers at a node mean. */
  public static String key(MonteCarlo search) {
    return "N is a node's visits, and U is "
        + switch (search.totals()) {
          case ONE_PLAYER -> "their total.";
          case FOR_MAX -> "their total for MAX.";
          case FOR_MOVER -> "the wins of the player who moved into it.";
        };
  }

  /** What a playout does to the counts. */
  public static String update(MonteCarlo search, MonteCarlo.Playout playout) {
    String worth = Text.signed(playout.result());
    return Text.format("Each node from %s up to the root gets one more visit", playout.from())
        + (search.totals() == MonteCarlo.Totals.FOR_MOVER
            ? Text.format(
                ". One that MAX moved into adds %s to its total, and any other adds %s.",
                worth, Fraction.ONE.minus(playout.result()))
            : ", and adds " + worth + " to its total.");
  }

  /** Writes a search's counts on a blank board of its tree. */
  static TreeDrawing<Tree.Node> write(TreeDrawing<Tree.Node> board, MonteCarlo search) {
    return board.changeAll((node, mark) -> counted(mark, node, search.counts(node)));
  }

  /** The root is in the search tree from the start. */
  public static NodeMark counted(NodeMark mark, Tree.Node node, Counts counts) {
    if (counts.visits() == 0 && node.parent().isPresent()) {
      return mark.noting(List.of()).with(Look.WAITING);
    }
    return mark.with(Look.PLAIN)
        .noting(List.of("N=" + counts.visits(), "U=" + NodeMark.number(counts.total())));
  }

  static TreeDrawing<Tree.Node> finished(MonteCarlo search) {
    return withBestMove(of(search), search);
  }

  static TreeDrawing<Tree.Node> withBestMove(TreeDrawing<Tree.Node> board, MonteCarlo search) {
    Tree.Node root = search.tree().root();
    if (root.player() != Player.CHANCE && !search.playouts().isEmpty()) {
      String best = search.bestMove();
      root.children().stream()
          .filter(child -> child.move().equals(best))
          .forEach(child -> board.change(child, mark -> mark.with(Edge.BEST)));
    }
    return board;
  }

  static Picture picture(MonteCarlo search) {
    TreeDrawing<Tree.Node> board = finished(search);
    Scene scene = board.scene().captioned(search + " " + key(search));
    String counts =
        board.shown().stream()
            .filter(node -> search.counts(node).visits() > 0)
            .limit(MOST_DESCRIBED)
            .map(node -> "\n" + node + ": " + search.counts(node))
            .collect(Collectors.joining());
    return new Drawing(scene, search + counts);
  }
}
