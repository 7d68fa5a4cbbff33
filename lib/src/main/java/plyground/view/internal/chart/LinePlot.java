package plyground.view.internal.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.experiment.internal.Figures;
import plyground.view.internal.chart.Axis.Tick;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;

/** Lines, with error bars or with bands. */
public final class LinePlot implements Plot {
  private static final int MOST_MARKED = 30;
  private static final int MOST_LISTED = 12;
  private static final int MOST_POINTS_GIVEN = 2_000_000;
  private static final int MOST_POINTS = 900;
  private static final int MOST_POINTS_IN_ALL = 6000;
  private static final int SPARSE_MARKERS = 7;
  private static final int SAMPLE_LENGTH = 32;

  /** How intervals are drawn. */
  enum Spread {
    BARS,
    BAND
  }

  private final List<Series> series;
  private final List<Tick> ticks;
  private final boolean isRate;
  private final Spread spread;

  /** With no ticks given, the x axis gets round ones. */
  LinePlot(List<Series> series, List<Tick> ticks, boolean isRate, Spread spread) {
    this.series = List.copyOf(series);
    this.ticks = ticks;
    this.isRate = isRate;
    this.spread = spread;
  }

  LinePlot(List<Series> series) {
    this(series, List.of(), false, Spread.BAND);
  }

  public static LinePlot of(String name, double[] x, double[] y) {
    return new LinePlot(List.of()).and(name, x, y);
  }

  public LinePlot and(String name, double[] x, double[] y) {
    requireRoom(y.length + series.stream().mapToLong(line -> line.y().length).sum());
    List<Series> more = new ArrayList<>(series);
    more.add(new Series(name, x.clone(), y.clone(), look(series.size())));
    return new LinePlot(more, ticks, isRate, spread);
  }

  /** Whether this is a single line with this name. */
  public boolean hasOnly(String name) {
    return series.size() == 1 && series.get(0).name().equals(name);
  }

  static SeriesStyle look(int index) {
    requireFew(index + 1);
    return SeriesStyle.of(index);
  }

  static void requireRoom(long points) {
    if (points > MOST_POINTS_GIVEN) {
      throw new BadInputException(
          Text.format(
              "%,d points are over the limit of %,d in one chart. Draw fewer, or for long runs use Chart.median.",
              points, MOST_POINTS_GIVEN));
    }
  }

  public static void requireFew(int lines) {
    if (lines > SeriesStyle.COUNT) {
      throw new BadInputException(
          "A chart tells at most "
              + SeriesStyle.COUNT
              + " lines apart. Draw fewer, or a heat map.");
    }
  }

  ChartFrame frame(ChartSettings layout) {
    DoubleStream xs = series.stream().flatMapToDouble(s -> Arrays.stream(s.x()));
    DoubleStream ends =
        series.stream()
            .flatMap(s -> Stream.of(s.low(), s.high()))
            .flatMapToDouble(Arrays::stream)
            .filter(end -> end > 0 || !layout.isLogY());
    DoubleStream ys = series.stream().flatMapToDouble(s -> Arrays.stream(s.y()));
    Axis x = Axis.over(xs, layout.isLogX(), false, layout.width() / 70);
    Axis y =
        Axis.over(
            withZeroIfNear(DoubleStream.concat(ys, ends), layout),
            layout.isLogY(),
            isRate,
            layout.height() / 50);
    List<Scene> key = new ArrayList<>();
    for (Series one : series) {
      if (!one.name().isEmpty() && (series.size() > 1 || !one.name().equals(layout.yLabel()))) {
        key.add(key(one, layout));
      }
    }
    return new ChartFrame(layout, ticks.isEmpty() ? x : x.withTicks(ticks), y, key);
  }

  /** Heights are judged from 0, so the axis starts there unless that would flatten the lines. */
  private DoubleStream withZeroIfNear(DoubleStream heights, ChartSettings layout) {
    double[] all = heights.filter(Double::isFinite).toArray();
    var range = Arrays.stream(all).summaryStatistics();
    boolean isNear = !layout.isLogY() && (isRate || range.getMin() < range.getMax() / 2);
    return DoubleStream.concat(
        Arrays.stream(all), isNear ? DoubleStream.of(0) : DoubleStream.empty());
  }

  @Override
  public Scene scene(ChartSettings layout) {
    return scene(frame(layout));
  }

  Scene scene(ChartFrame frame) {
    int most = Math.max(2 * MOST_MARKED, Math.min(MOST_POINTS, MOST_POINTS_IN_ALL / series.size()));
    List<Series> thinned = series.stream().map(one -> one.thinned(frame.xAxis(), most)).toList();
    Canvas plot = new Canvas();
    // The widest band goes at the back.
    thinned.stream()
        .filter(Series::hasIntervals)
        .sorted(Comparator.comparingDouble(one -> -bandArea(one, frame)))
        .forEach(one -> intervals(plot, one, frame));
    for (int i = 0; i < thinned.size(); i++) {
      Series one = thinned.get(i);
      if (one.look().width() > 0) {
        stretches(one, frame).forEach(points -> plot.polyline(corners(points), one.look().pen()));
      }
      for (int point : marked(one, i)) {
        one.look().marker().draw(plot, frame.at(one.x()[point], one.y()[point]), one.look().ink());
      }
    }
    return frame.around(plot, true, false);
  }

  private static double bandArea(Series one, ChartFrame frame) {
    return IntStream.range(0, one.x().length)
        .mapToDouble(i -> frame.at(0, one.low()[i]).y() - frame.at(0, one.high()[i]).y())
        .sum();
  }

