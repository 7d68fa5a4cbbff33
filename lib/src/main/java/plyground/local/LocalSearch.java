package plyground.local;

import java.util.random.RandomGenerator;

/**
 * An algorithm with its settings. It is immutable, so that one search serves any number of runs, on
 * any problem and any thread; a method that changes a setting returns a new search.
 */
public interface LocalSearch {
  /** Searches from the problem's random initial states. */
  <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random);

  /**
   * This search, allowed to ask for the cost of at most so many states, the first included. Equal
   * budgets make different algorithms comparable.
   */
  LocalSearch budget(long evaluations);

  /** This search, stopping after so many steps: moves, restarts, rounds or generations. */
  LocalSearch maxSteps(int steps);
}
