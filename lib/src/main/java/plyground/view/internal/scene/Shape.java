package plyground.view.internal.scene;

import java.util.List;
import java.util.stream.IntStream;

/** One mark in a picture. Lengths are in pixels, and y grows downwards. */
public sealed interface Shape {
  /** This shape scaled about the origin and then moved. */
  Shape placed(double dx, double dy, double scale);

  /** A corner of a path. */
  record Point(double x, double y) {
    /**
     * The corners of a sign of some size about this point. They are given as x, y, x, y and so on.
     */
    public List<Point> around(double size, double... xy) {
      return IntStream.range(0, xy.length / 2)
          .mapToObj(i -> new Point(x + size * xy[2 * i], y + size * xy[2 * i + 1]))
          .toList();
    }
  }

  /** Straight lines through points; a closed path is a polygon. */
  record Path(List<Point> points, boolean isClosed, Pen pen) implements Shape {
    @Override
    public Path placed(double dx, double dy, double scale) {
      return new Path(
          points.stream().map(p -> new Point(p.x() * scale + dx, p.y() * scale + dy)).toList(),
          isClosed,
          pen.scaled(scale));
    }
  }

  /** A rectangle from its top left corner. */
  record Box(double x, double y, double width, double height, double radius, Pen pen)
      implements Shape {
    @Override
    public Box placed(double dx, double dy, double scale) {
      return new Box(
          x * scale + dx,
          y * scale + dy,
          width * scale,
          height * scale,
          radius * scale,
          pen.scaled(scale));
    }
  }

  /** A circle about its centre. */
  record Circle(double x, double y, double radius, Pen pen) implements Shape {
    @Override
    public Circle placed(double dx, double dy, double scale) {
      return new Circle(x * scale + dx, y * scale + dy, radius * scale, pen.scaled(scale));
    }
  }

  /** A whole SVG document, fitted into a rectangle. */
  record Image(double x, double y, double width, double height, String svg, boolean isFaint)
      implements Shape {
    @Override
    public Image placed(double dx, double dy, double scale) {
      return new Image(x * scale + dx, y * scale + dy, width * scale, height * scale, svg, isFaint);
    }

    double opacity() {
      return isFaint ? 0.3 : 1;
    }
  }

  /** One line of text, whose capitals and digits are centred on y. */
  record Label(double x, double y, String text, TextStyle type) implements Shape {
    @Override
    public Label placed(double dx, double dy, double scale) {
      return new Label(x * scale + dx, y * scale + dy, text, type.scaled(scale));
    }

    public double baseline() {
      return y + type.size() * 0.36;
    }

    /** Where the text starts, if it is this wide. */
    public double left(double width) {
      return switch (type.anchor()) {
        case START -> x;
        case MIDDLE -> x - width / 2;
        case END -> x - width;
      };
    }
  }
}
