package plyground.local;

import java.util.List;
import java.util.random.RandomGenerator;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.Chooser.Rule;

/**
 * Moves to a better successor until there is none. Better means cheaper here, so it climbs down.
 *
 * <pre>{@code
 * HillClimbing.steepest().sideways(10).restarts(10).run(problem, random)
 * }</pre>
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 4.1.1. With b successors to a state, a step takes up to b evaluations and O(b) memory.
 * The run also keeps about 30 bytes for each step.
 */
public final class HillClimbing implements LocalSearch {
  private final Rule rule;
  private final int sideways;
  private final int restarts;
  private final boolean hasOrderedTies;
  private final Limits limits;

  private HillClimbing(
      Rule rule, int sideways, int restarts, boolean hasOrderedTies, Limits limits) {
    this.rule = rule;
    this.sideways = sideways;
    this.restarts = restarts;
    this.hasOrderedTies = hasOrderedTies;
    this.limits = limits;
  }

  /** Looks at every successor and takes the best, breaking ties at random. */
  public static HillClimbing steepest() {
    return new HillClimbing(Rule.STEEPEST, 0, 0, false, Limits.NONE);
  }

  /** Looks at the successors in random order, and takes the first that is better. */
  public static HillClimbing firstChoice() {
    return new HillClimbing(Rule.FIRST_CHOICE, 0, 0, false, Limits.NONE);
  }

  /** Draws one of the better successors, in proportion to how much better it is. */
  public static HillClimbing stochastic() {
    return new HillClimbing(Rule.STOCHASTIC, 0, 0, false, Limits.NONE);
  }

  /** When no successor is better, takes an equal one, at most so many times in a row. */
  public HillClimbing sideways(int most) {
    Require.atLeast("The number of sideways moves", most, 0);
    return new HillClimbing(rule, most, restarts, hasOrderedTies, limits);
  }

  /** When stuck, starts again from a new initial state, at most so many times. */
  public HillClimbing restarts(int most) {
    Require.atLeast("The number of restarts", most, 0);
    return new HillClimbing(rule, sideways, most, hasOrderedTies, limits);
  }

  /** Breaks ties by {@link Problem#tieOrder()} instead of at random. */
  public HillClimbing orderedTies() {
    return new HillClimbing(rule, sideways, restarts, true, limits);
  }

  @Override
  public HillClimbing budget(long evaluations) {
    Limits changed = limits.withBudget(evaluations);
    return new HillClimbing(rule, sideways, restarts, hasOrderedTies, changed);
  }

  @Override
  public HillClimbing maxSteps(int steps) {
    Limits changed = limits.withSteps(steps, Limits.MOST_STEPS);
    return new HillClimbing(rule, sideways, restarts, hasOrderedTies, changed);
  }

  @Override
  public <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random) {
    return runFrom(problem, CheckedProblem.initial(problem, random), random);
  }

  /** Climbs from a given state. Restarts begin at the problem's random initial states. */
  public <S, M> Run<S> runFrom(Problem<S, M> problem, S start, RandomGenerator random) {
    var walk = Walk.from(problem, start, limits);
    var chooser = new Chooser<>(walk, rule, random, hasOrderedTies);
    return walk.end(climbAndRestart(walk, chooser, random));
  }

  /** Climbs again from new initial states, until one climb finds a solution. */
  private <S, M> Stop climbAndRestart(
      Walk<S, M> walk, Chooser<S, M> chooser, RandomGenerator random) {
    Stop stop = climb(walk, chooser);
    for (int used = 0; used < restarts && isStuck(stop); used++) {
      if (!walk.canAffordStep(1)) {
        return Stop.OUT_OF_STEPS;
      }
      walk.restart(random);
      stop = climb(walk, chooser);
    }
    return restarts > 0 && isStuck(stop) ? Stop.OUT_OF_RESTARTS : stop;
  }

  private static boolean isStuck(Stop stop) {
    return stop == Stop.LOCAL_MINIMUM || stop == Stop.OUT_OF_SIDEWAYS_MOVES;
  }

  /** Moves to the best successor for as long as that lowers the cost, or may go sideways. */
  private <S, M> Stop climb(Walk<S, M> walk, Chooser<S, M> chooser) {
    int sidewaysInARow = 0;
    while (!walk.isSolved()) {
      List<M> moves = walk.moves(); // each move leads from the current state to one successor
      if (moves.isEmpty()) {
        return Stop.LOCAL_MINIMUM;
      }
      Successor<M> best = chooser.choose(moves); // by steepest, firstChoice or stochastic
      if (best == null) {
        return Stop.OUT_OF_STEPS; // a limit on steps or evaluations is reached
      }
      if (best.cost() > walk.cost()) {
        return Stop.LOCAL_MINIMUM;
      }
      sidewaysInARow = best.cost() == walk.cost() ? sidewaysInARow + 1 : 0;
      if (sidewaysInARow > sideways) { // sideways is the most that are allowed in a row
        return sideways == 0 ? Stop.LOCAL_MINIMUM : Stop.OUT_OF_SIDEWAYS_MOVES;
      }
      walk.take(best);
    }
    return Stop.SOLVED;
  }

  @Override
  public String toString() {
    return switch (rule) {
          case STEEPEST -> "Steepest";
          case FIRST_CHOICE -> "First-choice";
          case STOCHASTIC -> "Stochastic";
        }
        + " hill climbing"
        + (sideways == 0 ? "" : ", " + Text.count(sideways, "sideways move"))
        + (restarts == 0 ? "" : ", " + Text.count(restarts, "restart"))
        + (hasOrderedTies ? ", ordered ties" : "")
        + limits;
  }
}
