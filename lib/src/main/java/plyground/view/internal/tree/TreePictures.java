package plyground.view.internal.tree;

import java.util.List;
import plyground.adversarial.Derivation;
import plyground.game.Tree;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeMark.Edge;

/** Still pictures of trees: bare, or with all that a search proved. */
public final class TreePictures {
  private TreePictures() {}

  static Scene of(Tree tree) {
    return TreeDrawing.of(tree).scene();
  }

  static Scene of(Derivation derivation) {
    TreeDrawing<Tree.Node> board = finished(TreeDrawing.of(derivation.tree()), derivation);
    boolean isWhole = board.shown().size() == derivation.tree().size();
    return (isWhole && isReordered(derivation) ? numbered(board, derivation.evaluated()) : board)
        .scene();
  }

  /** The value, the best moves and how much was visited, with the minus sign of the picture. */
  public static String summary(Derivation derivation) {
    return derivation
        .toString()
        .lines()
        .findFirst()
        .orElseThrow()
        .replaceFirst("value -", "value −");
  }

  /** Whether a search was told to go another way than from left to right. Probing is no order. */
  private static boolean isReordered(Derivation derivation) {
    List<Integer> ids = derivation.evaluated().stream().map(Tree.Node::id).toList();
    return !derivation.algorithm().equals("Star2") && !ids.equals(ids.stream().sorted().toList());
  }

  /** Writes all that a search proved on a fresh board. */
  public static TreeDrawing<Tree.Node> finished(
      TreeDrawing<Tree.Node> board, Derivation derivation) {
    for (Tree.Node node : board.shown()) {
      derivation.valueOf(node).ifPresent(value -> board.change(node, mark -> mark.showing(value)));
      if (derivation.isBest(node)) {
        board.change(node, mark -> mark.with(Edge.BEST));
      }
      if (!derivation.isVisited(node) && derivation.isVisited(node.parent().orElseThrow())) {
        board.prune(node);
      }
    }
    for (Derivation.Step cut : derivation.cuts()) {
      board.change(cut.node(), mark -> mark.cutBy(cut.inequality().orElseThrow()));
    }
    return board;
  }

  /** Numbers the leaves under their boxes: 1st, 2nd and so on. */
  public static TreeDrawing<Tree.Node> numbered(
      TreeDrawing<Tree.Node> board, List<Tree.Node> leaves) {
    for (int i = 0; i < leaves.size(); i++) {
      int n = i + 1;
      int last = n % 100 / 10 == 1 || n % 10 > 3 ? 0 : n % 10;
      board.change(
          leaves.get(i),
          mark -> mark.noting(List.of(n + List.of("th", "st", "nd", "rd").get(last))));
    }
    return board;
  }
}
