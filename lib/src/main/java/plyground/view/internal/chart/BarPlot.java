package plyground.view.internal.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.experiment.Estimate;
import plyground.experiment.internal.Figures;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;

/** Bars that lie on their sides, so that long labels fit, each with its value and any interval. */
public record BarPlot(List<String> labels, List<Estimate> values) implements Plot {
  private static final int MOST_BARS = 100;
  private static final int LEAST_ROW = 19;
  private static final int TALLEST_ROW = 40;
  private static final double HALF_THICKNESS = 0.34;
  private static final Pen BAR = Pen.filled(HeatPlot.DARKEST).outlined(Colours.BLUE, 1);

  public BarPlot {
    if (labels.size() != values.size() || labels.isEmpty() || labels.size() > MOST_BARS) {
      throw new BadInputException(
          Text.format(
              "There are %s and %s. A chart takes from 1 to %d bars, each with one of both.",
              Text.count(labels.size(), "label"), Text.count(values.size(), "value"), MOST_BARS));
    }
  }

  public static BarPlot of(List<?> labels, double[] values) {
    return new BarPlot(
        labels.stream()
            .map(label -> label instanceof Double ? Figures.label(label) : String.valueOf(label))
            .toList(),
        DoubleStream.of(values)
            .mapToObj(v -> new Estimate(v, Double.NaN, Double.NaN, false))
            .toList());
  }

  @Override
  public Scene scene(ChartSettings layout) {
    boolean isLog = layout.isLogX() || layout.isLogY();
    List<String> upwards = new ArrayList<>(labels.stream().map(ChartFrame::label).toList());
    Collections.reverse(upwards);
    Axis rows = Axis.of(upwards);
    int figures =
        12
            + (int)
                IntStream.range(0, labels.size())
                    .mapToDouble(i -> ChartFrame.LABEL.widthOf(figure(i)))
                    .max()
                    .orElse(0);
    int room = Math.max(240, layout.width() - figures - (int) ChartFrame.widest(rows));
    Axis x = Axis.over(extent(isLog), isLog, values.get(0).isRate(), room / 70);
    int rowHeight =
        Math.max(LEAST_ROW, Math.min(TALLEST_ROW, (layout.height() - 80) / labels.size()));
    ChartFrame frame =
        new ChartFrame(
            layout.sized(layout.width() - figures, 0),
            x,
            rows,
            List.of(),
            240,
            rowHeight * labels.size());
    Canvas plot = new Canvas();
    for (int i = 0; i < labels.size(); i++) {
      Point end = bar(plot, frame, values.get(i), labels.size() - 1 - i);
      plot.text(end.x() + 7, end.y(), figure(i), ChartFrame.LABEL.start());
    }
    Scene chart = frame.around(plot, false, true);
    return chart.sized(chart.width() + figures, chart.height());
  }

  private DoubleStream extent(boolean isLog) {
    DoubleStream ends = values.stream().flatMapToDouble(v -> DoubleStream.of(v.low(), v.high()));
    double least = values.stream().mapToDouble(Estimate::value).filter(v -> v > 0).min().orElse(1);
    return DoubleStream.concat(
        values.stream().mapToDouble(Estimate::value),
        DoubleStream.concat(
            ends.filter(end -> end > 0 || !isLog), DoubleStream.of(isLog ? least / 2 : 0)));
  }

  /** Draws a bar, and returns its right end. */
  private Point bar(Canvas plot, ChartFrame frame, Estimate value, int row) {
    Point base = frame.at(0, row);
    if (!Double.isFinite(value.value())) {
      return base;
    }
    double end = frame.at(value.value(), row).x();
    double half = HALF_THICKNESS * frame.height() / labels.size();
    // A box of no width would not show, and a bar of length 0 should.
    plot.box(
        Math.min(base.x(), end),
        base.y() - half,
        Math.max(0.1, Math.abs(end - base.x())),
        2 * half,
        BAR);
    if (!Double.isNaN(value.low())) {
      Point high = frame.at(value.high(), row);
      LinePlot.errorBar(
          plot, frame.at(value.low(), row), high, new Point(0, half / 2), Colours.BLACK);
      end = high.x();
    }
    return new Point(Math.max(base.x(), end), base.y());
  }

  private String figure(int bar) {
    return ChartFrame.label(
        Text.signed(Figures.of(values.get(bar).value(), values.get(bar).isRate())));
  }

  @Override
  public String text(ChartSettings layout) {
    return (layout.xLabel().isEmpty() ? "Bars." : "Bars of " + layout.xLabel() + ".")
        + IntStream.range(0, labels.size())
            .mapToObj(i -> "\n" + labels.get(i) + ": " + values.get(i))
            .collect(joining());
  }
}
