package plyground.path;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A problem whose solution is a path from the start to a goal. Write yours as a record. A state
 * must never change, and equal states must be {@code equals}: use a number, a string, a list or a
 * record.
 *
 * @param <S> the type of the states
 */
public interface PathProblem<S> {
  /** Where every path begins. */
  S start();

  /** Whether a path may end here. */
  boolean isGoal(S state);

  /** The states that are one move away. */
  List<S> successors(S state);

  /** The cost of the move to a successor, which is never negative. */
  default double cost(S from, S to) {
    return 1;
  }

  /** The heuristic h: a guess at the cost from here to a goal, which is never negative. */
  default double estimate(S state) {
    return 0;
  }

  /** How a search breaks ties, unless it is given another rule. */
  default Ties ties() {
    return Ties.LOWEST_ESTIMATE;
  }

  /** Whether it is known without a search that no path exists. */
  default boolean isHopeless() {
    return false;
  }

  /** This problem with another heuristic. */
  default PathProblem<S> withHeuristic(ToDoubleFunction<S> h) {
    return new WithHeuristic<>(this, h);
  }
}
