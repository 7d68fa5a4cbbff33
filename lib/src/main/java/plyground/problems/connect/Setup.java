package plyground.problems.connect;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.problems.connect.ConnectK.Cell;

/** Builds a board from its cells, and says why if no game can lead to it. */
final class Setup {
  /** After so many dead ends, a board gets the benefit of the doubt. */
  private static final int MOST_DEAD_ENDS = 50_000;

  private final Grid grid;
  private final int[] heights;
  private final Set<String> deadEnds = new HashSet<>();

  private Setup(Grid grid) {
    this.grid = grid;
    heights = new int[grid.lines.columns];
    Arrays.setAll(heights, grid::height);
  }

  /** Any rectangle of pieces that do not float, whoever played them and in whatever order. */
  static Grid grid(int[][] cells, int k) {
    requireRectangle(cells);
    Grid grid = ConnectK.emptyGrid(cells.length, cells[0].length, k);
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[0].length; column++) {
        int piece = cells[cells.length - 1 - row][column];
        if (piece < ConnectK.O || piece > ConnectK.X) {
          throw new BadInputException(
              Text.format(
                  "cells[%d][%d] is %d. Use 1 for X, -1 for O and 0 for an empty cell.",
                  cells.length - 1 - row, column, piece));
        }
        if (piece != ConnectK.EMPTY) {
          if (grid.height(column) < row) {
            throw new BadInputException(
                Text.format(
                    "A piece floats over an empty cell in column %d. Pieces drop to the bottom,"
                        + " and the top row comes first.",
                    column + 1));
          }
          grid = grid.with(column, piece == ConnectK.X);
        }
      }
    }
    return grid;
  }

  private static void requireRectangle(int[][] cells) {
    if (cells == null || cells.length == 0) {
      throw new BadInputException("A board needs at least one row.");
    }
    for (int row = 0; row < cells.length; row++) {
      if (cells[row] == null) {
        throw new BadInputException(Text.format("Row %d from the top is null.", row + 1));
      }
      if (cells[row].length != cells[0].length) {
        throw new BadInputException(
            Text.format(
                "Row %d from the top has %s, but the top row has %d. Make all rows equally long.",
                row + 1, Text.count(cells[row].length, "cell"), cells[0].length));
      }
    }
  }

  static void requireReachable(Grid grid) {
    int lead = 0;
    for (int column = 0; column < grid.lines.columns; column++) {
      for (int row = 0; row < grid.height(column); row++) {
        lead += grid.at(row, column);
      }
    }
    if (lead != 0 && lead != 1) {
      throw new BadInputException(
          Text.format(
              "X has %s and O has %d. X moves first, so X must have as many as O, or one more.",
              Text.count((grid.pieces() + lead) / 2, "piece"), (grid.pieces() - lead) / 2));
    }
    if (grid.hasLine(true) && grid.hasLine(false)) {
      throw new BadInputException("Both X and O have a line, but the game ends at the first.");
    }
    if (grid.hasLine(lead == 0)) {
      throw new BadInputException(
          Text.format(
              "%s has a line, but %s moved after that. The game ends at the first line.",
              lead == 0 ? "X" : "O", lead == 0 ? "O" : "X"));
    }
    new Setup(grid).requireHistory();
  }

  /** The last piece must lie on top of a column, and no line may be left once it is taken back. */
  private void requireHistory() {
    List<List<Cell>> lines = grid.winningLines();
    boolean hasLastPiece = lines.isEmpty();
    for (int column = 0; column < heights.length; column++) {
      Cell top = new Cell(heights[column], column + 1);
      if (lines.stream().allMatch(line -> breaks(top, line))) {
        hasLastPiece = true;
        if (grid.pieces() == 0 || canTakeBack(column, grid.pieces())) {
          return;
        }
      }
    }
    throw new BadInputException(
        hasLastPiece
            ? "No game leads to this board: X and O cannot have stacked these pieces by taking"
                + " turns, X first."
            : "No game leads to this board: it was already won before its last piece was played.");
  }

  private boolean breaks(Cell cell, List<Cell> line) {
    int place = line.indexOf(cell);
    return place >= 0 && place < grid.lines.k && line.size() - place <= grid.lines.k;
  }

  /** Whether the last of so many pieces can be the top of this column, with a game before it. */
  private boolean canTakeBack(int column, int pieces) {
    int mover = pieces % 2 == 1 ? ConnectK.X : ConnectK.O;
    if (heights[column] == 0 || grid.at(heights[column] - 1, column) != mover) {
      return false;
    }
    Interrupts.check();
    heights[column]--;
    StringBuilder shape = new StringBuilder();
    Arrays.stream(heights).forEach(shape::appendCodePoint);
    boolean possible = pieces == 1 || deadEnds.size() >= MOST_DEAD_ENDS;
    if (!possible && !deadEnds.contains(shape.toString())) {
      for (int earlier = 0; earlier < heights.length && !possible; earlier++) {
        possible = canTakeBack(earlier, pieces - 1);
      }
      deadEnds.add(shape.toString());
    }
    heights[column]++;
    return possible;
  }
}
