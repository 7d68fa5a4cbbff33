package plyground.local;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Something to minimise by small changes. Write the first four methods, and every local search
 * works on it. States are values: a move makes a new state and leaves the old one as it was.
 *
 * @param <S> a complete state, such as a board with all its queens
 * @param <M> a small change to a state; its {@code toString()} is its label
 */
public interface Problem<S, M> {
  /** A state to start or restart from. */
  S initial(RandomGenerator random);

  /** How bad a state is: lower is better. */
  double cost(S state);

  /** The moves that lead to a state's successors, in a stable order. There may be none. */
  List<M> moves(S state);

  /** The new state that a move leads to. */
  S apply(S state, M move);

  /** The cost of a successor. Searches spend their time here, so override it for speed. */
  default double costAfter(S state, M move) {
    return cost(CheckedProblem.apply(this, state, move));
  }

  /** Whether a search may stop here. Unless overridden, that is at a cost of exactly 0. */
  default boolean isSolved(S state) {
    return cost(state) == 0;
  }

  /** One of the moves, each equally likely, or null if there are none. Override it for speed. */
  default @Nullable M randomMove(S state, RandomGenerator random) {
    List<M> moves = CheckedProblem.moves(this, state);
    return moves.isEmpty() ? null : CheckedProblem.move(moves.get(random.nextInt(moves.size())));
  }

  /**
   * Which of two states of equal cost comes first, for searches that break ties by order. Unless
   * overridden, the one whose move is listed first.
   */
  default Comparator<S> tieOrder() {
    return Comparator.comparingInt(state -> 0);
  }
}
