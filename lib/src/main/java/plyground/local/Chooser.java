package plyground.local;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;

/**
 * The three ways in which a hill climber picks a successor. Given at least one move, each returns a
 * better successor if there is one, else an equal one, else a worse one.
 */
final class Chooser<S, M> {
  enum Rule {
    STEEPEST,
    FIRST_CHOICE,
    STOCHASTIC
  }

  private final Rule rule;
  private final Walk<S, M> walk;
  private final RandomGenerator random;
  private final boolean hasOrderedTies;

  // Reused from step to step, so that looking at a successor allocates nothing.
  private final List<M> tied = new ArrayList<>();
  private int[] order = {};

  Chooser(Walk<S, M> walk, Rule rule, RandomGenerator random, boolean hasOrderedTies) {
    this.rule = rule;
    this.walk = walk;
    this.random = random;
    this.hasOrderedTies = hasOrderedTies;
  }

  /** The successor that the rule picks. Null if the steps or the evaluations run out first. */
  @Nullable Successor<M> choose(List<M> moves) {
    return switch (rule) {
      case STEEPEST -> walk.canAffordStep(moves.size()) ? steepest(moves) : null;
      case STOCHASTIC -> walk.canAffordStep(moves.size()) ? stochastic(moves) : null;
      case FIRST_CHOICE -> firstChoice(moves);
    };
  }

  /** Looks at every successor, and picks one of those with the lowest cost. */
  Successor<M> steepest(List<M> moves) {
    double[] costs = walk.evaluateAll(moves); // the cost of the state after each move
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      if (costs[i] < lowest) {
        lowest = costs[i];
        tied.clear();
      }
      if (costs[i] == lowest) {
        tied.add(moves.get(i));
      }
    }
    return new Successor<>(breakTie(), lowest); // one of the tied moves
  }

  /** The first better successor, looking at them in random order. */
  @Nullable Successor<M> firstChoice(List<M> moves) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      if (!walk.canAffordStep(1)) {
        return null;
      }
      M move = moves.get(shuffled(i, moves.size()));
      double cost = walk.evaluate(move);
      if (cost < walk.cost()) {
        return new Successor<>(move, cost);
      }
      lowest = keepIfLowest(move, cost, lowest);
    }
    return new Successor<>(breakTie(), lowest); // none is better
  }

  /** Any better successor, with a probability in proportion to how much better it is. */
  Successor<M> stochastic(List<M> moves) {
    double lowest = Double.POSITIVE_INFINITY;
    double totalGain = 0;
    M drawn = null;
    double drawnCost = 0;
    for (M move : moves) {
      double cost = walk.evaluate(move);
      double gain = walk.cost() - cost;
      lowest = keepIfLowest(move, cost, lowest);
      if (gain > 0) {
        totalGain += gain;
        if (random.nextDouble() * totalGain <= gain) { // a weighted draw in a single pass
          drawn = move;
          drawnCost = cost;
        }
      }
    }
    return drawn != null ? new Successor<>(drawn, drawnCost) : new Successor<>(breakTie(), lowest);
  }

  /** Keeps {@code tied} as the moves of the lowest cost so far, and returns that cost. */
  private double keepIfLowest(M move, double cost, double lowest) {
    if (cost > lowest) {
      return lowest;
    }
    if (cost < lowest) {
      tied.clear();
    }
    tied.add(move);
    return cost;
  }

  private M breakTie() {
    if (tied.size() == 1) {
      return tied.get(0);
    }
    if (!hasOrderedTies) {
      return tied.get(random.nextInt(tied.size()));
    }
    Problem<S, M> problem = walk.problem();
    M first = tied.get(0);
    S firstState = problem.apply(walk.state(), first);
    for (M move : tied.subList(1, tied.size())) {
      Interrupts.check();
      S state = problem.apply(walk.state(), move);
      if (problem.tieOrder().compare(state, firstState) < 0) {
        first = move;
        firstState = state;
      }
    }
    return first;
  }

  /** Place {@code i} of a Fisher-Yates shuffle of the numbers below {@code count}. */
  private int shuffled(int i, int count) {
    if (order.length != count) {
      order = IntStream.range(0, count).toArray();
    }
    int j = i + random.nextInt(count - i);
    int drawn = order[j];
    order[j] = order[i];
    order[i] = drawn;
    return drawn;
  }
}
