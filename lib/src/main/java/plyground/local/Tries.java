package plyground.local;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Annealing's random tries: it draws them within the run's limits, and may log them. */
final class Tries<S, M> {
  /** Ends a search that has neither a budget nor a schedule that reaches 0. */
  private static final long MOST_WITHOUT_BUDGET = 10_000_000;

  private final Walk<S, M> walk;
  private final RandomGenerator random;
  private final @Nullable CoolingRecorder log;
  private long left;

  Tries(Walk<S, M> walk, Limits limits, RandomGenerator random, @Nullable CoolingRecorder log) {
    this.walk = walk;
    this.random = random;
    this.log = log;
    this.left = limits.hasBudget() ? Long.MAX_VALUE : MOST_WITHOUT_BUDGET;
  }

  /** One move from the current state. If there is none, or no try is left, the run ends. */
  M randomMove() {
    walk.requireRoom(1);
    if (left-- == 0) {
      throw new Halt(Stop.OUT_OF_STEPS, "Out of tries (a budget allows more)");
    }
    M move = walk.problem().randomMove(walk.state(), random);
    if (move == null) {
      throw walk.halt(Stop.LOCAL_MINIMUM);
    }
    return move;
  }

  void log(double temperature, boolean isAccepted) {
    if (log != null) {
      log.add(temperature, isAccepted, walk.cost());
    }
  }
}
