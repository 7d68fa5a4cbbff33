package plyground.view.internal.scene;

import static java.util.stream.Collectors.joining;
import static plyground.view.internal.scene.Xml.escape;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** Writes scenes as SVG. Attributes are in single quotes, which JSON need not escape. */
public final class Svg {
  /** Blank paper around every picture. */
  public static final int MARGIN = 10;

  private static final double PROSE_SIZE = 14.7;
  private static final double CODE_SIZE = 11;

  private Svg() {}

  public static String of(Scene scene, String title) {
    return open(scene.width(), scene.height())
        + ("<title data-legible='" + legibleScale(scene.shapes()) + "'>")
        + escape(title)
        + "</title>"
        + scene.shapes().stream().map(Svg::of).collect(joining())
        + "</svg>";
  }

  /**
   * The least scale at which some shapes can be read on a slide. Their largest letters are then as
   * large as its prose, and their smallest as large as its code.
   */
  public static double legibleScale(Collection<Shape> shapes) {
    DoubleSummaryStatistics sizes =
        shapes.stream()
            .filter(
                shape ->
                    shape instanceof Shape.Label label
                        && label.text().codePoints().anyMatch(Character::isLetterOrDigit))
            .mapToDouble(label -> ((Shape.Label) label).type().size())
            .summaryStatistics();
    double scale = Math.max(PROSE_SIZE / sizes.getMax(), CODE_SIZE / sizes.getMin());
    return sizes.getCount() == 0 ? 1 : Math.ceil(scale * 100) / 100;
  }

  /** The whole pixels that a scene's width or height takes, with margins. */
  public static int outer(double length) {
    return (int) Math.ceil(length) + 2 * MARGIN;
  }

  /** The start tag and the paper, for a scene of this size. */
  public static String open(double width, double height) {
    return String.format(
        Locale.ROOT,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d'"
            + " viewBox='%3$d %3$d %1$d %2$d' font-family='Helvetica,Arial,Liberation Sans,"
            + "DejaVu Sans,sans-serif' text-anchor='middle' fill='%4$s' stroke-linejoin='round'"
            + " stroke-linecap='round' xml:space='preserve'>"
            + "<rect x='%3$d' y='%3$d' width='%1$d' height='%2$d' rx='6' fill='%5$s'/>",
        outer(width),
        outer(height),
        -MARGIN,
        Colours.BLACK,
        Colours.PAPER);
  }

  public static String of(Shape shape) {
    if (shape instanceof Shape.Path path) {
      String points =
          path.points().stream().map(p -> n(p.x()) + " " + n(p.y())).collect(joining(" "));
      return "<path d='M" + points + (path.isClosed() ? "z'" : "'") + style(path.pen()) + "/>";
    }
    if (shape instanceof Shape.Box box) {
      return "<rect"
          + at("x", box.x())
          + at("y", box.y())
          + at("width", box.width())
          + at("height", box.height())
          + (box.radius() > 0 ? at("rx", box.radius()) : "")
          + style(box.pen())
          + "/>";
    }
    if (shape instanceof Shape.Circle circle) {
      return "<circle"
          + at("cx", circle.x())
          + at("cy", circle.y())
          + at("r", circle.radius())
          + style(circle.pen())
          + "/>";
    }
    if (shape instanceof Shape.Image image) {
      return "<image"
          + at("x", image.x())
          + at("y", image.y())
          + at("width", image.width())
          + at("height", image.height())
          + at("opacity", image.opacity())
          + " href='data:image/svg+xml;base64,"
          + Base64.getEncoder().encodeToString(image.svg().getBytes(StandardCharsets.UTF_8))
          + "'/>";
    }
    Shape.Label label = (Shape.Label) shape;
    return "<text"
        + at("x", label.x())
        + at("y", label.baseline())
        + style(label.type())
        + ">"
        + escape(label.text())
        + "</text>";
  }

  private static String style(Pen pen) {
    String fill = " fill='" + pen.fill() + "'";
    if (pen.stroke().equals(Colours.NONE)) {
      return fill;
    }
    return fill
        + (" stroke='" + pen.stroke() + "'")
        + at("stroke-width", pen.width())
        + (pen.isDashed() ? at("stroke-dasharray", dash(pen)) : "");
  }

  private static String style(TextStyle type) {
    String anchor = type.anchor().name().toLowerCase(Locale.ROOT);
    return at("font-size", type.size())
        + (type.colour().equals(Colours.BLACK) ? "" : " fill='" + type.colour() + "'")
        + (type.isBold() ? " font-weight='bold'" : "")
        + (type.isMono() ? " font-family='Menlo,Consolas,DejaVu Sans Mono,monospace'" : "")
        + (type.anchor() == TextStyle.Anchor.MIDDLE ? "" : " text-anchor='" + anchor + "'");
  }

  /** The length of a dashed line's dashes and gaps. */
  static double dash(Pen pen) {
    return 2 + 2 * pen.width();
  }

  private static String at(String name, double value) {
    return " " + name + "='" + n(value) + "'";
  }

  private static String n(double value) {
    long tenths = Math.abs(Math.round(value * 10));
    return (value <= -0.05 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }
}
