package plyground.view.internal.sudoku;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.Sudoku.Cell;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/**
 * Draws a grid. Nothing rests on colour: clues are bold on grey, digits in conflict are circled,
 * and the two cells of a swap have heavy frames.
 */
public final class GridScene {
  /** The side of a cell, from order 2 up. */
  private static final List<Integer> SIDES = List.of(40, 29, 26, 24);

  /** Room for the row and column numbers. */
  private static final double MARGIN = 17;

  private static final double KEY = 13;
  private static final Pen CLUE = Pen.filled("#dde1e7");
  private static final Pen CONFLICT = Pen.filled(Ink.RED_WASH).outlined(Ink.RED, 1.4);
  private static final Type SMALL = Type.of(12).in(Ink.GREY);

  private final Canvas canvas = new Canvas();
  private final int[][] clues;
  private final int order;
  private final int size;
  private final double side;

  public GridScene(Sudoku puzzle) {
    this(puzzle, SIDES.get(puzzle.order() - 2));
  }

  public GridScene(Sudoku puzzle, double side) {
    clues = puzzle.grid();
    order = puzzle.order();
    size = clues.length;
    this.side = side;
  }

  static Scene of(Sudoku puzzle) {
    Scene grid = new GridScene(puzzle).draw(puzzle.grid(), List.of(), List.of());
    return withKey(grid, Scene.text(caption(puzzle), SMALL));
  }

  static Scene of(SudokuState state) {
    return of(state, List.of());
  }

  static Scene of(SudokuState state, Swap swap) {
    return of(state, List.of(swap.first(), swap.second()));
  }

  private static Scene of(SudokuState state, List<Cell> swapped) {
    Scene grid = new GridScene(state.puzzle()).draw(state.grid(), state.conflicts(), swapped);
    Canvas clue = new Canvas();
    clue.box(0, 0, KEY, KEY, CLUE.outlined(Ink.FAINT, 1));
    Canvas conflict = new Canvas();
    conflict.circle(KEY / 2, KEY / 2, KEY / 2, CONFLICT);
    Scene key = Scene.row(10, List.of(keyEntry(clue, "clue"), keyEntry(conflict, "conflict")));
    return withKey(grid, key);
  }

  static String caption(Sudoku puzzle) {
    int size = puzzle.order() * puzzle.order();
    return size + " × " + size + ", " + Text.count(puzzle.clueCount(), "clue");
  }

  static String caption(SudokuState state) {
    return caption(state.puzzle()) + ", " + Text.count(state.errors(), "error");
  }

  private static Scene keyEntry(Canvas symbol, String meaning) {
    return Scene.row(4, List.of(symbol.scene(KEY, KEY), Scene.text(meaning, SMALL)));
  }

  /** Centres the key under the cells, not under the cells and their row numbers. */
  private static Scene withKey(Scene grid, Scene key) {
    Canvas canvas = new Canvas();
    canvas.place(grid, 0, 0);
    canvas.place(key, (grid.width() + MARGIN - key.width()) / 2, grid.height() + 6);
    return canvas.scene(grid.width(), grid.height() + 6 + key.height());
  }

  /** Draws once. A digit of 0 is a blank. */
  public Scene draw(int[][] digits, List<Cell> conflicts, List<Cell> swapped) {
    for (int row = 1; row <= size; row++) {
      for (int column = 1; column <= size; column++) {
        if (clues[row - 1][column - 1] != 0) {
          square(new Cell(row, column), 0, CLUE);
        }
      }
    }
    swapped.forEach(cell -> square(cell, 0, Pen.filled(Ink.HIGHLIGHT)));
    rules();
    swapped.forEach(cell -> square(cell, 0.5, Pen.line(Ink.BLACK, 3.5)));
    double radius = side * (size > 9 ? 0.44 : 0.39);
    conflicts.forEach(cell -> canvas.circle(mid(cell.column()), mid(cell.row()), radius, CONFLICT));
    digits(digits);
    return canvas.scene(edge(size) + 1, edge(size) + 1);
  }

  private void rules() {
    for (int i = 0; i <= size; i++) {
      canvas.line(edge(i), edge(0), edge(i), edge(size), Pen.line(Ink.FAINT, 1));
      canvas.line(edge(0), edge(i), edge(size), edge(i), Pen.line(Ink.FAINT, 1));
    }
    for (int box = 0; box < size; box++) {
      double x = edge(box % order * order);
      double y = edge(box / order * order);
      canvas.box(x, y, order * side, order * side, Pen.line(Ink.BLACK, 1.8));
    }
  }

  private void digits(int[][] digits) {
    Type label = Type.of(11).in(Ink.GREY);
    Type type = Type.of(side * (size > 9 ? 0.5 : 0.56));
    for (int row = 1; row <= size; row++) {
      canvas.text(MARGIN / 2 - 2, mid(row), String.valueOf(row), label);
      canvas.text(mid(row), MARGIN / 2 - 1, String.valueOf(row), label);
      for (int column = 1; column <= size; column++) {
        int digit = digits[row - 1][column - 1];
        if (digit != 0) {
          Type face = clues[row - 1][column - 1] != 0 ? type.bold() : type.in(Ink.BLUE);
          canvas.text(mid(column), mid(row), String.valueOf(digit), face);
        }
      }
    }
  }

  private void square(Cell cell, double inset, Pen pen) {
    double inner = side - 2 * inset;
    canvas.box(edge(cell.column() - 1) + inset, edge(cell.row() - 1) + inset, inner, inner, pen);
  }

  private double edge(int line) {
    return MARGIN + line * side;
  }

  /** The middle of a row or a column, which count from 1. */
  public double mid(int place) {
    return edge(place) - side / 2;
  }
}
