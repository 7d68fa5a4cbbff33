package plyground.exercise.internal.earthquake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import plyground.core.internal.Interrupts;
import plyground.exercise.internal.credit.Mistake;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** Expectiminimax on Connect Earthquake, as it runs when written with some slips, or with none. */
public record EarthquakeModel(
    List<Mistake> slips, Habits habits, ToDoubleFunction<Earthquake> evaluate) {
  /**
   * Ways of writing the search that are all right. The last two change a value only if the pruning
   * is unsound.
   *
   * @param rollsAtLimit whether the die is rolled before evaluating at the depth limit
   * @param staysInWindow whether a player's node returns α or β for a value beyond them
   */
  record Habits(boolean rollsAtLimit, boolean staysInWindow, boolean sorts) {
    static final Habits USUAL = new Habits(false, false, false);

    static List<Habits> thatMatterFor(List<Mistake> slips) {
      int count = slips.contains(EarthquakeMistakes.WINDOW_THROUGH_CHANCE) ? 8 : 2;
      List<Habits> all = new ArrayList<>();
      for (int bits = 0; bits < count; bits++) {
        all.add(new Habits((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0));
      }
      return all;
    }
  }

  public static EarthquakeModel correct(ToDoubleFunction<Earthquake> evaluate) {
    return new EarthquakeModel(List.of(), Habits.USUAL, evaluate);
  }

  public double value(Earthquake position, int depth) {
    return value(position, depth, -1, 1);
  }

  private double value(Earthquake position, int depth, double alpha, double beta) {
    Interrupts.check();
    boolean isAtLimit = depth <= (has(EarthquakeMistakes.ONE_TOO_DEEP) ? -1 : 0);
    if (position.isOver()) {
      boolean guesses =
          has(EarthquakeMistakes.EVALUATES_FINISHED)
              || (isAtLimit && has(EarthquakeMistakes.EVALUATES_FIRST));
      return guesses ? evaluate.applyAsDouble(position) : position.utility();
    }
    boolean isChance = position.toMove() == Player.CHANCE;
    if (isAtLimit && !(isChance && habits.rollsAtLimit())) {
      return evaluate.applyAsDouble(position);
    }
    return isChance
        ? chanceValue(position, depth, alpha, beta)
        : playerValue(position, depth, alpha, beta);
  }

  /** Sound pruning changes no value, so the model prunes only if it is to do so unsoundly. */
  private double playerValue(Earthquake position, int depth, double alpha, double beta) {
    boolean isX = position.toMove() == Player.MAX;
    boolean isMax =
        isX ? !has(EarthquakeMistakes.MAX_MINIMISES) : has(EarthquakeMistakes.MIN_MAXIMISES);
    double best = startingValue(isMax, alpha, beta);
    for (Earthquake next : children(position, isMax)) {
      double v = value(next, depth - 1, alpha, beta);
      best = isMax ? Math.max(best, v) : Math.min(best, v);
      alpha = isMax ? Math.max(alpha, v) : alpha;
      beta = isMax ? beta : Math.min(beta, v);
      if (alpha >= beta && has(EarthquakeMistakes.WINDOW_THROUGH_CHANCE)) {
        break;
      }
    }
    return best;
  }

  private double startingValue(boolean isMax, double alpha, double beta) {
    if (has(EarthquakeMistakes.STARTS_AT_ZERO)
        || (isMax && has(EarthquakeMistakes.MAX_STARTS_AT_ZERO))) {
      return 0;
    }
    if (habits.staysInWindow()) {
      return isMax ? alpha : beta;
    }
    return isMax ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
  }

  private List<Earthquake> children(Earthquake position, boolean isMax) {
    List<Earthquake> children = new ArrayList<>();
    position.moves().forEach(move -> children.add(position.play(move)));
    if (habits.sorts()) {
      Comparator<Earthquake> rising = Comparator.comparingDouble(evaluate);
      children.sort(isMax ? rising.reversed() : rising);
    }
    return children;
  }

  private double chanceValue(Earthquake position, int depth, double alpha, double beta) {
    int below = has(EarthquakeMistakes.CHANCE_USES_DEPTH) ? depth - 1 : depth;
    double sum = 0;
    double total = 0;
    double calm = 0;
    double quake = 0;
    for (Move outcome : position.moves()) {
      double v = value(position.play(outcome), below, alpha, beta);
      sum += position.weight(outcome) * v;
      total += position.weight(outcome);
      calm = outcome == Move.CALM ? v : calm;
      quake = outcome == Move.QUAKE ? v : quake;
    }
    double mean = sum / total;
    for (Mistake slip : slips) {
      mean =
          Map.of(
                  EarthquakeMistakes.UNWEIGHTED,
                  (calm + quake) / 2,
                  EarthquakeMistakes.WEIGHTS_SWAPPED,
                  calm + quake - mean,
                  EarthquakeMistakes.NOT_DIVIDED,
                  mean * total,
                  EarthquakeMistakes.DIVIDED_BY_COUNT,
                  mean * total / 2,
                  EarthquakeMistakes.DIVIDED_TWICE,
                  mean / 2,
                  EarthquakeMistakes.WORTH_NOTHING,
                  0.0,
                  EarthquakeMistakes.NO_QUAKE,
                  calm,
                  EarthquakeMistakes.CHANCE_AS_MIN,
                  Math.min(calm, quake),
                  EarthquakeMistakes.CHANCE_AS_MAX,
                  Math.max(calm, quake))
              .getOrDefault(slip, mean);
    }
    return mean;
  }

  private boolean has(Mistake slip) {
    return slips.contains(slip);
  }
}
