package plyground.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.experiment.Sweep;
import plyground.experiment.internal.Figures;
import plyground.experiment.internal.Tables;
import plyground.local.Run;
import plyground.view.internal.Drawing;
import plyground.view.internal.chart.BarPlot;
import plyground.view.internal.chart.ChartSettings;
import plyground.view.internal.chart.CurvePlot;
import plyground.view.internal.chart.HeatPlot;
import plyground.view.internal.chart.LinePlot;
import plyground.view.internal.chart.Plot;
import plyground.view.internal.chart.SweepPlots;
import tech.tablesaw.api.Table;

/**
 * A plot of results. It is immutable: a method that changes a setting returns a new chart.
 *
 * <pre>{@code
 * Chart.lines(sweep).title("Restarts pay off")
 * Chart.lines(table, "depth", "minimax", "alpha-beta").axes("depth", "nodes").logY()
 * }</pre>
 */
public final class Chart extends ScenePicture {
  private static final String SOLVED = "solved";
  private static final String MEDIAN = "median cost, with the middle half of the runs";

  private final Plot plot;
  private final ChartSettings layout;

  private Chart(Plot plot, ChartSettings layout) {
    this.plot = plot;
    this.layout = layout;
  }

  /** A line through values at x = 0, 1, 2 and so on. */
  public static Chart line(String name, double[] y) {
    return line(name, counting(y.length), y);
  }

  /** A line through points. {@link #and} adds more lines. NaN leaves a gap. */
  public static Chart line(String name, double[] x, double[] y) {
    return new Chart(LinePlot.of(name, x, y), ChartSettings.of("", name));
  }

  /** A line for each of some columns of a table, against the column {@code x}. */
  public static Chart lines(Table table, String x, String y, String... moreY) {
    double[] across = Tables.numbers(table, x);
    Chart chart = line(y, across, Tables.numbers(table, y)).axes(x, y);
    for (String column : moreY) {
      chart = chart.and(column, across, Tables.numbers(table, column));
    }
    return moreY.length == 0 ? chart : chart.axes(x, "");
  }

  /** A sweep's success rates along its first numeric parameter, with 95% error bars. */
  public static Chart lines(Sweep<?> sweep) {
    return lines(sweep, SOLVED);
  }

  /** The same for the mean of any column of the runs, such as "cost" or "evaluations". */
  public static Chart lines(Sweep<?> sweep, String column) {
    SweepPlots plots = new SweepPlots(sweep, column);
    if (!plots.hasNumericParameter()) {
      return bars(sweep, column); // nothing lies between two labels
    }
    return new Chart(plots.lines(), ChartSettings.of(plots.along(), plots.measureWithIntervals()));
  }

  /** A bar for each label. */
  public static Chart bars(List<?> labels, List<? extends Number> values) {
    double[] lengths = values.stream().mapToDouble(Number::doubleValue).toArray();
    return new Chart(BarPlot.of(labels, lengths), ChartSettings.of("", ""));
  }

  /** A bar for each row of a table. */
  public static Chart bars(Table table, String label, String value) {
    Plot bars = BarPlot.of(Tables.column(table, label).asList(), Tables.numbers(table, value));
    return new Chart(bars, ChartSettings.of(value, label));
  }

  /** The success rate of each setting of a sweep, with 95% error bars. */
  public static Chart bars(Sweep<?> sweep) {
    return bars(sweep, SOLVED);
  }

  /** The same for the mean of any column of the runs. */
  public static Chart bars(Sweep<?> sweep, String column) {
    SweepPlots plots = new SweepPlots(sweep, column);
    return new Chart(plots.bars(), ChartSettings.of(plots.measureWithIntervals(), ""));
  }

  /** A sweep's success rates, with its last parameter across and the others down. */
  public static Chart heatMap(Sweep<?> sweep) {
    return heatMap(sweep, SOLVED);
  }

  /** The same for the mean of any column of the runs. */
  public static Chart heatMap(Sweep<?> sweep, String column) {
    SweepPlots plots = new SweepPlots(sweep, column);
    return new Chart(
        plots.heatMap(), ChartSettings.of(plots.across(), plots.down()).titled(plots.measure()));
  }

  /** A grid of values, each written in a cell of its shade. NaN leaves a cell empty. */
  public static <A, B> Chart heatMap(
      List<A> rows, List<B> columns, ToDoubleBiFunction<A, B> value) {
    return cells(
        rows,
        columns,
        (row, column) -> {
          double shade = value.applyAsDouble(row, column);
          return new HeatPlot.Cell(
              shade, Double.isNaN(shade) ? "" : Text.signed(Text.number(shade)));
        });
  }