  /** The parts of a line between its gaps. */
  private static List<List<Point>> stretches(Series one, ChartFrame frame) {
    List<List<Point>> stretches = new ArrayList<>();
    for (int i = 0; i < one.x().length; i++) {
      if (i == 0 || !one.isDrawn(i - 1)) {
        stretches.add(new ArrayList<>());
      }
      if (one.isDrawn(i)) {
        stretches.get(stretches.size() - 1).add(frame.at(one.x()[i], one.y()[i]));
      }
    }
    return stretches.stream().filter(points -> points.size() > 1).toList();
  }

  /** The points without those in the middle of a level stretch, of which error curves have many. */
  private static List<Point> corners(List<Point> points) {
    return IntStream.range(0, points.size())
        .filter(
            i ->
                i == 0
                    || i == points.size() - 1
                    || !isOnTheWay(points.get(i - 1), points.get(i), points.get(i + 1)))
        .mapToObj(points::get)
        .toList();
  }

  private static boolean isOnTheWay(Point from, Point point, Point to) {
    return from.y() == point.y()
        && point.y() == to.y()
        && (point.x() - from.x()) * (to.x() - point.x()) > 0;
  }

  /** Every point of a short line; a few of a long one, enough to match it with the key. */
  private int[] marked(Series one, int index) {
    int[] drawn = IntStream.range(0, one.x().length).filter(one::isDrawn).toArray();
    if (drawn.length <= MOST_MARKED || one.look().width() == 0) {
      return drawn;
    }
    double offset = (index + 0.5) / series.size();
    return IntStream.range(0, series.size() == 1 ? 0 : SPARSE_MARKERS)
        .map(i -> drawn[(int) ((i + offset) / SPARSE_MARKERS * drawn.length)])
        .toArray();
  }

  private void intervals(Canvas plot, Series one, ChartFrame frame) {
    List<Point> lows = new ArrayList<>();
    List<Point> highs = new ArrayList<>();
    for (int i = 0; i < one.x().length; i++) {
      if (one.isDrawn(i) && !Double.isNaN(one.low()[i] + one.high()[i])) {
        lows.add(frame.at(one.x()[i], one.low()[i]));
        highs.add(frame.at(one.x()[i], one.high()[i]));
      }
    }
    if (spread == Spread.BAND && lows.size() > 1) {
      Collections.reverse(highs);
      lows.addAll(highs);
      plot.polygon(corners(lows), Pen.filled(one.look().wash()));
      return;
    }
    for (int i = 0; i < lows.size(); i++) {
      errorBar(plot, lows.get(i), highs.get(i), new Point(4, 0), one.look().ink());
    }
  }

  /** A line with a cap at each end. {@code cap} is how far it reaches to either side. */
  static void errorBar(Canvas plot, Point low, Point high, Point cap, String ink) {
    List<Point> way = new ArrayList<>(low.around(1, -cap.x(), -cap.y(), cap.x(), cap.y(), 0, 0));
    way.addAll(high.around(1, 0, 0, -cap.x(), -cap.y(), cap.x(), cap.y()));
    plot.polyline(way, Pen.line(ink, 1.5));
  }

  private Scene key(Series one, ChartSettings layout) {
    SeriesStyle look = one.look();
    int length = look.width() == 0 ? 10 : SAMPLE_LENGTH;
    Canvas sample = new Canvas();
    if (look.width() > 0) {
      sample.line(0, 0, length, 0, look.pen());
    }
    if (series.size() > 1) {
      look.marker().draw(sample, new Point(length / 2.0, 0), look.ink());
    }
    String name =
        ChartFrame.fitted(
            ChartFrame.label(one.name()), ChartFrame.LABEL, layout.width() - length - 10);
    return Scene.row(
        6, List.of(sample.scene(length, 0), Scene.text(name, ChartFrame.LABEL.start())));
  }

  @Override
  public String text(ChartSettings layout) {
    String what = layout.yLabel().isEmpty() ? "Lines" : "Lines of " + layout.yLabel();
    return what
        + (layout.xLabel().isEmpty() ? "" : " by " + layout.xLabel())
        + series.stream().map(this::text).collect(joining("\n", ".\n", ""));
  }

  private String text(Series one) {
    String name = one.name().isEmpty() ? "" : one.name() + ": ";
    int[] drawn = IntStream.range(0, one.x().length).filter(one::isDrawn).toArray();
    if (drawn.length <= MOST_LISTED) {
      String points = Arrays.stream(drawn).mapToObj(i -> text(one, i)).collect(joining("; "));
      return name + (drawn.length == 0 ? "no points" : points);
    }
    Comparator<Integer> byY = Comparator.comparingDouble(i -> one.y()[i]);
    return Text.format(
        "%s%,d points, first %s, last %s, lowest %s, highest %s",
        name,
        drawn.length,
        text(one, drawn[0]),
        text(one, drawn[drawn.length - 1]),
        text(one, Arrays.stream(drawn).boxed().min(byY).orElseThrow()),
        text(one, Arrays.stream(drawn).boxed().max(byY).orElseThrow()));
  }

  private String text(Series one, int point) {
    double x = one.x()[point];
    String where =
        ticks.stream()
            .filter(t -> t.value() == x)
            .map(Tick::label)
            .findFirst()
            .orElse(Text.number(x));
    return Figures.of(one.y()[point], isRate) + " at " + where;
  }
}
