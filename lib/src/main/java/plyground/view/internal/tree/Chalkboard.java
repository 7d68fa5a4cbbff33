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
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;
import plyground.view.internal.tree.Mark.Edge;
import plyground.view.internal.tree.Mark.Look;

/**
 * A tree of any kind, with the marks written on it so far. Every picture of a tree is drawn from
 * one. A large tree is folded, and marks on nodes that are folded away are ignored.
 *
 * @param <N> the type of the nodes
 */
public final class Chalkboard<N> {
  private static final double ENLARGED_WIDTH = 420;
  private static final double ENLARGED_HEIGHT = 300;
  private static final double MOST_ENLARGEMENT = 1.25;

  private final Figure root;
  private final Map<N, Figure> figures;
  private final String notice;
  private final Map<Figure, Mark> marks;

  private Chalkboard(Figure root, Map<N, Figure> figures, String notice, Map<Figure, Mark> marks) {
    this.root = root;
    this.figures = figures;
    this.notice = notice;
    this.marks = marks;
  }

  /** A game tree before any search: its leaves show their utilities. */
  public static Chalkboard<Tree.Node> of(Tree tree) {
    return of(tree.root(), new GameOutline());
  }

  /** Any other tree. */
  public static <N> Chalkboard<N> of(N top, Outline<N> outline) {
    Map<N, Figure> figures = new LinkedHashMap<>();
    Figure root = Figure.of(top, outline, figures);
    Map<Figure, Mark> marks = new HashMap<>();
    figures.values().forEach(f -> marks.put(f, Mark.of(f.isLeaf() ? f.glyph().text() : "")));
    int size = outline.size(top);
    String notice =
        size == figures.size()
            ? ""
            : Text.format(
                "Folded: %,d of %,d nodes are drawn. %s",
                figures.size(), size, outline.howToUnfold());
    return new Chalkboard<>(root, figures, notice.strip(), marks);
  }

  /** A board with the same marks, to be changed on its own. */
  public Chalkboard<N> copy() {
    return new Chalkboard<>(root, figures, notice, new HashMap<>(marks));
  }

  /** Whether a node is drawn, and not folded away. */
  public boolean shows(N node) {
    return figures.containsKey(node);
  }

  /** The nodes that are drawn, parents first. */
  public List<N> shown() {
    return List.copyOf(figures.keySet());
  }

  public Chalkboard<N> change(N node, UnaryOperator<Mark> change) {
    Figure figure = figures.get(node);
    if (figure != null) {
      marks.put(figure, change.apply(markOf(figure)));
    }
    return this;
  }

  public Chalkboard<N> changeAll(BiFunction<N, Mark, Mark> change) {
    figures.forEach((node, figure) -> marks.put(figure, change.apply(node, markOf(figure))));
    return this;
  }

  /** Strikes the edge into a node, and greys all below it. */
  public Chalkboard<N> prune(N top) {
    Figure figure = figures.get(top);
    if (figure != null) {
      grey(figure);
    }
    return change(top, mark -> mark.with(Edge.STRUCK));
  }

  private void grey(Figure figure) {
    marks.put(figure, markOf(figure).with(Look.PRUNED).with(Edge.PLAIN));
    figure.children().forEach(this::grey);
  }

  /** The frames of a film, from copies of one board. They share a layout, so nothing jumps. */
  public static <N> IntFunction<Scene> frames(List<Chalkboard<N>> boards) {
    Plan plan = plan(boards);
    return i -> boards.get(i).scene(plan);
  }

  private static <N> Plan plan(List<Chalkboard<N>> boards) {
    return Plan.of(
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
  public TreeScene<N> drawnOver(Chalkboard<N> other) {
    Plan plan = plan(List.of(this, other));
    Scene scene = scene(plan).saying("The tree: " + TreeWords.of(root, this::markOf) + ".");
    double room = Math.min(ENLARGED_WIDTH / scene.width(), ENLARGED_HEIGHT / scene.height());
    double scale = Math.max(1, Math.min(room, MOST_ENLARGEMENT));
    double indent = (scene.width() - plan.width()) / 2;
    Map<N, TreeScene.Spot> spots = new LinkedHashMap<>();
    figures.forEach((node, figure) -> spots.put(node, plan.spot(figure).placed(indent, scale)));
    return new TreeScene<>(scale > 1 ? scene.scaled(scale) : scene, spots);
  }

  private Scene scene(Plan plan) {
    Scene tree = Painter.paint(plan, this::markOf);
    return notice.isEmpty()
        ? tree
        : Scene.column(8, List.of(tree, Scene.text(notice, Type.of(14).in(Ink.GREY))));
  }

  private Mark markOf(Figure figure) {
    return Objects.requireNonNull(marks.get(figure));
  }
}
