package plyground.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import plyground.exercise.internal.connect.ConnectModel;
import plyground.exercise.internal.search.SearchModel;
import plyground.game.Position;
import plyground.local.HillClimbing;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;

/**
 * Right versions of the methods that students write, for the stand-ins of a key. When a part fails,
 * the grader also tries the later parts with these, so that one slip costs once. Marking refuses an
 * answer that calls them itself.
 */
public final class RightCode {
  private RightCode() {}

  /** The digits missing from a full grid's rows, columns and boxes. */
  public static int numErrors(int[][] grid) {
    return Sudoku.errors(grid);
  }

  /** Steepest descent with clue-safe swaps, as a list that the caller may add to. */
  public static List<int[][]> climb(
      int[][] clues, int[][] start, int sideways, RandomGenerator random) {
    Sudoku puzzle = Sudoku.of(clues);
    return HillClimbing.steepest()
        .sideways(sideways)
        .runFrom(puzzle, puzzle.state(start), random)
        .states()
        .stream()
        .map(SudokuState::grid)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The successors of a Connect k board. */
  public static List<int[][]> successors(int[][] board, int player) {
    return ConnectArrays.successors(board, player);
  }

  /** Max-value of Connect k. */
  public static Choice maxValue(
      int[][] board, double alpha, double beta, int depth, int maxDepth, int k) {
    return ConnectModel.correct(maxDepth, k).value(board, true, alpha, beta, depth);
  }

  /** Min-value of Connect k. */
  public static Choice minValue(
      int[][] board, double alpha, double beta, int depth, int maxDepth, int k) {
    return ConnectModel.correct(maxDepth, k).value(board, false, alpha, beta, depth);
  }

  /** Expectiminimax on any game. Without chance, that is minimax. */
  public static <P extends Position<P, M>, M> double expectiminimax(
      P position, int depth, ToDoubleFunction<P> evaluate) {
    return SearchModel.<P, M>correct(evaluate).value(position, depth);
  }
}
