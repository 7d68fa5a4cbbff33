package plyground.local;

import java.util.List;
import java.util.random.RandomGenerator;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * Moves to a better successor until there is none. Better means cheaper here, so it climbs down.
 *
 * <pre>{@code
 * HillClimbing.steepest().sideways(10).restarts(10).run(problem, random)
 * }</pre>
 */
public final class HillClimbing implements LocalSearch {
  private enum Rule {
    STEEPEST,
    FIRST_CHOICE,
    STOCHASTIC
  }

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
    return runFrom(problem, Contract.initial(problem, random), random);
  }

  /** Climbs from a given state. Restarts begin at the problem's random initial states. */
  public <S, M> Run<S> runFrom(Problem<S, M> problem, S start, RandomGenerator random) {
    var walk = new Walk<>(problem, limits.orElse(Limits.MOST_STEPS, Limits.MOST_STEPS), start);
    var chooser = new Chooser<>(walk, Require.given("The generator", random), hasOrderedTies);
    for (int restartsUsed = 0; ; restartsUsed++) {
      Stop stop = climb(walk, chooser);
      if (stop == Stop.SOLVED || stop == Stop.OUT_OF_STEPS || restarts == 0) {
        return walk.end(stop);
      }
      if (restartsUsed == restarts) {
        return walk.end(Stop.OUT_OF_RESTARTS);
      }
      if (!walk.canAfford(1)) {
        return walk.end(Stop.OUT_OF_STEPS);
      }
      walk.restart(Contract.initial(problem, random));
    }
  }

  private <S, M> Stop climb(Walk<S, M> walk, Chooser<S, M> chooser) {
    int sidewaysInARow = 0;
    while (!walk.isSolved()) {
      List<M> moves = walk.moves();
      if (moves.isEmpty()) {
        return Stop.LOCAL_MINIMUM;
      }
      Successor<M> next =
          switch (rule) {
            case STEEPEST -> chooser.steepest(moves);
            case FIRST_CHOICE -> chooser.firstChoice(moves);
            case STOCHASTIC -> chooser.stochastic(moves);
          };
      if (next == null) {
        return Stop.OUT_OF_STEPS;
      } else if (next.cost() < walk.cost()) {
        sidewaysInARow = 0;
      } else if (next.cost() > walk.cost() || sideways == 0) {
        return Stop.LOCAL_MINIMUM;
      } else if (sidewaysInARow++ == sideways) {
        return Stop.OUT_OF_SIDEWAYS_MOVES;
      }
      walk.take(next.move(), next.cost());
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
