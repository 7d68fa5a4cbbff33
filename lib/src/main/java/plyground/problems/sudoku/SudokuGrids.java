package plyground.problems.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.problems.internal.BoardObserver;
import plyground.problems.internal.BoardObserver.Event;
import plyground.problems.sudoku.internal.Geometry;

/**
 * Building blocks for your own sudoku search, on plain arrays: {@code grid[row][column]} is a
 * digit, or 0 for a blank. None of them changes an array that it is given.
 */
public final class SudokuGrids {
  /** The most cells in one list of successors, which is then about 100 MB. */
  private static final long MOST_CELLS = 20_000_000;

  private SudokuGrids() {}

  /** A puzzle that keeps so many random cells of a solved grid. Order 3 is 9 × 9. */
  public static int[][] generate(int order, int clues, RandomGenerator random) {
    return Sudoku.random(order, clues, random).grid();
  }

  /** A grid as text, one row a line, with 0 for a blank. */
  public static String display(int[][] grid) {
    Geometry layout = Geometry.ofSize(grid.length);
    return layout.text(layout.flatten(grid));
  }

  /** A full grid: the puzzle's clues, and the digits still owed shuffled over its blanks. */
  public static int[][] initialize(int[][] puzzle, RandomGenerator random) {
    return Sudoku.of(puzzle).initial(random).grid();
  }

  /** The grids one clue-safe swap away from a full grid. There may be none. */
  public static List<int[][]> successors(int[][] puzzle, int[][] grid) {
    return successors(clues(puzzle, grid), grid);
  }

  /** The grids one swap away from a full grid, even if a digit lands in sight of an equal clue. */
  public static List<int[][]> anySwapSuccessors(int[][] puzzle, int[][] grid) {
    return successors(clues(puzzle, grid).anySwap(), grid);
  }

  private static Sudoku clues(int[][] puzzle, int[][] grid) {
    if (!hasBlank(puzzle) && hasBlank(grid)) {
      throw new BadInputException(
          "The puzzle, with its blanks, comes first, and the full grid second. Exchange the two.");
    }
    return Sudoku.of(puzzle);
  }

  private static boolean hasBlank(int[][] grid) {
    for (byte digit : Geometry.ofSize(grid.length).flatten(grid)) {
      if (digit == 0) {
        return true;
      }
    }
    return false;
  }

  private static List<int[][]> successors(Sudoku puzzle, int[][] grid) {
    SudokuState state = puzzle.state(grid);
    List<Swap> swaps = puzzle.moves(state);
    if ((long) swaps.size() * puzzle.layout.cells > MOST_CELLS) {
      throw new BadInputException(
          Text.format(
              "This grid has %,d successors, over the limit of %,d for a list of %s arrays. Give"
                  + " more clues, or use Sudoku.of(puzzle).moves(state), which copies no grids.",
              swaps.size(), MOST_CELLS / puzzle.layout.cells, puzzle.layout));
    }
    BoardObserver.tell(swaps.isEmpty() ? Event.FOUND_NO_SUCCESSORS : Event.LISTED_SUCCESSORS, grid);
    List<int[][]> successors = new ArrayList<>(swaps.size());
    swaps.forEach(swap -> successors.add(state.after(swap).grid()));
    return successors;
  }
}
