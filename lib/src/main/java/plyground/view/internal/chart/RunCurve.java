package plyground.view.internal.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.local.Run;
import plyground.local.Run.Kind;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;

/** The error curve of one run, with its sideways moves and restarts marked. */
public final class RunCurve {
  private static final int MOST_MARKS = 60;
  private static final int MOST_DOTTED = 30;
  private static final List<Kind> MARKED = List.of(Kind.SIDEWAYS, Kind.RESTART);

  private final double[] costs;
  private final ChartFrame frame;
  private final Scene scene;

  public RunCurve(Run<?> run, int width, int height) {
    costs = run.costs();
    double[] steps = IntStream.range(0, costs.length).asDoubleStream().toArray();
    List<Series> series = new ArrayList<>();
    Series curve =
        new Series(
            "", steps, costs, SeriesStyle.line(Colours.BLUE, costs.length > width ? 1.2 : 2));
    series.add(curve);
    if (costs.length <= MOST_DOTTED) {
      Series plain =
          curve.only(
              IntStream.range(0, costs.length)
                  .filter(i -> !MARKED.contains(run.steps().get(i).kind()))
                  .toArray());
      series.add(
          new Series("", plain.x(), plain.y(), SeriesStyle.markers(Colours.BLUE, Marker.CIRCLE)));
    }
    mark(
        series,
        run,
        Kind.SIDEWAYS,
        "sideways move",
        SeriesStyle.markers(Colours.ORANGE, Marker.SQUARE));
    mark(
        series, run, Kind.RESTART, "restart", SeriesStyle.markers(Colours.RED, Marker.TRIANGLE_UP));
    // An unseen point keeps cost 0 and step 1 on the axes, so a stuck run ends visibly short.
    series.add(
        new Series("", new double[] {1}, new double[] {0}, SeriesStyle.line(Colours.BLACK, 0)));
    LinePlot plot = new LinePlot(series);
    frame = plot.frame(ChartSettings.of("step", "cost").sized(width, height));
    scene = plot.scene(frame);
  }

  public Scene scene() {
    return scene;
  }

  /** The curve with one step pointed out. */
  public Scene scene(int step) {
    return frame.pointingAt(
        scene, step, Double.isFinite(costs[step]) ? costs[step] : Double.MAX_VALUE);
  }

  private void mark(List<Series> series, Run<?> run, Kind kind, String noun, SeriesStyle look) {
    List<Run.Step> steps = run.steps();
    int[] all = IntStream.range(0, costs.length).filter(i -> steps.get(i).kind() == kind).toArray();
    if (all.length == 0) {
      return;
    }
    int count = costs.length <= 4 * MOST_MARKS ? all.length : Math.min(all.length, MOST_MARKS / 2);
    int[] shown =
        IntStream.range(0, count).map(i -> all[(int) ((long) i * all.length / count)]).toArray();
    series.add(
        new Series(
            Text.count(all.length, noun) + (count < all.length ? " (" + count + " marked)" : ""),
            Arrays.stream(shown).asDoubleStream().toArray(),
            Arrays.stream(shown).mapToDouble(i -> costs[i]).toArray(),
            look));
  }
}
