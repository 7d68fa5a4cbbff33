package plyground.view.internal.play;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/**
 * Draws a board of dropped pieces. X's are dark and O's are light, so they stay apart without
 * colour even when they carry numbers. Add marks and labels in any order, then take the scene.
 */
public final class ConnectSketch {
  private static final double RADIUS = 0.39;
  private static final double SMALLEST_LETTERED_CELL = 12;

  private final int[][] cells;
  private final double size;
  private final Map<Cell, String> labels = new HashMap<>();
  private final Set<Cell> winning = new LinkedHashSet<>();
  private final Grid marks;

  /** Cells as {@link ConnectK#cells()} gives them, each drawn so many pixels wide. */
  public ConnectSketch(int[][] cells, double size) {
    this.cells = cells.clone();
    this.size = size;
    marks = grid();
  }

  /** A board at its usual size, with the winning line marked. */
  public static ConnectSketch of(ConnectK board) {
    double size =
        Math.max(24, Math.min(38, Math.min(380.0 / board.rows(), 800.0 / board.columns())));
    return of(board, size);
  }

  public static ConnectSketch of(ConnectK board, double size) {
    ConnectSketch sketch = new ConnectSketch(board.cells(), size);
    board.winningLines().forEach(sketch::winning);
    return sketch;
  }

  /** Writes on a piece instead of its letter, or in an empty cell. */
  public ConnectSketch label(Cell cell, String text) {
    labels.put(cell, text);
    return this;
  }

  /** A ring round a cell. */
  public ConnectSketch ring(Cell cell, Pen pen) {
    marks.disc(cell.row(), cell.column(), size * 0.45, pen);
    return this;
  }

  /** A line in a cell. Its corners are shares of the cell's side, from the centre. */
  public void sign(Cell cell, Pen pen, double... xy) {
    marks.polyline(centre(cell).around(size, xy), pen);
  }

  /** Joins the pieces of a winning line. */
  public ConnectSketch winning(List<Cell> line) {
    winning.addAll(line);
    line.forEach(cell -> ring(cell, Pen.line(Colours.BLACK, size * 0.06)));
    return stroke(line, Pen.line(Colours.BLACK, size * 0.24));
  }

  /** A stroke under the pieces, from the first of some cells to the last. */
  public ConnectSketch stroke(List<Cell> line, Pen pen) {
    marks.polyline(List.of(centre(line.get(0)), centre(line.get(line.size() - 1))), pen);
    return this;
  }

  /** The board over its column numbers. */
  public Scene scene() {
    return drawn().named(row -> "", String::valueOf, TextStyle.of(13).in(Colours.GREY));
  }

  /** The board alone. */
  public Scene bare() {
    return drawn().scene();
  }

  private Grid grid() {
    return Grid.upwards(cells.length, cells[0].length, size);
  }

  private Point centre(Cell cell) {
    return marks.centre(cell.row(), cell.column());
  }

  private Grid drawn() {
    Grid grid = grid();
    grid.border(Pen.filled(Colours.PAPER));
    winning.forEach(cell -> grid.cell(cell.row(), cell.column(), Pen.filled(Colours.HIGHLIGHT)));
    grid.rules(1, Pen.line(Colours.FAINT, 0.6));
    grid.border(Pen.line(Colours.GREY, size < 20 ? 1 : 1.5));
    grid.place(marks.scene(), 0, 0);
    grid.forEach((row, column) -> grid.put(row, column, content(new Cell(row, column))));
    return grid;
  }

  private Scene content(Cell cell) {
    int piece = cells[cells.length - cell.row()][cell.column() - 1];
    if (piece == ConnectK.EMPTY) {
      return Scene.text(labels.getOrDefault(cell, ""), TextStyle.of(size * 0.4));
    }
    boolean isX = piece == ConnectK.X;
    String letter = size < SMALLEST_LETTERED_CELL ? "" : isX ? "X" : "O";
    return piece(isX, labels.getOrDefault(cell, letter), size);
  }

  /** One piece in a square of this size. */
  public static Scene piece(boolean isX, String text, double size) {
    Canvas canvas = new Canvas();
    Pen pen =
        Pen.filled(isX ? Colours.BLUE : Colours.ORANGE_WASH)
            .outlined(isX ? Colours.BLUE : Colours.ORANGE, Math.max(0.8, size * 0.05));
    canvas.circle(size / 2, size / 2, size * RADIUS, pen);
    double typeSize = size * Math.min(0.42, 1.05 / Math.max(1, text.length()));
    canvas.text(
        size / 2,
        size / 2,
        text,
        TextStyle.of(typeSize).bold().in(isX ? Colours.PAPER : Colours.BLACK));
    return canvas.scene(size, size);
  }
}
