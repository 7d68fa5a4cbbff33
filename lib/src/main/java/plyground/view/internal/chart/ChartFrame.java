package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Text;
import plyground.view.internal.chart.Axis.Tick;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/** The title, key, ticks and labels around a plot area, laid out so that none overlaps another. */
public final class ChartFrame {
  static final TextStyle LABEL = TextStyle.of(14);
  private static final int LONGEST_LABEL = 64;

  private static final TextStyle TITLE = TextStyle.of(16).bold().start();
  private static final TextStyle AXIS = LABEL.in(Colours.GREY).bold();
  private static final int LEAST_PLOT = 90;
  private static final int GAP = 8;
  private static final int LONGEST_TITLE = 200;

  private final Axis x;
  private final Axis y;
  private final Scene head;
  private final Scene foot;
  private final double left;
  private final double top;
  private final double outerWidth;
  private final int width;
  private final int height;

  /**
   * The plot area takes what the text leaves of the layout's size, but never less than a little.
   */
  public ChartFrame(ChartSettings layout, Axis x, Axis y, List<Scene> key) {
    this(layout, x, y, key, LEAST_PLOT, LEAST_PLOT);
  }

  ChartFrame(
      ChartSettings layout, Axis x, Axis y, List<Scene> key, int leastWidth, int leastHeight) {
    this.x = x;
    this.y = y;
    left = widest(y) + GAP;
    double overhang =
        x.ticks().stream()
            .mapToDouble(
                t ->
                    LABEL.widthOf(t.label()) / 2
                        - (1 - x.share(t.value())) * (layout.width() - left) / 2)
            .max()
            .orElse(0);
    width = (int) Math.max(leastWidth, layout.width() - left - Math.max(0, overhang));
    outerWidth = left + width + Math.max(0, overhang);
    head = head(layout, key, outerWidth);
    foot = wrapped(layout.xLabel(), AXIS, width);
    top = head.height() + GAP;
    height = (int) Math.max(leastHeight, layout.height() - top - below());
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  Axis xAxis() {
    return x;
  }

  /** Where two values lie in the plot area. */
  public Point at(double xValue, double yValue) {
    return new Point(width * x.share(xValue), height * (1 - y.share(yValue)));
  }

  /** A finished chart with one point circled, over a dashed line down to the x axis. */
  public Scene pointingAt(Scene chart, double xValue, double yValue) {
    Point at = at(xValue, yValue);
    Canvas pointer = new Canvas();
    pointer.line(at.x(), at.y(), at.x(), height, Pen.line(Colours.BLACK, 1).dashed());
    pointer.circle(at.x(), at.y(), 7, Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLACK, 2));
    return Scene.layers(List.of(chart, pointer.scene(0, 0).moved(left, top)));
  }

  /** The finished chart. Grid lines run across it at the ticks of either axis, or of neither. */
  public Scene around(Canvas plot, boolean hasRowLines, boolean hasColumnLines) {
    Canvas canvas = new Canvas();
    canvas.place(head, 0, 0);
    Pen grid = Pen.line("#dde1e6", 1);
    Pen edge = Pen.line(Colours.GREY, 1);
    double bottom = top + height;
    double free = Double.POSITIVE_INFINITY;
    for (Tick tick : y.ticks()) {
      double at = top + at(0, tick.value()).y();
      if (at <= free) {
        canvas.text(left - GAP, at, tick.label(), LABEL.end());
        free = at - LABEL.size() - 2;
        if (hasRowLines) {
          canvas.line(left, at, left + width, at, grid);
        }
      }
    }
    for (Tick tick : spaced()) {
      double at = x(tick.value());
      canvas.text(Math.max(at, LABEL.widthOf(tick.label()) / 2), bottom + 15, tick.label(), LABEL);
      canvas.line(at, hasColumnLines ? top : bottom, at, bottom + 4, hasColumnLines ? grid : edge);
    }
    if (hasRowLines || hasColumnLines) {
      canvas.line(left, bottom, left + width, bottom, edge);
    }
    canvas.place(plot.scene(width, height), left, top);
    canvas.place(foot, left + (width - foot.width()) / 2, bottom + below() - foot.height());
    return canvas.scene(outerWidth, bottom + below());
  }

  static double widest(Axis axis) {
    return axis.ticks().stream().mapToDouble(t -> LABEL.widthOf(t.label())).max().orElse(0);
  }

  /** A user's text as a label: on one line, and not too long. */
  static String label(Object value) {
    return TextStyle.oneLine(String.valueOf(value), LONGEST_LABEL);
  }

  private double x(double value) {
    return left + width * x.share(value);
  }

  private double below() {
    return 26 + foot.height();
  }

  /** Every tick of the x axis, or every second or third if their labels would touch. */
  private List<Tick> spaced() {
    for (int stride = 1; ; stride++) {
      List<Tick> kept = new ArrayList<>();
      double free = Double.NEGATIVE_INFINITY;
      boolean fits = true;
      for (int i = 0; i < x.ticks().size(); i += stride) {
        Tick tick = x.ticks().get(i);
        double length = LABEL.widthOf(tick.label());
        double start = Math.max(0, x(tick.value()) - length / 2);
        fits &= start >= free;
        free = start + length + GAP / 2.0;
        kept.add(tick);
      }
      if (fits) {
        return kept;
      }
    }
  }

  /**
   * The title; under it the label of the y axis, level so that it reads on a slide, and the key.
   */
  private static Scene head(ChartSettings layout, List<Scene> key, double room) {
    Canvas canvas = new Canvas();
    Scene title = wrapped(layout.title(), TITLE, room);
    canvas.place(title, 0, 0);
    double y = title.isEmpty() ? 0 : title.height() + 4;
    Scene label = wrapped(layout.yLabel(), AXIS.start(), room);
    double gap = 18;
    double keyWidth = key.stream().mapToDouble(entry -> entry.width() + gap).sum() - gap;
    boolean isBeside = label.width() + 2 * gap + keyWidth <= room;
    double x = isBeside ? room - keyWidth : 0;
    for (Scene entry : key) {
      if (!isBeside && x > 0 && x + entry.width() > room) {
        x = 0;
        y += LABEL.lineHeight();
      }
      canvas.place(entry, x, y);
      x += entry.width() + gap;
    }
    y += isBeside ? 0 : key.isEmpty() ? 0 : LABEL.lineHeight() + 4;
    canvas.place(label, 0, y);
    return canvas.scene(
        room, y + Math.max(label.height(), isBeside && !key.isEmpty() ? LABEL.lineHeight() : 0));
  }

  private static Scene wrapped(String text, TextStyle type, double room) {
    List<String> lines = type.wrap(Text.shorten(text, LONGEST_TITLE), room);
    return Scene.text(lines.stream().map(line -> fitted(line, type, room)).toList(), type);
  }

  /** A text, cut short if it is wider than its room. */
  static String fitted(String text, TextStyle type, double room) {
    String shown = text;
    for (int most = text.length(); most > 1 && type.widthOf(shown) > room; most--) {
      shown = Text.shorten(text, most - 1);
    }
    return shown;
  }
}