  /** The same with your own text in each cell, of up to three lines. */
  public static <A, B> Chart heatMap(
      List<A> rows, List<B> columns, ToDoubleBiFunction<A, B> value, BiFunction<A, B, ?> text) {
    return cells(
        rows,
        columns,
        (a, b) -> new HeatPlot.Cell(value.applyAsDouble(a, b), String.valueOf(text.apply(a, b))));
  }

  /** The error curves of some runs, overlaid, as in {@code Chart.curves(batch.first(20))}. */
  public static Chart curves(List<? extends Run<?>> runs) {
    return new Chart(
        new CurvePlot(Map.of("", List.copyOf(runs)), false, false),
        ChartSettings.of("step", "cost"));
  }

  /** The median error curve of some runs, in a band that holds the middle half of them. */
  public static Chart median(List<? extends Run<?>> runs) {
    return new Chart(
        new CurvePlot(Map.of("", List.copyOf(runs)), true, false),
        ChartSettings.of("step", MEDIAN));
  }

  /** A median error curve for each setting of a sweep, from its first so many runs. */
  public static Chart median(Sweep<? extends Run<?>> sweep, int runs) {
    LinePlot.requireFew(sweep.settings().size());
    Map<String, List<Run<?>>> groups = new LinkedHashMap<>();
    for (List<Object> setting : sweep.settings()) {
      String name = Figures.setting(sweep.parameters(), setting);
      groups.put(name, List.copyOf(sweep.batch(setting.toArray()).first(runs)));
    }
    return new Chart(new CurvePlot(groups, true, false), ChartSettings.of("step", MEDIAN));
  }

  /** These error curves against evaluations, which compare algorithms more fairly than steps. */
  public Chart byEvaluations() {
    if (!(plot instanceof CurvePlot curves)) {
      throw new BadInputException("Only Chart.curves and Chart.median can go by evaluations.");
    }
    return new Chart(
        new CurvePlot(curves.groups(), curves.isMedian(), true),
        layout.labelled("evaluations", layout.yLabel()));
  }

  /** This chart with one more line, through values at x = 0, 1, 2 and so on. */
  public Chart and(String name, double[] y) {
    return and(name, counting(y.length), y);
  }

  /** This chart with one more line. */
  public Chart and(String name, double[] x, double[] y) {
    if (!(plot instanceof LinePlot lines)) {
      throw new BadInputException(
          "A line can be added only to Chart.line, or to Chart.lines of a table.");
    }
    String yLabel = lines.hasOnly(layout.yLabel()) ? "" : layout.yLabel();
    return new Chart(lines.and(name, x, y), layout.labelled(layout.xLabel(), yLabel));
  }

  /** This chart under a title. */
  public Chart title(String title) {
    return new Chart(plot, layout.titled(title));
  }

  /** This chart with labels for what runs across and for what runs up. */
  public Chart axes(String x, String y) {
    return new Chart(plot, layout.labelled(x, y));
  }

  /** This chart with a logarithmic x axis. */
  public Chart logX() {
    return logarithmic(true, layout.isLogY());
  }

  /** This chart with a logarithmic y axis. For bars, either axis means their lengths. */
  public Chart logY() {
    return logarithmic(layout.isLogX(), true);
  }

  /** This chart at about this size in pixels; 640 by 320 unless set. Text is never squeezed. */
  public Chart size(int width, int height) {
    Require.between("A chart's width", width, 200, 4000);
    Require.between("A chart's height", height, 120, 4000);
    return new Chart(plot, layout.sized(width, height));
  }

  @Override
  public Picture picture() {
    return new Drawing(plot.scene(layout), toString());
  }

  /** What the chart shows, in words and figures. */
  @Override
  public String toString() {
    return (layout.title().isEmpty() ? "" : layout.title() + "\n") + plot.text(layout);
  }

  private Chart logarithmic(boolean x, boolean y) {
    if (plot instanceof HeatPlot) {
      throw new BadInputException("A heat map has labels along its sides, and no scale to change.");
    }
    Chart chart = new Chart(plot, layout.logarithmic(x, y));
    plot.scene(chart.layout); // refuses a value of 0 here, rather than when the chart is shown
    return chart;
  }

  private static <A, B> Chart cells(
      List<A> rows, List<B> columns, BiFunction<A, B, HeatPlot.Cell> cell) {
    return new Chart(HeatPlot.of(rows, columns, cell, false), ChartSettings.of("", ""));
  }

  private static double[] counting(int count) {
    return IntStream.range(0, count).asDoubleStream().toArray();
  }
}
