package plyground.view.internal.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.Roulette;
import plyground.view.internal.chart.Axis;
import plyground.view.internal.chart.Axis.Tick;
import plyground.view.internal.chart.ChartFrame;
import plyground.view.internal.chart.ChartSettings;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/** Annealing's acceptance curve, and the roulette wheel. */
final class ChanceScenes {

  private static final int TIMES_THE_TEMPERATURE = 4;
  private static final double RADIUS = 90;
  private static final double NARROWEST_NAMED = 0.035;
  private static final List<String> WASHES =
      List.of(
          Colours.BLUE_WASH, Colours.PAPER, Colours.ORANGE_WASH, Colours.WASH, Colours.GREEN_WASH);
  private static final int LONGEST_FRACTION = 7;
  private static final TextStyle TEXT = TextStyle.of(14).start();

  private ChanceScenes() {}

  /** The same move at every temperature up to four times the given one, which is marked. */
  static Scene acceptance(Acceptance move) {
    double exponent = move.exponent().doubleValue();
    double temperature = move.temperature().doubleValue();
    List<Tick> across =
        IntStream.rangeClosed(0, TIMES_THE_TEMPERATURE)
            .mapToObj(times -> new Tick(times, Text.shorten(Text.number(times * temperature), 10)))
            .toList();
    List<Tick> up = Stream.of(0.0, 0.5, 1.0).map(p -> new Tick(p, Text.number(p))).toList();
    ChartFrame frame =
        new ChartFrame(
            ChartSettings.of("temperature", "probability of acceptance").sized(460, 230),
            new Axis(0, TIMES_THE_TEMPERATURE, false, across),
            new Axis(0, 1.05, false, up),
            List.of());
    Canvas plot = new Canvas();
    plot.polyline(
        IntStream.rangeClosed(1, 40 * TIMES_THE_TEMPERATURE)
            .mapToDouble(i -> i / 40.0)
            .mapToObj(times -> frame.at(times, StrictMath.exp(exponent / times)))
            .toList(),
        Pen.line(Colours.BLUE, 2.4));
    return frame
        .pointingAt(frame.around(plot, true, false), 1, StrictMath.exp(exponent))
        .captioned(move.toString(), TEXT, 560);
  }

  /** The wheel, clockwise from the top, beside each slice's numbers. */
  static Scene roulette(Roulette wheel) {
    Canvas canvas = new Canvas();
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("", "fitness", "probability", "slice ends at")));
    for (String name : wheel.individuals()) {
      double end = wheel.cumulative(name).doubleValue();
      double share = wheel.probability(name).doubleValue();
      List<Point> slice = new ArrayList<>(share < 1 ? List.of(onWheel(0, 0)) : List.of());
      IntStream.rangeClosed(0, 60).forEach(i -> slice.add(onWheel(end - share * i / 60, 1)));
      canvas.polygon(
          slice,
          Pen.filled(WASHES.get((rows.size() - 1) % WASHES.size())).outlined(Colours.BLACK, 1.2));
      Point middle = onWheel(end - share / 2, 0.74);
      canvas.text(
          middle.x(), middle.y(), share < NARROWEST_NAMED ? "" : name, TextStyle.of(14).bold());
      rows.add(
          List.of(
              name,
              Text.number(wheel.fitness(name).doubleValue()),
              brief(wheel.probability(name)),
              Text.format("%.3f", end)));
    }
    List<Scene> parts = new ArrayList<>(List.of(canvas.scene(2 * RADIUS, 2 * RADIUS)));
    for (int column = 0; column < rows.get(0).size(); column++) {
      int index = column;
      parts.add(
          Scene.text(
              rows.stream().map(row -> row.get(index)).toList(),
              column == 0 ? TextStyle.of(15).bold() : TextStyle.of(15)));
    }
    return Scene.row(22, parts)
        .captioned(
            "Each probability is the fitness divided by the sum of all fitnesses. A random number from 0 to 1 selects the first slice that ends above it.",
            TEXT,
            560);
  }

  /** A probability as a short fraction, or else rounded, but never to 0 or 1. */
  static String brief(Fraction chance) {
    String exact = chance.toString();
    if (exact.length() <= LONGEST_FRACTION) {
      return exact;
    }
    double value = chance.doubleValue();
    return value < 0.01 ? "< 0.01" : value > 0.99 ? "> 0.99" : Text.format("≈ %.2f", value);
  }

  private static Point onWheel(double turn, double outwards) {
    double angle = 2 * Math.PI * turn;
    return new Point(
        RADIUS * (1 + outwards * StrictMath.sin(angle)),
        RADIUS * (1 - outwards * StrictMath.cos(angle)));
  }
}
