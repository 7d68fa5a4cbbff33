package plyground.view.internal.scene;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Interrupts;
import plyground.view.internal.scene.Shape.Point;

/** Collects shapes, back to front, into a {@link Scene}. */
public class Canvas {
  private final List<Shape> shapes = new ArrayList<>();
  private final StringBuilder words = new StringBuilder();

  public void line(double x1, double y1, double x2, double y2, Pen pen) {
    polyline(List.of(new Point(x1, y1), new Point(x2, y2)), pen);
  }

  /** A line with an arrowhead at its second point. */
  public void arrow(double x1, double y1, double x2, double y2, Pen pen) {
    double head = 5 + 2 * pen.width();
    double length = Math.max(Math.hypot(x2 - x1, y2 - y1), 1);
    double dx = (x2 - x1) / length * head;
    double dy = (y2 - y1) / length * head;
    line(x1, y1, x2 - dx, y2 - dy, pen);
    polygon(
        List.of(
            new Point(x2, y2),
            new Point(x2 - dx - dy / 2, y2 - dy + dx / 2),
            new Point(x2 - dx + dy / 2, y2 - dy - dx / 2)),
        Pen.filled(pen.stroke()));
  }

  /** An × whose arms reach so far across and down. */
  public void cross(Point centre, double reach, Pen pen) {
    polyline(centre.around(reach, -1, -1, 1, 1, 0, 0, 1, -1, -1, 1), pen);
  }

  public void polyline(List<Point> points, Pen pen) {
    shapes.add(new Shape.Path(List.copyOf(points), false, pen));
  }

  public void polygon(List<Point> points, Pen pen) {
    shapes.add(new Shape.Path(List.copyOf(points), true, pen));
  }

  public void box(double x, double y, double width, double height, Pen pen) {
    roundedBox(x, y, width, height, 0, pen);
  }

  public void roundedBox(double x, double y, double width, double height, double radius, Pen pen) {
    shapes.add(new Shape.Box(x, y, width, height, radius, pen));
  }

  public void circle(double x, double y, double radius, Pen pen) {
    shapes.add(new Shape.Circle(x, y, radius, pen));
  }

  public void text(double x, double y, String text, TextStyle type) {
    if (!text.isBlank()) {
      shapes.add(new Shape.Label(x, y, text, type));
    }
  }

  /** Draws a scene with its top left corner at a point. */
  public void place(Scene scene, double x, double y) {
    scene.shapes().forEach(shape -> shapes.add(shape.placed(x, y, 1)));
    words.append(' ').append(scene.words());
  }

  public Scene scene(double width, double height) {
    Interrupts.check();
    return new Scene(width, height, shapes, words.toString().strip());
  }
}
