package plyground.view.internal.sudoku;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.Sudoku.Cell;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Legend;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * Draws a sudoku. Nothing rests on colour: clues are bold on grey, digits in conflict are circled,
 * and the two cells of a swap have heavy frames.
 */
public final class SudokuScenes {
  /** The side of a cell, from order 2 up. */
  private static final List<Integer> SIDES = List.of(40, 29, 26, 24);

  private static final Pen CLUE = Pen.filled("#dde1e7");
  private static final Pen CONFLICT = Pen.filled(Colours.RED_WASH).outlined(Colours.RED, 1.4);

  private SudokuScenes() {}

  static Scene of(Sudoku puzzle) {
    Grid grid = draw(puzzle, side(puzzle), puzzle.grid(), List.of(), List.of());
    return Scene.column(
        6, List.of(numbered(grid), Scene.text(caption(puzzle), TextStyle.of(12).in(Colours.GREY))));
  }

  static Scene of(SudokuState state) {
    return of(state, List.of());
  }

  static Scene of(SudokuState state, Swap swap) {
    return of(state, List.of(swap.first(), swap.second()));
  }

  private static Scene of(SudokuState state, List<Cell> swapped) {
    Grid grid =
        draw(state.puzzle(), side(state.puzzle()), state.grid(), state.conflicts(), swapped);
    Scene key =
        Scene.row(
            10,
            List.of(
                Legend.box(CLUE.outlined(Colours.FAINT, 1), "clue"),
                Legend.circle(CONFLICT, "conflict")));
    return Scene.column(6, List.of(numbered(grid), key));
  }

  static String caption(Sudoku puzzle) {
    int size = puzzle.order() * puzzle.order();
    return size + " × " + size + ", " + Text.count(puzzle.clueCount(), "clue");
  }

  static String caption(SudokuState state) {
    return caption(state.puzzle()) + ", " + Text.count(state.errors(), "error");
  }

  /** The usual side of a cell. */
  public static double side(Sudoku puzzle) {
    return SIDES.get(puzzle.order() - 2);
  }

  /** The cells, on which more may be drawn. A digit of 0 is a blank. */
  public static Grid draw(
      Sudoku puzzle, double side, int[][] digits, List<Cell> conflicts, List<Cell> swapped) {
    int[][] clues = puzzle.grid();
    boolean hasTwoDigits = clues.length > 9;
    Grid grid = Grid.of(clues.length, clues.length, side, side);
    grid.forEach(
        (row, column) -> {
          if (clues[row - 1][column - 1] != 0) {
            grid.cell(row, column, CLUE);
          }
        });
    grid.rules(1, Pen.line(Colours.FAINT, 1));
    grid.rules(puzzle.order(), Pen.line(Colours.BLACK, 1.8));
    grid.border(Pen.line(Colours.BLACK, 1.8));
    Pen frame = Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLACK, 3.5);
    swapped.forEach(cell -> grid.cell(cell.row(), cell.column(), 0.5, 0, frame));
    double radius = side * (hasTwoDigits ? 0.44 : 0.39);
    conflicts.forEach(cell -> grid.disc(cell.row(), cell.column(), radius, CONFLICT));
    TextStyle type = TextStyle.of(side * (hasTwoDigits ? 0.5 : 0.56));
    grid.forEach(
        (row, column) -> {
          int digit = digits[row - 1][column - 1];
          TextStyle face = clues[row - 1][column - 1] != 0 ? type.bold() : type.in(Colours.BLUE);
          grid.label(row, column, digit == 0 ? "" : String.valueOf(digit), face);
        });
    return grid;
  }

  public static Scene numbered(Grid grid) {
    return grid.named(String::valueOf, String::valueOf, TextStyle.of(11).in(Colours.GREY));
  }
}
