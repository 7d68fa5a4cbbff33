package plyground.path;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.path.internal.Costs;

/**
 * A heuristic h, judged exactly on every state of a problem. It is <i>admissible</i> if it is never
 * above the true cost to a goal. It is <i>consistent</i> if it is 0 at each goal, and no move
 * lowers it by more than the move costs.
 */
public final class Heuristic<S> {
  private static final int MOST_NAMED = 3;

  /** A move from one state to another. */
  public record Move<S>(S from, S to, double cost) {
    @Override
    public String toString() {
      return from + " → " + to;
    }
  }

  private final PathProblem<S> problem;
  private final StateSpace<S> space;
  private final Map<S, Double> values = new HashMap<>();

  private Heuristic(PathProblem<S> problem, StateSpace<S> space, ToDoubleFunction<S> h) {
    this.problem = problem;
    this.space = space;
    for (S state : space.states) {
      Interrupts.check();
      values.put(state, CheckedProblem.estimate(state, h.applyAsDouble(state)));
    }
  }

  /** A problem's own heuristic, on all of a typed graph, or else on what the start leads to. */
  @SuppressWarnings("unchecked") // the states of a graph are strings
  public static <S> Heuristic<S> of(PathProblem<S> problem) {
    List<S> roots =
        problem instanceof Graph graph
            ? (List<S>) graph.states()
            : List.of(CheckedProblem.start(problem));
    return new Heuristic<>(problem, new StateSpace<>(problem, roots), problem::estimate);
  }

  /** Another heuristic for the same problem. The true costs are not worked out again. */
  public Heuristic<S> with(ToDoubleFunction<S> h) {
    return new Heuristic<>(problem, space, h);
  }

  /** The problem that it is for. */
  public PathProblem<S> problem() {
    return problem;
  }

  /** The states on which it is judged. */
  public List<S> states() {
    return Collections.unmodifiableList(space.states);
  }

  /** The value of h. */
  public double estimate(S state) {
    space.trueCost(state); // refuses an unknown state
    return values.getOrDefault(state, 0.0);
  }

  /** The cost h* of a cheapest path to a goal. It is infinite if there is none. */
  public double trueCost(S state) {
    return space.trueCost(state);
  }

  /** Whether no state is overestimated. */
  public boolean isAdmissible() {
    return overestimated().isEmpty();
  }

  /** The states whose h is above their true cost. */
  public List<S> overestimated() {
    return states().stream().filter(state -> estimate(state) > trueCost(state)).toList();
  }

  /** Whether h is 0 at each goal, and no move is inconsistent. */
  public boolean isConsistent() {
    return goalsAboveZero().isEmpty() && inconsistentMoves().isEmpty();
  }

  /** The moves along which h falls by more than their cost. */
  public List<Move<S>> inconsistentMoves() {
    return space.moves.stream()
        .filter(move -> estimate(move.from) > Costs.sum(move.cost, estimate(move.to)))
        .toList();
  }

  private List<S> goalsAboveZero() {
    return states().stream().filter(state -> problem.isGoal(state) && estimate(state) > 0).toList();
  }

  /** Whether it is at least as high as the other in every state. */
  public boolean dominates(Heuristic<S> other) {
    return statesBelow(other).isEmpty();
  }

  /** The states in which it is lower than the other. */
  public List<S> statesBelow(Heuristic<S> other) {
    if (!values.keySet().equals(other.values.keySet())) {
      throw new BadInputException(
          "These heuristics are for different states, so they cannot be compared.");
    }
    return states().stream().filter(state -> estimate(state) < other.estimate(state)).toList();
  }

  /** The values of one state's h for which the heuristic is admissible. The others stay. */
  public NumberSet admissibleValues(S state) {
    double most = trueCost(state);
    return overestimated().stream().allMatch(state::equals) ? between(0, most) : none();
  }

  /** The values of one state's h for which the heuristic is consistent. The others stay. */
  public NumberSet consistentValues(S state) {
    double least = 0;
    double most = trueCost(state) == 0 && problem.isGoal(state) ? 0 : Double.POSITIVE_INFINITY;
    for (Move<S> move : space.moves) {
      if (move.to.equals(state) && !move.from.equals(state)) {
        least = Math.max(least, Costs.sum(estimate(move.from), -move.cost));
      } else if (move.from.equals(state) && !move.to.equals(state)) {
        most = Math.min(most, Costs.sum(estimate(move.to), move.cost));
      }
    }
    boolean isRestSound =
        goalsAboveZero().stream().allMatch(state::equals)
            && inconsistentMoves().stream()
                .allMatch(move -> move.from.equals(state) || move.to.equals(state));
    return isRestSound ? between(least, most) : none();
  }

  private static NumberSet between(double least, double most) {
    Fraction high = Double.isFinite(most) ? Costs.exact(most) : Fraction.INFINITY;
    return NumberSet.of("h", List.of(new Interval(Costs.exact(least), true, high, true)));
  }

  private static NumberSet none() {
    return NumberSet.of("h", List.of());
  }

  /** Whether it is admissible and consistent, with the first faults. */
  @Override
  public String toString() {
    List<String> tooHigh =
        overestimated().stream()
            .map(
                state ->
                    Text.format(
                        "%s (%s > %s)",
                        state, Costs.text(estimate(state)), Costs.text(trueCost(state))))
            .toList();
    List<String> steep =
        inconsistentMoves().stream()
            .map(
                move ->
                    Text.format(
                        "%s (%s > %s + %s)",
                        move,
                        Costs.text(estimate(move.from)),
                        Costs.text(move.cost),
                        Costs.text(estimate(move.to))))
            .toList();
    String admissible =
        tooHigh.isEmpty()
            ? "The heuristic is admissible."
            : "The heuristic is not admissible: h is above the true cost at "
                + Text.and(tooHigh, MOST_NAMED)
                + ".";
    if (!steep.isEmpty()) {
      return admissible
          + " It is not consistent: h falls by more than the cost along "
          + Text.and(steep, MOST_NAMED)
          + ".";
    }
    return admissible
        + (isConsistent() ? " It is consistent." : " It is not consistent: h must be 0 at a goal.");
  }
}
