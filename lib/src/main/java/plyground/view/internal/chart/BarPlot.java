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
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Scene;

/** Bars that lie on their sides, so that long labels fit, each with its value and any interval. */
public record BarPlot(List<String> labels, List<Estimate> values) implements Plot {
  private static final int MOST_BARS = 100;
  private static final int LEAST_ROW = 19;
  private static final int TALLEST_ROW = 40;
  private static final double HALF_THICKNESS = 0.34;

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
  public Scene scene(Layout layout) {
    boolean isLog = layout.isLogX() || layout.isLogY();
    List<String> upwards = new ArrayList<>(labels.stream().map(Frame::label).toList());
    Collections.reverse(upwards);
    Axis rows = Axis.of(upwards);
    int figures =
        12
            + (int)
                IntStream.range(0, labels.size())
                    .mapToDouble(i -> Frame.LABEL.widthOf(figure(i)))
                    .max()
                    .orElse(0);
    int room = Math.max(240, layout.width() - figures - (int) Frame.widest(rows));
    Axis x = Axis.over(extent(isLog), isLog, values.get(0).isRate(), room / 70);
    int rowHeight =
        Math.max(LEAST_ROW, Math.min(TALLEST_ROW, (layout.height() - 80) / labels.size()));
    Frame frame =
        new Frame(
            layout.sized(layout.width() - figures, 0),
            x,
            rows,
            List.of(),
            240,
            rowHeight * labels.size());
    Marks marks = new Marks(frame.width(), frame.height());
    Canvas plot = new Canvas();
    for (int i = 0; i < labels.size(); i++) {
      double middle = rows.share(labels.size() - 1 - i);
      double end = bar(marks, x, values.get(i), middle);
      plot.text(
          end * frame.width() + 7, (1 - middle) * frame.height(), figure(i), Frame.LABEL.start());
    }
    plot.place(marks.scene(), 0, 0);
    Scene chart = frame.around(plot.scene(frame.width(), frame.height()), false, true);
    return new Scene(chart.width() + figures, chart.height(), chart.shapes());
  }

  private DoubleStream extent(boolean isLog) {
    DoubleStream ends = values.stream().flatMapToDouble(v -> DoubleStream.of(v.low(), v.high()));
    double least = values.stream().mapToDouble(Estimate::value).filter(v -> v > 0).min().orElse(1);
    return DoubleStream.concat(
        values.stream().mapToDouble(Estimate::value),
        DoubleStream.concat(
            ends.filter(end -> end > 0 || !isLog), DoubleStream.of(isLog ? least / 2 : 0)));
  }

  /** Draws a bar, and returns how far to the right it reaches. */
  private double bar(Marks marks, Axis x, Estimate value, double middle) {
    double base = x.share(0);
    if (!Double.isFinite(value.value())) {
      return base;
    }
    double end = x.share(value.value());
    double half = HALF_THICKNESS / labels.size();
    double[] across = {base, end, end, base, base};
    double[] up = {middle - half, middle - half, middle + half, middle + half, middle - half};
    marks.area(across, up, HeatPlot.DARKEST);
    marks.line(across, up, Look.line(Ink.BLUE, 1, false));
    if (Double.isNaN(value.low())) {
      return Math.max(base, end);
    }
    double low = x.share(value.low());
    double high = x.share(value.high());
    double cap = half / 2;
    marks.line(
        new double[] {low, low, low, high, high, high},
        new double[] {middle - cap, middle + cap, middle, middle, middle - cap, middle + cap},
        Look.line(Ink.BLACK, 1.5, false));
    return Math.max(base, high);
  }

  private String figure(int bar) {
    return Frame.label(Text.signed(Figures.of(values.get(bar).value(), values.get(bar).isRate())));
  }

  @Override
  public String text(Layout layout) {
    return (layout.xLabel().isEmpty() ? "Bars." : "Bars of " + layout.xLabel() + ".")
        + IntStream.range(0, labels.size())
            .mapToObj(i -> "\n" + labels.get(i) + ": " + values.get(i))
            .collect(joining());
  }
}
