package plyground.local;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * Tries random moves. It takes every move that is no worse, and a worse one with a probability that
 * falls with the temperature. Each try costs one evaluation; only a move that is taken is a step.
 *
 * <pre>{@code
 * SimulatedAnnealing.of(Schedule.exponential(1, 0.1, 10_000)).run(problem, random)
 * }</pre>
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 4.1.2. Its time is one evaluation for each try. It needs only the current state; the run
 * also keeps about 30 bytes for each step.
 */
public final class SimulatedAnnealing implements LocalSearch {
  /** Ends a search that has neither a budget nor a schedule that reaches 0. */
  private static final long MOST_TRIES = 10_000_000;

  private final Schedule schedule;
  private final Limits limits;

  private SimulatedAnnealing(Schedule schedule, Limits limits) {
    this.schedule = schedule;
    this.limits = limits;
  }

  /** Anneals until the problem is solved or the schedule reaches 0. */
  public static SimulatedAnnealing of(Schedule schedule) {
    return new SimulatedAnnealing(schedule, Limits.NONE);
  }

  @Override
  public SimulatedAnnealing budget(long evaluations) {
    return new SimulatedAnnealing(schedule, limits.withBudget(evaluations));
  }

  @Override
  public SimulatedAnnealing maxSteps(int steps) {
    return new SimulatedAnnealing(schedule, limits.withSteps(steps, Limits.MOST_STEPS));
  }

  @Override
  public <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random) {
    return runFrom(problem, CheckedProblem.initial(problem, random), random);
  }

  /** Anneals from a given state. */
  public <S, M> Run<S> runFrom(Problem<S, M> problem, S start, RandomGenerator random) {
    return anneal(Walk.from(problem, start, limits), random, null);
  }

  /** The same run as {@link #run}, with its temperature and acceptance rate over time. */
  public <S, M> Cooling<S> recorded(Problem<S, M> problem, RandomGenerator random) {
    var log = new CoolingRecorder();
    var walk = Walk.from(problem, CheckedProblem.initial(problem, random), limits);
    return new Cooling<>(anneal(walk, random, log), log);
  }

  /** Takes a move that is worse by some loss with the probability e^(−loss / temperature). */
  private <S, M> Run<S> anneal(
      Walk<S, M> walk, RandomGenerator random, @Nullable CoolingRecorder log) {
    for (long time = 0; !walk.isSolved(); time++) {
      double temperature = temperatureAt(time);
      if (temperature <= 0) {
        return walk.end(Stop.OUT_OF_STEPS, "Cooled to 0");
      }
      if (!walk.canAffordStep(1)) { // a try costs one evaluation
        return walk.end(Stop.OUT_OF_STEPS);
      }
      if (time == MOST_TRIES && !limits.hasBudget()) {
        return walk.end(Stop.OUT_OF_STEPS, "Out of tries (a budget allows more)");
      }
      M move = walk.problem().randomMove(walk.state(), random);
      if (move == null) {
        return walk.end(Stop.LOCAL_MINIMUM); // this state has no successor
      }
      double cost = walk.costAfter(move);
      double loss = cost - walk.cost();
      boolean isAccepted = loss <= 0 || random.nextDouble() < StrictMath.exp(-loss / temperature);
      if (isAccepted) {
        walk.take(move, cost);
      }
      if (log != null) {
        log.add(temperature, isAccepted, walk.cost());
      }
    }
    return walk.end(Stop.SOLVED);
  }

  private double temperatureAt(long time) {
    return Require.finite("The temperature", schedule.temperature(time));
  }

  @Override
  public String toString() {
    return "Simulated annealing from temperature " + Text.number(schedule.temperature(0)) + limits;
  }
}
