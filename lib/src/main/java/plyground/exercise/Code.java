package plyground.exercise;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import plyground.problems.earthquake.Earthquake;

/** The shapes of the methods that you write, and ways to experiment with them. */
public final class Code {
  private Code() {}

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

  /** Expectiminimax on Connect Earthquake, plain or pruned. */
  @FunctionalInterface
  public interface EarthquakeSearch {
    /**
     * What a position is worth to X, looking {@code depth} moves ahead. {@code evaluate} guesses
     * the worth of an unfinished position, from −1 to 1.
     */
    double value(Earthquake position, int depth, ToDoubleFunction<Earthquake> evaluate);
  }
}
