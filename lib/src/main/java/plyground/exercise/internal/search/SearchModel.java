package plyground.exercise.internal.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.exercise.internal.credit.Mistake;
import plyground.game.Player;
import plyground.game.Position;

/** Expectiminimax on any game, as it runs when written with some slips, or with none. */
public record SearchModel<P extends Position<P, M>, M>(
    List<Mistake> slips, Habits habits, ToDoubleFunction<P> evaluate) {
  /** The order in which a player's moves are tried. */
  enum Order {
    AS_LISTED,
    REVERSED,
    BEST_FIRST
  }

  /**
   * Ways of writing the search that are all right. Only the first changes a value, unless the
   * pruning is unsound.
   *
   * @param rollsAtLimit whether chance still acts before a position at the depth limit is evaluated
   * @param staysInWindow whether a player's node returns α or β for a value beyond them
   */
  record Habits(boolean rollsAtLimit, boolean prunes, boolean staysInWindow, Order order) {
    static final Habits USUAL = new Habits(false, false, false, Order.AS_LISTED);
    static final Habits ROLLING = new Habits(true, false, false, Order.AS_LISTED);

    static List<Habits> thatMatterFor(List<Mistake> slips) {
      if (!slips.contains(SearchMistakes.WINDOW_THROUGH_CHANCE)) {
        return List.of(USUAL, ROLLING);
      }
      List<Habits> all = new ArrayList<>();
      for (Order order : Order.values()) {
        for (int bits = 0; bits < 4; bits++) {
          all.add(new Habits((bits & 1) != 0, true, (bits & 2) != 0, order));
        }
      }
      return all;
    }
  }

  /** What a search hands down to a position. */
  private record Above(double alpha, double beta, @Nullable Player lastMover) {
    Above opened() {
      return new Above(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, lastMover);
    }
  }

  public static <P extends Position<P, M>, M> SearchModel<P, M> correct(
      ToDoubleFunction<P> evaluate) {
    return new SearchModel<>(List.of(), Habits.USUAL, evaluate);
  }

  public double value(P position, int depth) {
    return value(position, depth, new Above(0, 0, null).opened());
  }

  private double value(P position, int depth, Above above) {
    Interrupts.check();
    int limit = has(SearchMistakes.ONE_TOO_DEEP) ? -1 : has(SearchMistakes.ONE_TOO_SHALLOW) ? 1 : 0;
    if (position.isOver()) {
      boolean guesses =
          has(SearchMistakes.EVALUATES_FINISHED)
              || (depth <= limit && has(SearchMistakes.EVALUATES_FIRST));
      return guesses ? evaluate.applyAsDouble(position) : position.utility();
    }
    boolean isChance = position.toMove() == Player.CHANCE;
    if (depth <= limit && !(isChance && habits.rollsAtLimit())) {
      return evaluate.applyAsDouble(position);
    }
    return isChance ? chanceValue(position, depth, above) : playerValue(position, depth, above);
  }

  private double playerValue(P position, int depth, Above above) {
    Player mover = moverAt(position, above.lastMover);
    boolean isMax =
        mover == Player.MAX
            ? !has(SearchMistakes.MAX_MINIMISES)
            : has(SearchMistakes.MIN_MAXIMISES);
    double alpha = above.alpha;
    double beta = above.beta;
    double best = startingValue(isMax, above);
    for (P next : children(position, isMax)) {
      double v = value(next, depth - 1, new Above(alpha, beta, mover));
      best = isMax ? Math.max(best, v) : Math.min(best, v);
      alpha = isMax ? Math.max(alpha, v) : alpha;
      beta = isMax ? beta : Math.min(beta, v);
      if ((alpha >= beta && habits.prunes()) || has(SearchMistakes.FIRST_MOVE_ONLY)) {
        break;
      }
    }
    return best;
  }

  private Player moverAt(P position, @Nullable Player lastMover) {
    if (lastMover == null) {
      return has(SearchMistakes.ROOT_IS_MAX) ? Player.MAX : position.toMove();
    }
    return has(SearchMistakes.ALTERNATES) || has(SearchMistakes.ROOT_IS_MAX)
        ? lastMover.opponent()
        : position.toMove();
  }

  private double startingValue(boolean isMax, Above above) {
    if (has(SearchMistakes.STARTS_AT_ZERO) || (isMax && has(SearchMistakes.MAX_STARTS_AT_ZERO))) {
      return 0;
    }
    Above window = habits.staysInWindow() ? above : above.opened();
    return isMax ? window.alpha : window.beta;
  }

  private List<P> children(P position, boolean isMax) {
    List<P> children = new ArrayList<>();
    position.moves().forEach(move -> children.add(position.play(move)));
    if (habits.order() == Order.BEST_FIRST) {
      Comparator<P> rising = Comparator.comparingDouble(evaluate);
      children.sort(isMax ? rising.reversed() : rising);
    } else if (habits.order() == Order.REVERSED) {
      Collections.reverse(children);
    }
    return children;
  }

  private double chanceValue(P position, int depth, Above above) {
    int below = has(SearchMistakes.CHANCE_USES_DEPTH) ? depth - 1 : depth;
    Above window = has(SearchMistakes.WINDOW_THROUGH_CHANCE) ? above : above.opened();
    List<M> outcomes = position.moves();
    int count = outcomes.size();
    DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    double sum = 0;
    double total = 0;
    double likeliest = 0;
    long heaviest = 0;
    for (int i = 0; i < count; i++) {
      double v = value(position.play(outcomes.get(i)), below, window);
      long weight =
          position.weight(outcomes.get(has(SearchMistakes.WEIGHTS_SWAPPED) ? count - 1 - i : i));
      values.accept(v);
      sum += weight * v;
      total += weight;
      likeliest = weight > heaviest ? v : likeliest;
      heaviest = Math.max(heaviest, weight);
    }
    double mean = sum / total;
    for (Mistake slip : slips) {
      mean =
          Map.of(
                  SearchMistakes.UNWEIGHTED,
                  values.getAverage(),
                  SearchMistakes.NOT_DIVIDED,
                  mean * total,
                  SearchMistakes.DIVIDED_BY_COUNT,
                  mean * total / count,
                  SearchMistakes.DIVIDED_TWICE,
                  mean / count,
                  SearchMistakes.WORTH_NOTHING,
                  0.0,
                  SearchMistakes.LIKELIEST_ONLY,
                  likeliest,
                  SearchMistakes.CHANCE_AS_MIN,
                  values.getMin(),
                  SearchMistakes.CHANCE_AS_MAX,
                  values.getMax())
              .getOrDefault(slip, mean);
    }
    return mean;
  }

  private boolean has(Mistake slip) {
    return slips.contains(slip);
  }
}
