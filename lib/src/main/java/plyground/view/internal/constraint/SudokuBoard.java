package plyground.view.internal.constraint;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.Sudoku.Cell;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.sudoku.SudokuScenes;

/**
 * A sudoku with its candidates: the digits that each blank has left, small and each in its place.
 */
final class SudokuBoard {
  /** The side of a cell with candidates, from order 2 up. At order 5 only their number fits. */
  private static final List<Integer> SIDES = List.of(52, 46, 58, 28);

  private static final int MOST_ORDER_IN_FULL = 4;

  private SudokuBoard() {}

  /** With room for candidates, or as small as any other picture of a sudoku. */
  static Scene of(Sudoku puzzle, CspSnapshot snapshot, boolean hasCandidates) {
    int[][] digits = puzzle.grid();
    List<Cell> cells =
        IntStream.range(0, digits.length * digits.length)
            .mapToObj(i -> new Cell(i / digits.length + 1, i % digits.length + 1))
            .toList();
    for (Cell cell : where(cells, snapshot.isAssigned())) {
      digits[cell.row() - 1][cell.column() - 1] = (Integer) snapshot.domain(cell.toString()).get(0);
    }
    double side = hasCandidates ? SIDES.get(puzzle.order() - 2) : SudokuScenes.side(puzzle);
    Grid grid =
        SudokuScenes.draw(
            puzzle,
            side,
            digits,
            where(cells, snapshot::isInTrouble),
            where(cells, snapshot.focus()::equals));
    for (Cell cell : cells) {
      String x = cell.toString();
      if (digits[cell.row() - 1][cell.column() - 1] == 0) {
        grid.put(cell.row(), cell.column(), candidates(snapshot, x, puzzle.order(), side));
      }
      if (!x.equals(snapshot.focus()) && snapshot.against().contains(x)) {
        grid.cell(cell.row(), cell.column(), 1.5, 0, Pen.line(Colours.PURPLE, 3).dashed());
      }
    }
    return SudokuScenes.numbered(grid);
  }

  private static List<Cell> where(List<Cell> cells, Predicate<String> variable) {
    return cells.stream().filter(cell -> variable.test(cell.toString())).toList();
  }

  private static Scene candidates(CspSnapshot snapshot, String x, int order, double side) {
    List<Object> left = snapshot.domain(x);
    if (order > MOST_ORDER_IN_FULL) {
      String text = left.size() == 1 ? left.get(0).toString() : "(" + left.size() + ")";
      return Scene.text(text, TextStyle.of(10).in(left.size() == 1 ? Colours.GREEN : Colours.GREY));
    }
    double step = (side - 5) / order;
    TextStyle small =
        TextStyle.of(step * (order == MOST_ORDER_IN_FULL ? 0.66 : 0.85)).in(Colours.GREY);
    Grid grid = Grid.of(order, order, step, step);
    grid.forEach(
        (row, column) -> {
          int digit = (row - 1) * order + column;
          if (snapshot.isStruck(x, digit)) {
            grid.label(row, column, Integer.toString(digit), small.in(Colours.RED));
            grid.polyline(
                grid.centre(row, column).around(step, -0.42, 0.33, 0.42, -0.33),
                Pen.line(Colours.RED, 1.3));
          } else if (left.contains(digit)) {
            grid.label(
                row,
                column,
                Integer.toString(digit),
                left.size() == 1 ? small.bold().in(Colours.GREEN) : small);
          }
        });
    return grid.scene();
  }
}
