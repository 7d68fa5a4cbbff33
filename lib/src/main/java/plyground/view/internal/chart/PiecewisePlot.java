package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import plyground.view.internal.chart.Axis.Tick;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/**
 * A function made of straight pieces, with exact labels at its break points.
 *
 * @param corners of the function from left to right, its two ends included
 * @param bands a short text over each piece
 * @param others thin lines behind it, each named at its right end
 */
public record PiecewisePlot(List<Corner> corners, List<String> bands, List<Curve> others) {
  private static final TextStyle SMALL = TextStyle.of(13);
  private static final double BAND = 22;
  private static final double WIDEST_NAME = 70;

  /** A point of the function. An empty label gives no tick. */
  public record Corner(Point at, String xLabel, String yLabel) {}

  /** A line through some points. */
  public record Curve(String name, List<Point> points) {}

  public Scene scene(ChartSettings layout) {
    ChartFrame frame = new ChartFrame(layout, xAxis(layout), yAxis(), List.of());
    Canvas canvas = new Canvas();
    for (int i = 0; i < bands.size(); i++) {
      band(canvas, frame, i);
    }
    for (Curve curve : others) {
      canvas.polyline(placed(frame, curve.points), Pen.line(Colours.GREY, 1.2).dashed());
    }
    List<Point> line = placed(frame, corners.stream().map(Corner::at).toList());
    canvas.polyline(line, Pen.line(Colours.BLUE, 3.4));
    for (int i = 0; i < line.size(); i++) {
      if (!corners.get(i).xLabel.isEmpty()) {
        canvas.circle(line.get(i).x(), line.get(i).y(), 4.5, Pen.filled(Colours.BLACK));
      }
    }
    names(canvas, frame);
    return frame.around(canvas, true, true);
  }

  /** It goes on to the right of the function, to make room for the names. */
  private Axis xAxis(ChartSettings layout) {
    double from = corners.get(0).at.x();
    double to = corners.get(corners.size() - 1).at.x();
    double names = others.stream().mapToDouble(c -> SMALL.widthOf(name(c)) + 14).max().orElse(8);
    List<Tick> ticks =
        corners.stream()
            .filter(corner -> !corner.xLabel.isEmpty())
            .map(corner -> new Tick(corner.at.x(), corner.xLabel))
            .toList();
    double scale = (to - from) / (layout.width() * 0.6);
    return new Axis(from - 6 * scale, to + names * scale, false, ticks);
  }

  private Axis yAxis() {
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    corners.forEach(corner -> range.accept(corner.at.y()));
    others.forEach(curve -> curve.points.forEach(point -> range.accept(point.y())));
    double span = Math.max(range.getMax() - range.getMin(), 1e-9 * Math.abs(range.getMax()));
    double air = span == 0 || range.getMax() == range.getMin() ? Math.max(1, span) : span / 10;
    List<Tick> ticks =
        corners.stream()
            .filter(corner -> !corner.yLabel.isEmpty())
            .map(corner -> new Tick(corner.at.y(), corner.yLabel))
            .sorted(Comparator.comparingDouble(Tick::value))
            .toList();
    return new Axis(range.getMin() - air, range.getMax() + 2.5 * air, false, ticks);
  }

  private void band(Canvas canvas, ChartFrame frame, int i) {
    if (bands.get(i).isEmpty()) {
      return;
    }
    double from = placed(frame, corners.get(i).at).x();
    double width = placed(frame, corners.get(i + 1).at).x() - from;
    canvas.box(from, 0, width, BAND, Pen.filled(Colours.BLUE_WASH).outlined(Colours.BLUE, 0.8));
    String text = ChartFrame.fitted(ChartFrame.label(bands.get(i)), SMALL.bold(), width - 2);
    if (SMALL.bold().widthOf(text) <= width) {
      canvas.text(from + width / 2, BAND / 2, text, SMALL.bold());
    }
  }

  /** Names that would touch are moved apart, upwards. */
  private void names(Canvas canvas, ChartFrame frame) {
    List<Curve> lowFirst = new ArrayList<>(others);
    lowFirst.sort(Comparator.comparingDouble(curve -> end(curve).y()));
    double free = Double.POSITIVE_INFINITY;
    for (int i = 0; i < lowFirst.size(); i++) {
      Point end = placed(frame, end(lowFirst.get(i)));
      double y = Math.min(Math.max(end.y(), (lowFirst.size() - i) * SMALL.lineHeight()), free);
      canvas.box(
          end.x() + 6,
          y - 7,
          frame.width() - end.x() - 5,
          14,
          Pen.filled(Colours.PAPER)); // hides a grid line
      canvas.text(end.x() + 8, y, name(lowFirst.get(i)), SMALL.start());
      free = y - SMALL.lineHeight();
    }
  }

  private static String name(Curve curve) {
    return ChartFrame.fitted(ChartFrame.label(curve.name), SMALL, WIDEST_NAME);
  }

  private static Point end(Curve curve) {
    return curve.points.get(curve.points.size() - 1);
  }

  private static List<Point> placed(ChartFrame frame, List<Point> points) {
    return points.stream().map(point -> placed(frame, point)).toList();
  }

  private static Point placed(ChartFrame frame, Point point) {
    return frame.at(point.x(), point.y());
  }
}
