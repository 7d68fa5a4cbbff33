package plyground.view.internal.path;

import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import plyground.core.internal.Interrupts;
import plyground.problems.maze.Maze;
import plyground.problems.maze.Maze.Cell;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The pictures of one maze. A large one is drawn in blocks of cells, in which a wall wins. */
public final class MazeScenes {
  private static final int MOST_BLOCKS = 180;
  private static final double LARGEST_CELL = 20;
  private static final double SMALLEST_RULED = 12;
  private static final double WIDEST = 720;
  private static final double TALLEST = 520;

  private final Maze maze;
  private final double size;
  private final int block;

  public MazeScenes(Maze maze) {
    this.maze = maze;
    this.size = Math.min(LARGEST_CELL, Math.min(WIDEST / maze.columns(), TALLEST / maze.rows()));
    this.block = 1 + (Math.max(maze.rows(), maze.columns()) - 1) / MOST_BLOCKS;
  }

  public Scene plain() {
    return scene(SearchProgress.NONE);
  }

  /** Where a cell lies in the picture. */
  public Area place(int row, int column) {
    return grid().area(row, column);
  }

  Scene scene(SearchProgress progress) {
    Grid grid = grid();
    paint(grid, progress.expanded()::contains, Pen.filled(SearchProgress.EXPANDED.fill()));
    if (size >= SMALLEST_RULED) {
      grid.rules(1, Pen.line(Colours.FAINT, 0.5));
    }
    paint(grid, cell -> maze.isWall(cell.row(), cell.column()), Pen.filled(Colours.BLACK));
    Pen frontier = size < SMALLEST_RULED ? Pen.filled(Colours.BLUE) : SearchProgress.FRONTIER;
    cells(progress.frontier().stream())
        .sorted(Comparator.comparing(Cell::row).thenComparing(Cell::column))
        .forEach(cell -> mark(grid, cell, frontier));
    cells(progress.current().stream()).forEach(cell -> mark(grid, cell, SearchProgress.CURRENT));
    if (progress.path().size() > 1) {
      grid.polyline(
          cells(progress.path().stream())
              .map(cell -> grid.centre(cell.row(), cell.column()))
              .toList(),
          SearchProgress.PATH);
    }
    grid.border(Pen.line(Colours.GREY, 1));
    maze.goals().forEach(goal -> badge(grid, goal, "G"));
    maze.markedStart().ifPresent(start -> badge(grid, start, "S"));
    return grid.scene();
  }

  private Grid grid() {
    return Grid.of(maze.rows(), maze.columns(), size, size);
  }

  /** Blocks that lie side by side become one box, which keeps the picture light. */
  private void paint(Canvas canvas, Predicate<Cell> isPainted, Pen pen) {
    for (int row = 1; row <= maze.rows(); row += block) {
      Interrupts.check();
      int from = 1;
      for (int column = 1; column <= maze.columns() + block; column += block) {
        if (!holds(row, column, isPainted)) {
          int cells = Math.min(column, maze.columns() + 1) - from;
          if (cells > 0) {
            // A little overlap hides the seam between two rows.
            double height = Math.min(block * size + 0.5, (maze.rows() + 1 - row) * size);
            canvas.box((from - 1) * size, (row - 1) * size, cells * size, height, pen);
          }
          from = column + block;
        }
      }
    }
  }

  private boolean holds(int top, int left, Predicate<Cell> isPainted) {
    for (int row = top; row < top + block && row <= maze.rows(); row++) {
      for (int column = left; column < left + block && column <= maze.columns(); column++) {
        if (isPainted.test(new Cell(row, column))) {
          return true;
        }
      }
    }
    return false;
  }

  private void mark(Grid grid, Cell cell, Pen pen) {
    grid.cell(cell.row(), cell.column(), size / 10, 0, pen);
  }

  private static void badge(Grid grid, Cell cell, String letter) {
    grid.disc(
        cell.row(), cell.column(), 8.5, Pen.filled(Colours.PAPER).outlined(Colours.GREEN, 1.8));
    grid.label(cell.row(), cell.column(), letter, TextStyle.of(12).bold());
  }

  private static Stream<Cell> cells(Stream<?> states) {
    return states.map(Cell.class::cast);
  }
}
