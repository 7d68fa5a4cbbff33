package plyground.exercise.internal.sudoku;

import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.problems.sudoku.Sudoku;
import plyground.view.View;

/** Tests and draws what a student's code gives as a sudoku grid. */
final class Grids {
  private Grids() {}

  /** A grid for a puzzle, whether or not it keeps the clues. */
  static View draw(String title, Sudoku puzzle, int @Nullable [][] grid) {
    if (grid == null || !isFull(puzzle, grid)) {
      return ArrayPictures.asText(title, grid);
    }
    Sudoku owner = keepsClues(puzzle, grid) ? puzzle : Sudoku.empty(puzzle.order());
    return View.titled(title, owner.state(grid));
  }

  /** Whether a grid has the puzzle's size, and a digit in every cell. */
  static boolean isFull(Sudoku puzzle, int[][] grid) {
    int size = puzzle.order() * puzzle.order();
    return grid.length == size
        && ArrayPictures.isRectangle(grid, size, digit -> digit >= 1 && digit <= size);
  }

  static boolean keepsClues(Sudoku puzzle, int[][] full) {
    int[][] clues = puzzle.grid();
    for (int row = 0; row < clues.length; row++) {
      for (int column = 0; column < clues.length; column++) {
        if (clues[row][column] != 0 && clues[row][column] != full[row][column]) {
          return false;
        }
      }
    }
    return true;
  }
}
