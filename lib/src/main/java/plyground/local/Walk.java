package plyground.local;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.local.Run.Kind;

/** A run in progress: the current state, and the bookkeeping that would clutter the algorithms. */
final class Walk<S, M> {
  /** A problem that breaks its contract shows it early, so only the first moves are checked. */
  private static final int CHECKED_STEPS = 4;

  private static final double TOLERANCE = 1e-6;

  private final Problem<S, M> problem;
  private final Limits limits;
  private final Evaluator<S, M> evaluator;
  private final Trace<S, M> trace;
  private S state;
  private double cost;

  Walk(Problem<S, M> problem, Limits limits, S start) {
    this(problem, limits, new Evaluator<>(problem, limits.evaluations()), start);
  }

  private Walk(Problem<S, M> problem, Limits limits, Evaluator<S, M> evaluator, S start) {
    this(problem, limits, evaluator, start, evaluator.cost(start));
  }

  /** A walk from a state that has been evaluated, such as the best of a population. */
  Walk(Problem<S, M> problem, Limits limits, Evaluator<S, M> evaluator, S start, double cost) {
    this.problem = problem;
    this.limits = limits;
    this.evaluator = evaluator;
    this.trace = new Trace<>(problem);
    this.state = start;
    this.cost = cost;
    trace.add(Kind.START, null, start, cost, evaluator.used());
  }

  Problem<S, M> problem() {
    return problem;
  }

  S state() {
    return state;
  }

  double cost() {
    return cost;
  }

  boolean isSolved() {
    return problem.isSolved(state);
  }

  List<M> moves() {
    return Contract.moves(problem, state);
  }

  /** The cost of a successor, for one evaluation. */
  double costAfter(M move) {
    return evaluator.costAfter(state, move);
  }

  /** Fills in the cost of every successor, for one evaluation each, and returns the lowest. */
  double costsAfter(List<M> moves, double[] costs) {
    return evaluator.costsAfter(state, moves, costs);
  }

  /** Whether the limits allow another step that takes so many evaluations. */
  boolean canAfford(long evaluations) {
    return hasStepsLeft() && evaluator.canAfford(evaluations);
  }

  void take(M move, double newCost) {
    S next = Contract.apply(problem, state, move);
    if (trace.size() <= CHECKED_STEPS) {
      requireUnchanged();
      requirePredicted(move, newCost, problem.cost(next));
    }
    arrive(kindOfChange(newCost), move, next, newCost);
  }

  /** Goes to a state by other means than a move: the best of a new beam or generation. */
  void jumpTo(S next, double newCost) {
    arrive(kindOfChange(newCost), null, next, newCost);
  }

  void restart(S start) {
    arrive(Kind.RESTART, null, start, evaluator.cost(start));
  }

  Run<S> end(Stop stop) {
    return end(
        stop,
        switch (stop) {
          case SOLVED -> "Solved";
          case LOCAL_MINIMUM -> "Stuck in a local minimum";
          case OUT_OF_SIDEWAYS_MOVES -> "Out of sideways moves";
          case OUT_OF_RESTARTS -> "Out of restarts";
          case OUT_OF_STEPS -> hasStepsLeft() ? "Out of evaluations" : "Out of steps";
        });
  }

  Run<S> end(Stop stop, String reason) {
    requireUnchanged();
    return new Run<>(trace, state, stop, reason, evaluator.used());
  }

  private boolean hasStepsLeft() {
    return trace.size() <= limits.steps();
  }

  private Kind kindOfChange(double newCost) {
    return newCost < cost ? Kind.IMPROVING : newCost > cost ? Kind.WORSENING : Kind.SIDEWAYS;
  }

  private void arrive(Kind kind, @Nullable M move, S next, double newCost) {
    state = next;
    cost = newCost;
    trace.add(kind, move, next, newCost, evaluator.used());
  }

  private void requireUnchanged() {
    double now = problem.cost(state);
    if (differ(cost, now)) {
      throw new BadInputException(
          Text.format(
              "A state's cost was %s and is now %s. Does apply change the state that it is given?"
                  + " It must change a copy, and return that. (And costAfter, if you wrote one,"
                  + " must agree with cost, and neither may be random.)",
              Text.number(cost), Text.number(now)));
    }
  }

  private static void requirePredicted(Object move, double predicted, double actual) {
    if (differ(predicted, actual)) {
      throw new BadInputException(
          Text.format(
              "For the move %s, costAfter says %s, but the state that apply returns costs %s."
                  + " They must agree; without your costAfter they would.",
              Text.quote(String.valueOf(move)), Text.number(predicted), Text.number(actual)));
    }
  }

  private static boolean differ(double a, double b) {
    return !(Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a)));
  }
}
