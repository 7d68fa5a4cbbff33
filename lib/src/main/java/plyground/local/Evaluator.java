package plyground.local;

import java.util.List;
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

  Problem<S, M> problem() {
    return problem;
  }

  double cost(S state) {
    return counted(problem.cost(state));
  }

  double costAfter(S state, M move) {
    return counted(problem.costAfter(state, CheckedProblem.move(move)));
  }

  double[] costsAfter(S state, List<M> moves) {
    double[] costs = new double[moves.size()];
    for (int start = 0; start < costs.length; start += POLL_EVERY) {
      Interrupts.check(); // not in the inner loop, so that the state need be read only once
      for (int i = start, end = Math.min(costs.length, start + POLL_EVERY); i < end; i++) {
        M move = CheckedProblem.move(moves.get(i));
        costs[i] = Require.finite("The cost of a state", problem.costAfter(state, move));
      }
    }
    used += costs.length;
    return costs;
  }

  boolean canAfford(long evaluations) {
    return evaluations <= budget - used;
  }

  long used() {
    return used;
  }

  private double counted(double cost) {
    Interrupts.check();
    used++;
    return Require.finite("The cost of a state", cost);
  }
}
