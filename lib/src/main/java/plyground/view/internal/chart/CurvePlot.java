package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.local.Run;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;

/**
 * The error curves of many runs: overlaid, or for each named group the median with a band that
 * holds the middle half. A run that has ended keeps its final cost.
 */
public record CurvePlot(Map<String, List<Run<?>>> groups, boolean isMedian, boolean isByEvaluations)
    implements Plot {
  private static final int MOST_OVERLAID = 100;
  private static final int SAMPLES = 150;

  public CurvePlot {
    if (groups.isEmpty() || groups.values().stream().anyMatch(List::isEmpty)) {
      throw new BadInputException("There are no runs to draw. Give some, as in batch.first(20).");
    }
    if (!isMedian && groups.values().stream().mapToInt(List::size).sum() > MOST_OVERLAID) {
      throw new BadInputException(
          "At most " + MOST_OVERLAID + " curves can be overlaid. Chart.median takes any number.");
    }
    if (!isMedian) {
      LinePlot.requireRoom(
          groups.values().stream().flatMap(List::stream).mapToLong(Run::length).sum());
    }
  }

  @Override
  public Scene scene(ChartSettings layout) {
    return lines(layout).scene(layout);
  }

  @Override
  public String text(ChartSettings layout) {
    if (isMedian) {
      return lines(layout).text(layout);
    }
    List<Run<?>> runs = all();
    var costs = runs.stream().mapToDouble(Run::cost).summaryStatistics();
    var lengths = runs.stream().mapToInt(Run::length).summaryStatistics();
    return Text.format(
        "Error curves of %s, %,d solved. They take %,d to %,d steps and end at costs from %s to %s.",
        Text.count(runs.size(), "run"),
        runs.stream().filter(Run::isSolved).count(),
        lengths.getMin(),
        lengths.getMax(),
        Text.number(costs.getMin()),
        Text.number(costs.getMax()));
  }

  private List<Run<?>> all() {
    return groups.values().stream().flatMap(List::stream).toList();
  }

  private LinePlot lines(ChartSettings layout) {
    return isMedian ? medians(layout.isLogX()) : overlaid(layout.isLogX());
  }

  private LinePlot overlaid(boolean isLog) {
    List<Series> series = new ArrayList<>();
    List<Series> ends = new ArrayList<>();
    for (boolean isSolved : new boolean[] {false, true}) {
      List<Run<?>> runs = all().stream().filter(run -> run.isSolved() == isSolved).toList();
      SeriesStyle end = SeriesStyle.of(isSolved ? 0 : 1);
      for (Run<?> run : runs) {
        double[] x =
            IntStream.rangeClosed(0, run.length())
                .mapToDouble(i -> x(run, i))
                .map(v -> isLog && v == 0 ? Double.NaN : v)
                .toArray();
        series.add(
            new Series(
                "", x, run.costs(), SeriesStyle.line(isSolved ? Colours.BLUE : "#dba06f", 1.2)));
      }
      if (!runs.isEmpty()) {
        ends.add(
            new Series(
                Text.format("%,d %s", runs.size(), isSolved ? "solved" : "not solved"),
                runs.stream()
                    .mapToDouble(run -> x(run, run.length()))
                    .map(v -> isLog && v == 0 ? Double.NaN : v)
                    .toArray(),
                runs.stream().mapToDouble(Run::cost).toArray(),
                SeriesStyle.markers(end.ink(), end.marker())));
      }
    }
    series.addAll(ends);
    return new LinePlot(series);
  }

  private LinePlot medians(boolean isLog) {
    double first = isLog || isByEvaluations ? 1 : 0;
    double last =
        Math.max(first, all().stream().mapToDouble(run -> x(run, run.length())).max().orElse(0));
    double[] x =
        IntStream.rangeClosed(0, SAMPLES)
            .mapToDouble(i -> (double) i / SAMPLES)
            .map(share -> isLog ? StrictMath.pow(last, share) : first + share * (last - first))
            .map(Math::rint)
            .distinct()
            .toArray();
    List<Series> series = new ArrayList<>();
    groups.forEach(
        (name, runs) -> {
          double[][] quartiles = new double[3][x.length];
          for (int i = 0; i < x.length; i++) {
            Interrupts.check();
            double at = x[i];
            double[] costs = runs.stream().mapToDouble(run -> costAt(run, at)).sorted().toArray();
            for (int q = 0; q < 3; q++) {
              quartiles[q][i] = quantile(costs, (q + 1) / 4.0);
            }
          }
          SeriesStyle look = LinePlot.look(series.size());
          series.add(new Series(name, x, quartiles[1], quartiles[0], quartiles[2], look));
        });
    return new LinePlot(series);
  }

  private static double quantile(double[] sorted, double share) {
    double place = share * (sorted.length - 1);
    double below = sorted[(int) place];
    return below + (place - Math.floor(place)) * (sorted[(int) Math.ceil(place)] - below);
  }

  private double x(Run<?> run, int step) {
    return isByEvaluations ? (double) run.steps().get(step).evaluations() : step;
  }

  /** The cost after the last step that was made by then. */
  private double costAt(Run<?> run, double when) {
    int low = 0;
    int high = run.length();
    while (low < high) {
      int middle = (low + high + 1) / 2;
      if (x(run, middle) <= when) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return run.steps().get(low).cost();
  }
}
