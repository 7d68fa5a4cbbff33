package plyground.local;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.Run.Kind;

/**
 * A run in progress: the current state, and the bookkeeping that would clutter an algorithm. Write
 * your own local search on it, and it returns a {@link Run} like any other.
 *
 * <pre>{@code
 * var walk = Walk.from(problem, problem.initial(random), 1000);
 * while (!walk.isSolved() && walk.hasStepsLeft()) {
 *   var move = problem.randomMove(walk.state(), random);
 *   walk.take(move, walk.costAfter(move));
 * }
 * return walk.end(walk.isSolved() ? Stop.SOLVED : Stop.OUT_OF_STEPS);
 * }</pre>
 */
public final class Walk<S, M> {
  /** A problem that breaks its contract shows it early, so only the first moves are checked. */
  private static final int CHECKED_STEPS = 4;

  private static final double TOLERANCE = 1e-6;

  private final Problem<S, M> problem;
  private final Limits limits;
  private final Evaluator<S, M> evaluator;
  private final Trace<S, M> trace;
  private S state;
  private double cost;
  private boolean hasEnded;

  private Walk(Evaluator<S, M> evaluator, Limits limits, S start, double cost) {
    this.problem = evaluator.problem();
    this.limits = limits;
    this.evaluator = evaluator;
    this.trace = new Trace<>(problem);
    this.state = start;
    this.cost = cost;
    trace.add(Kind.START, null, start, cost, evaluator.used());
  }

  /** A walk from a state, which may take up to so many steps. */
  public static <S, M> Walk<S, M> from(Problem<S, M> problem, S start, int maxSteps) {
    return from(problem, start, Limits.NONE.withSteps(maxSteps, Limits.MOST_STEPS));
  }

  static <S, M> Walk<S, M> from(Problem<S, M> problem, S start, Limits limits) {
    var evaluator = new Evaluator<>(problem, limits.evaluations());
    Limits actual = limits.orElse(Limits.MOST_STEPS, Limits.MOST_STEPS);
    return new Walk<>(evaluator, actual, start, evaluator.cost(start));
  }

  /** A walk that follows the best state of a beam or a population. */
  static <S, M> Walk<S, M> from(Population<S, M> first, Limits limits) {
    int best = first.leader();
    return new Walk<>(first.evaluator(), limits, first.state(best), first.cost(best));
  }

  /** The current state. */
  public S state() {
    return state;
  }

  /** The cost of the current state. */
  public double cost() {
    return cost;
  }

  /** Whether the current state is a solution. */
  public boolean isSolved() {
    return problem.isSolved(state);
  }

  /** Whether the walk may take another step. */
  public boolean hasStepsLeft() {
    return !hasEnded && trace.size() <= limits.steps();
  }

  /** The cost of a successor. The run counts this as one evaluation. */
  public double costAfter(M move) {
    return evaluate(move);
  }

  /** Makes a move, whose cost {@link #costAfter} has given. */
  public void take(M move, double newCost) {
    requireStepsLeft();
    step(move, Require.finite("The cost of a state", newCost));
  }

  /**
   * Evaluates some moves and makes the cheapest, even if it is worse. Ties are broken at random.
   */
  public void takeBest(List<M> moves, RandomGenerator random) {
    requireStepsLeft();
    Require.atLeast("The number of moves to choose from", moves.size(), 1);
    take(new Chooser<>(this, Chooser.Rule.STEEPEST, random, false).steepest(moves));
  }

  /** The finished run. The walk takes no step after this. */
  public Run<S> end(Stop stop) {
    if (stop == Stop.SOLVED && !isSolved()) {
      throw new BadInputException(
          "This walk has not reached a solution, so it cannot end with Stop.SOLVED. Ask isSolved() first.");
    }
    return end(stop, reasonFor(stop));
  }

  Run<S> end(Stop stop, String reason) {
    requireUnchanged();
    hasEnded = true;
    return new Run<>(trace, state, stop, reason, evaluator.used());
  }

  /** Whether the limits allow one more step, for which so many costs must be worked out. */
  boolean canAffordStep(long evaluations) {
    return hasStepsLeft() && evaluator.canAfford(evaluations);
  }

  Problem<S, M> problem() {
    return problem;
  }

  List<M> moves() {
    return CheckedProblem.moves(problem, state);
  }

  /** For the library's searches, which leave a null move for {@link CheckedProblem} to explain. */
  double evaluate(M move) {
    return evaluator.costAfter(state, move);
  }

  /** The cost after each move, for one evaluation each. */
  double[] evaluateAll(List<M> moves) {
    return evaluator.costsAfter(state, moves);
  }

  void take(Successor<M> successor) {
    step(successor.move(), successor.cost());
  }

  private void step(M move, double newCost) {
    S next = CheckedProblem.apply(problem, state, move);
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

  void jumpToBestOf(Population<S, M> population) {
    int best = population.leader();
    jumpTo(population.state(best), population.cost(best));
  }

  /** Starts again from a new initial state. */
  void restart(RandomGenerator random) {
    S start = CheckedProblem.initial(problem, random);
    arrive(Kind.RESTART, null, start, evaluator.cost(start));
  }

  private String reasonFor(Stop stop) {
    return switch (stop) {
      case SOLVED -> "Solved";
      case LOCAL_MINIMUM -> "Stuck in a local minimum";
      case OUT_OF_SIDEWAYS_MOVES -> "Out of sideways moves";
      case OUT_OF_RESTARTS -> "Out of restarts";
      case OUT_OF_STEPS ->
          hasStepsLeft() && limits.hasBudget() ? "Out of evaluations" : "Out of steps";
    };
  }

  private void requireStepsLeft() {
    if (!hasStepsLeft()) {
      throw new BadInputException(
          hasEnded
              ? "This walk has ended. Start a new one with Walk.from."
              : "This walk has taken all its steps. Ask hasStepsLeft() before each move.");
    }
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
