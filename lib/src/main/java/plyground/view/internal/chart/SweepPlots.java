package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.experiment.Estimate;
import plyground.experiment.Sweep;
import plyground.experiment.internal.Figures;
import plyground.view.internal.chart.Axis.Tick;
import plyground.view.internal.scene.Scene;

/** The plots of one column of a sweep. */
public final class SweepPlots {
  /** Numbers closer than this share of their range would crowd, so all are spaced evenly. */
  private static final double CROWDED = 0.035;

  private final List<String> names;
  private final String column;
  private final Map<List<Object>, Estimate> estimates = new LinkedHashMap<>();
  private final boolean isRate;

  public SweepPlots(Sweep<?> sweep, String column) {
    this.names = sweep.parameters();
    this.column = column;
    sweep.settings().forEach(s -> estimates.put(s, sweep.batch(s.toArray()).mean(column)));
    this.isRate = estimates.values().iterator().next().isRate();
  }

  /** What is plotted, in words. */
  public String measure() {
    return column.equals("solved") ? "success rate" : isRate ? column : "mean " + column;
  }

  public String measureWithIntervals() {
    return measure() + ", with 95% intervals";
  }

  public boolean hasNumericParameter() {
    return values(firstNumeric()).get(0) instanceof Number;
  }

  /** The parameter along the x axis of lines: the first that is a number. */
  public String along() {
    return names.get(firstNumeric());
  }

  /** The parameter across a heat map: the last. */
  public String across() {
    return names.get(names.size() - 1);
  }

  /** The parameters down a heat map. */
  public String down() {
    return String.join(", ", names.subList(0, names.size() - 1));
  }

  public Plot bars() {
    List<String> labels = estimates.keySet().stream().map(s -> Figures.setting(names, s)).toList();
    return new BarPlot(labels, List.copyOf(estimates.values()));
  }

  public Plot heatMap() {
    int last = names.size() - 1;
    List<List<Object>> starts = others(last);
    HeatPlot plot =
        HeatPlot.of(
            starts,
            values(last),
            (start, end) -> {
              double value = estimate(start, last, end).value();
              return new HeatPlot.Cell(value, Text.signed(Figures.of(value, isRate)));
            },
            isRate);
    List<String> rows =
        starts.stream()
            .map(
                start ->
                    ChartFrame.label(
                        String.join(", ", start.stream().map(Figures::label).toList())))
            .toList();
    return new HeatPlot(rows, plot.columns(), plot.cells(), isRate);
  }

  public Plot lines() {
    return new Plot() {
      private final LinePlot toScale = lines(true);
      private final LinePlot even = lines(false);

      @Override
      public Scene scene(ChartSettings layout) {
        if (layout.isLogX() || !isCrowded()) {
          return toScale.scene(layout);
        }
        return even.scene(layout.labelled(layout.xLabel() + " (not to scale)", layout.yLabel()));
      }

      @Override
      public String text(ChartSettings layout) {
        return toScale.text(layout);
      }
    };
  }

  private LinePlot lines(boolean isToScale) {
    int along = firstNumeric();
    List<Object> values = sorted(along);
    double[] x =
        IntStream.range(0, values.size())
            .mapToDouble(i -> isToScale && values.get(i) instanceof Number n ? n.doubleValue() : i)
            .toArray();
    List<Tick> ticks =
        IntStream.range(0, x.length)
            .mapToObj(i -> new Tick(x[i], ChartFrame.label(Figures.label(values.get(i)))))
            .toList();
    List<Series> series = new ArrayList<>();
    for (List<Object> rest : others(along)) {
      List<Estimate> points = values.stream().map(value -> estimate(rest, along, value)).toList();
      series.add(
          new Series(
              Figures.setting(without(names, along), rest),
              x,
              points.stream().mapToDouble(Estimate::value).toArray(),
              points.stream().mapToDouble(Estimate::low).toArray(),
              points.stream().mapToDouble(Estimate::high).toArray(),
              LinePlot.look(series.size())));
    }
    return new LinePlot(series, ticks, isRate, LinePlot.Spread.BARS);
  }

  private boolean isCrowded() {
    double[] x =
        sorted(firstNumeric()).stream()
            .filter(Number.class::isInstance)
            .mapToDouble(v -> ((Number) v).doubleValue())
            .toArray();
    var gaps = IntStream.range(1, x.length).mapToDouble(i -> x[i] - x[i - 1]).summaryStatistics();
    return x.length > 1
        && (Double.isInfinite(gaps.getSum())
            || (gaps.getMin() < CROWDED * gaps.getSum() && gaps.getMax() > 3 * gaps.getMin()));
  }

  private int firstNumeric() {
    return IntStream.range(0, names.size())
        .filter(p -> values(p).get(0) instanceof Number)
        .findFirst()
        .orElse(0);
  }

  private List<Object> values(int parameter) {
    return estimates.keySet().stream().map(setting -> setting.get(parameter)).distinct().toList();
  }

  private List<Object> sorted(int parameter) {
    return values(parameter).stream()
        .sorted(Comparator.comparingDouble(v -> v instanceof Number n ? n.doubleValue() : 0))
        .toList();
  }

  /** The settings of all the parameters but one. */
  private List<List<Object>> others(int parameter) {
    return estimates.keySet().stream().map(s -> without(s, parameter)).distinct().toList();
  }

  private Estimate estimate(List<Object> others, int parameter, Object value) {
    List<Object> setting = new ArrayList<>(others);
    setting.add(parameter, value);
    return estimates.getOrDefault(
        setting, new Estimate(Double.NaN, Double.NaN, Double.NaN, isRate));
  }

  private static <T> List<T> without(List<T> items, int index) {
    List<T> rest = new ArrayList<>(items);
    rest.remove(index);
    return rest;
  }
}
