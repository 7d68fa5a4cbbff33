package plyground.local;

import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;

/** Asks a problem for costs, and counts the questions against a budget. */
final class Evaluator<S, M> {
  private static final int POLL_EVERY = 64;

  private final Problem<S, M> problem;
  private final long budget;
  private long used;

  Evaluator(Problem<S, M> problem, long budget) {
    this.problem = problem;
    this.budget = budget;
  }

  double cost(S state) {
    return counted(problem.cost(state));
  }

  double costAfter(S state, M move) {
    return counted(problem.costAfter(state, move));
  }

  boolean canAfford(long evaluations) {
    return evaluations <= budget - used;
  }

  long used() {
    return used;
  }

  private double counted(double cost) {
    if (used++ % POLL_EVERY == 0) {
      Interrupts.check();
    }
    return Require.finite("The cost of a state", cost);
  }
}
