package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.WinLoseOrDraw;

/**
 * A board of Connect k: pieces drop into columns, and k in a line wins. X moves first and is MAX. A
 * move is a column, counted from 1. As an {@code int[][]}, a board has its top row first and holds
 * {@link #X}, {@link #O} and {@link #EMPTY}.
 */
public final class ConnectK implements Position<ConnectK, Integer>, WinLoseOrDraw {
  /** X's piece in an {@code int[][]}. */
  public static final int X = 1;

  /** O's piece in an {@code int[][]}. */
  public static final int O = -1;

  /** An empty cell in an {@code int[][]}. */
  public static final int EMPTY = 0;

  static final int LONGEST_SIDE = 32;

  /** A place on the board. Rows count from 1 at the bottom, and columns from 1 at the left. */
  public record Cell(int row, int column) {}

  private final Grid grid;

  private ConnectK(Grid grid) {
    this.grid = grid;
  }

  /** An empty board of up to 32 × 32. If k fits no line, every game on it is a draw. */
  public static ConnectK empty(int rows, int columns, int k) {
    return new ConnectK(emptyGrid(rows, columns, k));
  }

  static Grid emptyGrid(int rows, int columns, int k) {
    Require.between("The number of rows", rows, 1, LONGEST_SIDE);
    Require.between("The number of columns", columns, 1, LONGEST_SIDE);
    return Grid.empty(rows, columns, Require.atLeast("k", k, 1));
  }

  /**
   * A drawn board, top row first, such as {@code "...../.O.../.XX.."}; lines work as slashes do.
   */
  public static ConnectK of(String drawing, int k) {
    return of(BoardText.cells(drawing), k);
  }

  /**
   * The board with these cells, top row first. One that no game can reach is refused. On a large
   * and crowded board the search for an order of play gives up after 50,000 dead ends, and accepts
   * it.
   */
  public static ConnectK of(int[][] cells, int k) {
    Grid grid = Setup.grid(cells, k);
    Setup.requireReachable(grid);
    return new ConnectK(grid);
  }

  /** The board after some moves: {@code "4453"}, or {@code "10 4 12"} with ten columns or more. */
  public ConnectK after(String moves) {
    ConnectK board = this;
    List<Integer> columns = BoardText.moves(moves, columns());
    for (int i = 0; i < columns.size(); i++) {
      try {
        board = board.play(columns.get(i));
      } catch (BadInputException e) {
        throw new BadInputException(
            "Move " + (i + 1) + " of " + Text.quote(moves) + ": " + e.getMessage());
      }
    }
    return board;
  }

  /** The height of the board. */
  public int rows() {
    return grid.lines.rows;
  }

  /** The width of the board. */
  public int columns() {
    return grid.lines.columns;
  }

  /** How many pieces in a line win. */
  public int k() {
    return grid.lines.k;
  }

  /** A fresh copy of the cells, top row first. */
  public int[][] cells() {
    int[][] cells = new int[rows()][columns()];
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column < columns(); column++) {
        cells[rows() - 1 - row][column] = grid.at(row, column);
      }
    }
    return cells;
  }

  /** How many pieces a column holds. */
  public int height(int column) {
    if (column < 1 || column > columns()) {
      throw new BadInputException(
          Text.format("There is no column %d. Columns count from 1 to %d.", column, columns()));
    }
    return grid.height(column - 1);
  }

  @Override
  public Player toMove() {
    return grid.pieces() % 2 == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public boolean isOver() {
    return grid.isOver();
  }

  /** The columns that are not full, from the left. A finished game has none. */
  @Override
  public List<Integer> moves() {
    if (isOver()) {
      return List.of();
    }
    List<Integer> open = new ArrayList<>(columns());
    for (int column = 0; column < columns(); column++) {
      if (grid.height(column) < rows()) {
        open.add(column + 1);
      }
    }
    return Collections.unmodifiableList(open);
  }

  @Override
  public ConnectK play(Integer column) {
    if (isOver()) {
      throw new BadInputException("This game is over, so no more pieces can be played.");
    }
    if (height(column) == rows()) {
      throw new BadInputException(
          Text.format("Column %d is full. There is room in %s.", column, Text.and(moves())));
    }
    return new ConnectK(grid.with(column - 1, toMove() == Player.MAX));
  }

  /** The board after each move of the player whose turn it is, from the left. */
  public List<ConnectK> successors() {
    return moves().stream().map(this::play).toList();
  }

  /** 1 if X has a line, -1 if O has one, and otherwise 0. */
  @Override
  public double utility() {
    return grid.utility();
  }

  /**
   * The course's evaluation: the scores of X's open runs less those of O's, divided by k × the
   * longest open run × the number of open runs. A finished board evaluates to its utility.
   */
  @Override
  public double estimate() {
    return grid.evaluation();
  }

  /** The estimate with its working, which draws itself. */
  public ConnectEvaluation evaluation() {
    return new ConnectEvaluation(this, grid.openRuns());
  }

  /** The cells of each line that won the game. The last piece can complete more than one. */
  public List<List<Cell>> winningLines() {
    return grid.winningLines();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConnectK board && grid.isSameAs(board.grid);
  }

  @Override
  public int hashCode() {
    return grid.hash();
  }

  /** The board as {@link #of(String, int)} reads it. */
  @Override
  public String toString() {
    return BoardText.of(cells());
  }
}
