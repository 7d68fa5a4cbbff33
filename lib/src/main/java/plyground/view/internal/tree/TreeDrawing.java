package plyground.view.internal.tree;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import plyground.core.internal.Text;
import plyground.game.Tree;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;

/**
 * A tree of any kind, with the marks written on it so far. Every picture of a tree is drawn from
 * one. A large tree is folded, and marks on nodes that are folded away are ignored.
 *
 * @param <N> the type of the nodes
 */
public final class TreeDrawing<N> {
  private static final double ENLARGED_WIDTH = 420;
  private static final double ENLARGED_HEIGHT = 300;
  private static final double MOST_ENLARGEMENT = 1.25;

  private final ShownNode root;
  private final Map<N, ShownNode> figures;
  private final String notice;
  private final Map<ShownNode, NodeMark> marks;

  private TreeDrawing(
      ShownNode root, Map<N, ShownNode> figures, String notice, Map<ShownNode, NodeMark> marks) {
    this.root = root;
    this.figures = figures;
    this.notice = notice;
    this.marks = marks;
  }

  /** A game tree before any search: its leaves show their utilities. */
  public static TreeDrawing<Tree.Node> of(Tree tree) {
    return of(tree.root(), new GameTreeShape());
  }

  /** Any other tree. */
  public static <N> TreeDrawing<N> of(N top, TreeShape<N> outline) {
    Map<N, ShownNode> figures = new LinkedHashMap<>();
    ShownNode root = ShownNode.of(top, outline, figures);
    Map<ShownNode, NodeMark> marks = new HashMap<>();
    figures.values().forEach(f -> marks.put(f, NodeMark.of(f.isLeaf() ? f.glyph().text() : "")));
    int size = outline.size(top);
    String notice =
        size == figures.size()
            ? ""
            : Text.format(
                "Folded: %,d of %,d nodes are drawn. %s",
                figures.size(), size, outline.howToUnfold());
    return new TreeDrawing<>(root, figures, notice.strip(), marks);
  }

  /** A board with the same marks, to be changed on its own. */
  public TreeDrawing<N> copy() {
    return new TreeDrawing<>(root, figures, notice, new HashMap<>(marks));
  }

  /** Whether a node is drawn, and not folded away. */
  public boolean shows(N node) {
    return figures.containsKey(node);
  }

  /** The nodes that are drawn, parents first. */
  public List<N> shown() {
    return List.copyOf(figures.keySet());
  }

  public TreeDrawing<N> change(N node, UnaryOperator<NodeMark> change) {
    ShownNode figure = figures.get(node);
    if (figure != null) {
      marks.put(figure, change.apply(markOf(figure)));
    }
    return this;
  }

  public TreeDrawing<N> changeAll(BiFunction<N, NodeMark, NodeMark> change) {
    figures.forEach((node, figure) -> marks.put(figure, change.apply(node, markOf(figure))));
    return this;
  }

  /** Strikes the edge into a node, and greys all below it. */
  public TreeDrawing<N> prune(N top) {
    ShownNode figure = figures.get(top);
    if (figure != null) {
      grey(figure);
    }
    return change(top, mark -> mark.with(Edge.STRUCK));
  }

  private void grey(ShownNode figure) {
    marks.put(figure, markOf(figure).with(Look.PRUNED).with(Edge.PLAIN));
    figure.children().forEach(this::grey);
  }

  /**
   * The frames of an animation, from copies of one board. They share a layout, so nothing jumps.
   */
  public static <N> IntFunction<Scene> frames(List<TreeDrawing<N>> boards) {
    TreePlacement plan = plan(boards);
    return i -> boards.get(i).scene(plan);
  }

  private static <N> TreePlacement plan(List<TreeDrawing<N>> boards) {
    return TreePlacement.of(
        boards.get(0).root,
        figure -> boards.stream().map(board -> board.markOf(figure)).distinct().toList());
  }

  /** A still picture. A small tree is enlarged, for the back of the room. */
  public Scene scene() {
    return drawn().scene();
  }

  /** The still picture, and where each node lies in it. */
  public TreeScene<N> drawn() {
    return drawnOver(this);
  }

  /** The same, with room for the marks of another copy of this board too. */
  public TreeScene<N> drawnOver(TreeDrawing<N> other) {
    TreePlacement plan = plan(List.of(this, other));
    Scene scene = scene(plan).saying("The tree: " + TreeAltText.of(root, this::markOf) + ".");
    double room = Math.min(ENLARGED_WIDTH / scene.width(), ENLARGED_HEIGHT / scene.height());
    double scale = Math.max(1, Math.min(room, MOST_ENLARGEMENT));
    double indent = (scene.width() - plan.width()) / 2;
    Map<N, TreeScene.Spot> spots = new LinkedHashMap<>();
    figures.forEach((node, figure) -> spots.put(node, plan.spot(figure).placed(indent, scale)));
    return new TreeScene<>(scale > 1 ? scene.scaled(scale) : scene, spots);
  }

  private Scene scene(TreePlacement plan) {
    Scene tree = TreePainter.paint(plan, this::markOf);
    return notice.isEmpty()
        ? tree
        : Scene.column(8, List.of(tree, Scene.text(notice, TextStyle.of(14).in(Colours.GREY))));
  }

  private NodeMark markOf(ShownNode figure) {
    return Objects.requireNonNull(marks.get(figure));
  }
}
