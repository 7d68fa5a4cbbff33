package plyground.view.internal.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import plyground.core.internal.Text;
import plyground.game.Tree;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;
import plyground.view.internal.tree.Mark.Edge;
import plyground.view.internal.tree.Mark.Look;

/** A tree with the marks written on it so far. Marks on nodes that are folded away are ignored. */
final class Chalkboard {
  private static final double ENLARGED_WIDTH = 420;
  private static final double ENLARGED_HEIGHT = 300;
  private static final double MOST_ENLARGEMENT = 1.25;

  private final Figure root;
  private final Map<Tree.Node, Mark> marks;

  Chalkboard(Tree tree) {
    this(Figure.of(tree), new HashMap<>());
    root.all().forEach(figure -> marks.put(figure.node(), Mark.of(figure.node())));
  }

  private Chalkboard(Figure root, Map<Tree.Node, Mark> marks) {
    this.root = root;
    this.marks = marks;
  }

  Chalkboard copy() {
    return new Chalkboard(root, new HashMap<>(marks));
  }

  boolean shows(Tree.Node node) {
    return marks.containsKey(node);
  }

  List<Tree.Node> shown() {
    return root.all().map(Figure::node).toList();
  }

  void change(Tree.Node node, UnaryOperator<Mark> change) {
    marks.computeIfPresent(node, (same, mark) -> change.apply(mark));
  }

  /** Strikes the edge into a node, and greys all below it. */
  void prune(Tree.Node top) {
    grey(top);
    change(top, mark -> mark.with(Edge.STRUCK));
  }

  private void grey(Tree.Node node) {
    if (shows(node)) {
      change(node, mark -> mark.with(Look.PRUNED).with(Edge.PLAIN));
      node.children().forEach(this::grey);
    }
  }

  /** One layout with room for the marks of all these copies of one board. */
  static Plan plan(List<Chalkboard> boards) {
    return Plan.of(
        boards.get(0).root,
        figure -> boards.stream().map(board -> board.markOf(figure)).distinct().toList());
  }

  /** A still picture. A small tree is enlarged, for the back of the room. */
  Scene scene() {
    Scene scene = scene(plan(List.of(this)));
    double room = Math.min(ENLARGED_WIDTH / scene.width(), ENLARGED_HEIGHT / scene.height());
    return room > 1 ? scene.scaled(Math.min(room, MOST_ENLARGEMENT)) : scene;
  }

  Scene scene(Plan plan) {
    Scene tree = Painter.paint(plan, this::markOf);
    int size = root.node().size();
    if (marks.size() == size) {
      return tree;
    }
    String notice =
        Text.format(
            "Folded: %,d of %,d nodes are drawn. tree.subtree(node) opens any branch.",
            marks.size(), size);
    return Scene.column(8, List.of(tree, Scene.text(notice, Type.of(14).in(Ink.GREY))));
  }

  private Mark markOf(Figure figure) {
    return Objects.requireNonNull(marks.get(figure.node()));
  }
}
