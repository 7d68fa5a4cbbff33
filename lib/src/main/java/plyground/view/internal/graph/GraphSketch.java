package plyground.view.internal.graph;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.GraphLayout;
import plyground.view.internal.scene.GraphLayout.Link;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/**
 * Draws a graph of boxes and labelled edges. It is laid out once, so the frames of an animation may
 * change what is in a box and how an edge is drawn, and nothing moves.
 */
public final class GraphSketch {
  public static final Pen PLAIN = Pen.line(Colours.GREY, 1.4);

  private static final double PAGE_WIDTH = 880;
  private static final double WIDEST_LABEL = 130;
  private static final double LABEL_HEIGHT = 17;
  private static final TextStyle LABEL = TextStyle.of(14);

  /** Two arrows between the same boxes each keep this far to their own side. */
  private static final double LANE = 7;

  /** An edge between two boxes, which count from 0. Its label may be empty. */
  public record Edge(int from, int to, String label, boolean isArrow) {}

  private final List<Edge> edges;
  private final List<Rectangle2D> boxes = new ArrayList<>();
  private final List<Line2D> lines = new ArrayList<>();
  private final Map<Integer, Rectangle2D> labels = new TreeMap<>();
  private final Rectangle2D paper = new Rectangle2D.Double();

  /** Each scene gives the size of a box. Earlier boxes tend to lie further left. */
  public GraphSketch(List<Scene> nodes, List<Edge> edges) {
    this.edges = edges;
    double width = nodes.stream().mapToDouble(Scene::width).max().orElse(0);
    double height = nodes.stream().mapToDouble(Scene::height).max().orElse(0);
    double widest =
        edges.stream()
            .mapToDouble(edge -> LABEL.widthOf(edge.label))
            .filter(w -> w <= WIDEST_LABEL)
            .max()
            .orElse(0);
    double heads = edges.stream().anyMatch(Edge::isArrow) ? 16 : 0;
    double across = width + Math.max(36, widest + 26 + heads);
    double down = height + (widest == 0 ? 30 : 40) + heads;
    List<Link> links =
        edges.stream()
            .map(edge -> new Link(Math.min(edge.from, edge.to), Math.max(edge.from, edge.to)))
            .distinct()
            .toList();
    List<Point> places =
        GraphLayout.of(nodes.size(), links, (int) Math.max(2, (PAGE_WIDTH - width) / across));
    for (int i = 0; i < nodes.size(); i++) {
      double x = width / 2 + places.get(i).x() * across;
      double y = height / 2 + places.get(i).y() * down;
      boxes.add(around(x, y, nodes.get(i).width(), nodes.get(i).height()));
      paper.add(boxes.get(i));
    }
    edges.forEach(edge -> lines.add(line(edge)));
    IntStream.range(0, edges.size()).forEach(this::placeLabel);
  }

  /** The edges whose labels found no room. The caller lists them under the picture. */
  public List<Integer> unlabelled() {
    return IntStream.range(0, edges.size())
        .filter(i -> !edges.get(i).label.isEmpty() && !labels.containsKey(i))
        .boxed()
        .toList();
  }

  public Area box(int node) {
    return area(boxes.get(node));
  }

  public Optional<Area> label(int edge) {
    return Optional.ofNullable(labels.get(edge)).map(GraphSketch::area);
  }

  /** The graph, with a scene for each box and a pen for each edge. */
  public Scene scene(IntFunction<Scene> nodes, IntFunction<Pen> pens) {
    Canvas canvas = new Canvas();
    for (int i = 0; i < edges.size(); i++) {
      Line2D line = lines.get(i);
      if (edges.get(i).isArrow) {
        canvas.arrow(line.getX1(), line.getY1(), line.getX2(), line.getY2(), pens.apply(i));
      } else {
        canvas.line(line.getX1(), line.getY1(), line.getX2(), line.getY2(), pens.apply(i));
      }
    }
    labels.forEach(
        (edge, box) -> {
          canvas.box(
              box.getX(), box.getY(), box.getWidth(), box.getHeight(), Pen.filled(Colours.PAPER));
          canvas.text(box.getCenterX(), box.getCenterY(), edges.get(edge).label, LABEL);
        });
    for (int i = 0; i < boxes.size(); i++) {
      canvas.place(nodes.apply(i), boxes.get(i).getX(), boxes.get(i).getY());
    }
    return canvas.scene(paper.getWidth(), paper.getHeight());
  }

  /** From the side of one box to the side of the other. */
  private Line2D line(Edge edge) {
    Rectangle2D from = boxes.get(edge.from);
    Rectangle2D to = boxes.get(edge.to);
    double length =
        StrictMath.hypot(to.getCenterX() - from.getCenterX(), to.getCenterY() - from.getCenterY());
    double dx = (to.getCenterX() - from.getCenterX()) / length;
    double dy = (to.getCenterY() - from.getCenterY()) / length;
    double aside =
        edges.stream().anyMatch(back -> back.from == edge.to && back.to == edge.from) ? LANE : 0;
    Point start = exit(from, -dy * aside, dx * aside, dx, dy);
    Point end = exit(to, -dy * aside, dx * aside, -dx, -dy);
    return new Line2D.Double(start.x(), start.y(), end.x(), end.y());
  }

  /** Where a ray leaves a box. It starts at (x, y) from the centre. */
  private static Point exit(Rectangle2D box, double x, double y, double dx, double dy) {
    double along =
        Math.min(
            (box.getWidth() / 2 - x * Math.signum(dx)) / Math.abs(dx),
            (box.getHeight() / 2 - y * Math.signum(dy)) / Math.abs(dy));
    return new Point(box.getCenterX() + x + along * dx, box.getCenterY() + y + along * dy);
  }

  /** Puts a label on its line, where it covers no box, no other label and no other line. */
  private void placeLabel(int edge) {
    Line2D line = lines.get(edge);
    double width = LABEL.widthOf(edges.get(edge).label);
    Stream.of(0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.17, 0.83)
        .filter(t -> width > 0 && width <= WIDEST_LABEL)
        .map(
            t ->
                around(
                    line.getX1() + t * (line.getX2() - line.getX1()),
                    line.getY1() + t * (line.getY2() - line.getY1()),
                    width + 4,
                    LABEL_HEIGHT))
        .filter(paper::contains)
        .filter(
            box ->
                Stream.concat(boxes.stream(), labels.values().stream()).noneMatch(box::intersects))
        .filter(
            box ->
                IntStream.range(0, lines.size())
                    .noneMatch(other -> other != edge && box.intersectsLine(lines.get(other))))
        .findFirst()
        .ifPresent(box -> labels.put(edge, box));
  }

  private static Rectangle2D around(double x, double y, double width, double height) {
    return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
  }

  private static Area area(Rectangle2D box) {
    return new Area(box.getX(), box.getY(), box.getWidth(), box.getHeight());
  }
}
