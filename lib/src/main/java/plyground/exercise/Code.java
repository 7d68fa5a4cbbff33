package plyground.exercise;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Agent;
import plyground.constraint.Csp;
import plyground.game.Player;
import plyground.path.PathProblem;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;

/** The shapes of the methods that you write, and ways to experiment with them. */
public final class Code {
  private Code() {}

  /**
   * An agent that plays Connect k by your max-value and min-value. It counts a node for each call
   * of {@code ConnectArrays.isTerminal}.
   */
  public static Agent<ConnectK> agent(
      ConnectSearch maxValue, ConnectSearch minValue, int maxDepth) {
    return StudentAgents.connect(
        board ->
            (board.toMove() == Player.MAX ? maxValue : minValue)
                .search(
                    board.cells(),
                    Double.NEGATIVE_INFINITY,
                    Double.POSITIVE_INFINITY,
                    0,
                    maxDepth,
                    board.k()),
        maxDepth);
  }

  /**
   * An agent that plays the first slot that your search values best, by the built-in estimate. It
   * sees only your evaluations, so it counts leaves and no nodes.
   */
  public static Agent<Earthquake> agent(GameSearch<Earthquake> search, int depth) {
    return StudentAgents.earthquake(search::value, depth);
  }

  /** Hill climbing on a sudoku. */
  @FunctionalInterface
  public interface Climber {
    /** The state at every iteration, from {@code start} to the final one. */
    List<int[][]> climb(int[][] puzzle, int[][] start, RandomGenerator random);
  }

  /** Hill climbing that takes at most so many sideways moves in a row. */
  @FunctionalInterface
  public interface SidewaysClimber {
    /** The state at every iteration, from {@code start} to the final one. */
    List<int[][]> climb(int[][] puzzle, int[][] start, int sideways, RandomGenerator random);
  }

  /** Hill climbing with sideways moves that starts afresh at most so many times. */
  @FunctionalInterface
  public interface RestartingClimber {
    /** The state at every iteration of every try, from {@code start} to the final one. */
    List<int[][]> climb(
        int[][] puzzle, int[][] start, int sideways, int restarts, RandomGenerator random);
  }

  /** Max-value or min-value of Connect k. */
  @FunctionalInterface
  public interface ConnectSearch {
    /** The value and best successor of a board that lies {@code depth} moves below the root. */
    Choice search(int[][] board, double alpha, double beta, int depth, int maxDepth, int k);
  }

  /** A whole game of Connect k between two alpha-beta searches. */
  @FunctionalInterface
  public interface SelfPlay {
    /** The final board of a game that starts from the empty one. */
    int[][] play(int rows, int columns, int k, int depthX, int depthO);
  }

  /** Minimax, alpha-beta or expectiminimax, on a game whose positions are of type {@code P}. */
  @FunctionalInterface
  public interface GameSearch<P> {
    /**
     * What a position is worth to MAX, looking {@code depth} moves ahead. {@code evaluate} guesses
     * the worth of an unfinished position.
     */
    double value(P position, int depth, ToDoubleFunction<P> evaluate);
  }

  /** The step of AC-3 that makes one arc consistent. */
  @FunctionalInterface
  public interface Reviser {
    /** Removes x's values that have no partner among y's, and says whether it removed any. */
    boolean revise(Csp csp, Map<String, List<Object>> domains, String x, String y);
  }

  /** Backtracking search. */
  @FunctionalInterface
  public interface Backtracker {
    /** A solution that extends the assignment, or null if there is none. */
    @Nullable Map<String, Object> backtrack(Csp csp, Map<String, Object> assignment);
  }

  /** A search that you have written. */
  @FunctionalInterface
  public interface Searcher {
    /** The states from the start to a goal. If there is no path, an empty list or null. */
    @Nullable List<String> search(PathProblem<String> problem);
  }
}
