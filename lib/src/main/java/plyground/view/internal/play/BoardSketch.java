package plyground.view.internal.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/**
 * Draws a board of dropped pieces. X's are dark and O's are light, so they stay apart without
 * colour even when they carry numbers. Add marks and labels in any order, then take the scene.
 */
public final class BoardSketch {
  private static final double RADIUS = 0.39;
  private static final double SMALLEST_LETTERED_CELL = 12;

  private final int[][] cells;
  private final double size;
  private final Map<Cell, String> labels = new HashMap<>();
  private final Canvas washes = new Canvas();
  private final Canvas marks = new Canvas();

  /** Cells as {@link ConnectK#cells()} gives them, each drawn so many pixels wide. */
  public BoardSketch(int[][] cells, double size) {
    this.cells = cells.clone();
    this.size = size;
  }

  /** A board at its usual size, with the winning line marked. */
  public static BoardSketch of(ConnectK board) {
    double size =
        Math.max(24, Math.min(38, Math.min(380.0 / board.rows(), 800.0 / board.columns())));
    return of(board, size);
  }

  public static BoardSketch of(ConnectK board, double size) {
    BoardSketch sketch = new BoardSketch(board.cells(), size);
    board.winningLines().forEach(sketch::winning);
    return sketch;
  }

  /** The centre of a column, counted from 1. */
  public double x(int column) {
    return (column - 0.5) * size;
  }

  /** The centre of a row, counted from 1 at the bottom. */
  public double y(int row) {
    return (cells.length - row + 0.5) * size;
  }

  /** Writes on a piece instead of its letter, or in an empty cell. */
  public BoardSketch label(Cell cell, String text) {
    labels.put(cell, text);
    return this;
  }

  /** A ring round a cell. */
  public BoardSketch ring(Cell cell, Pen pen) {
    marks.circle(x(cell.column()), y(cell.row()), size * 0.45, pen);
    return this;
  }

  /** Joins the pieces of a winning line. */
  public BoardSketch winning(List<Cell> line) {
    for (Cell cell : line) {
      double left = x(cell.column()) - size / 2;
      washes.box(left, y(cell.row()) - size / 2, size, size, Pen.filled(Ink.HIGHLIGHT));
      ring(cell, Pen.line(Ink.BLACK, size * 0.06));
    }
    return stroke(line, Pen.line(Ink.BLACK, size * 0.24));
  }

  /** A stroke under the pieces, from the first of some cells to the last. */
  public BoardSketch stroke(List<Cell> line, Pen pen) {
    Cell first = line.get(0);
    Cell last = line.get(line.size() - 1);
    marks.line(x(first.column()), y(first.row()), x(last.column()), y(last.row()), pen);
    return this;
  }

  /** The board over its column numbers. */
  public Scene scene() {
    Scene board = bare();
    Canvas canvas = new Canvas();
    canvas.place(board, 0, 0);
    for (int column = 1; column <= cells[0].length; column++) {
      canvas.text(x(column), board.height() + 11, String.valueOf(column), Type.of(13).in(Ink.GREY));
    }
    return canvas.scene(board.width(), board.height() + 20);
  }

  /** The board alone. */
  public Scene bare() {
    int rows = cells.length;
    int columns = cells[0].length;
    Canvas canvas = new Canvas();
    canvas.box(0, 0, columns * size, rows * size, Pen.filled(Ink.PAPER));
    canvas.place(washes.scene(columns * size, rows * size), 0, 0);
    Pen rule = Pen.line(Ink.FAINT, 0.6);
    for (int row = 1; row < rows; row++) {
      canvas.line(0, row * size, columns * size, row * size, rule);
    }
    for (int column = 1; column < columns; column++) {
      canvas.line(column * size, 0, column * size, rows * size, rule);
    }
    canvas.box(0, 0, columns * size, rows * size, Pen.line(Ink.GREY, size < 20 ? 1 : 1.5));
    canvas.place(marks.scene(columns * size, rows * size), 0, 0);
    for (int row = 1; row <= rows; row++) {
      for (int column = 1; column <= columns; column++) {
        drawCell(canvas, new Cell(row, column));
      }
    }
    return canvas.scene(columns * size, rows * size);
  }

  private void drawCell(Canvas canvas, Cell cell) {
    int piece = cells[cells.length - cell.row()][cell.column() - 1];
    double x = x(cell.column());
    double y = y(cell.row());
    if (piece == ConnectK.EMPTY) {
      canvas.text(x, y, labels.getOrDefault(cell, ""), Type.of(size * 0.4));
    } else {
      boolean isX = piece == ConnectK.X;
      String letter = size < SMALLEST_LETTERED_CELL ? "" : isX ? "X" : "O";
      canvas.place(piece(isX, labels.getOrDefault(cell, letter), size), x - size / 2, y - size / 2);
    }
  }

  /** One piece in a square of this size. */
  public static Scene piece(boolean isX, String text, double size) {
    Canvas canvas = new Canvas();
    Pen pen =
        Pen.filled(isX ? Ink.BLUE : Ink.ORANGE_WASH)
            .outlined(isX ? Ink.BLUE : Ink.ORANGE, Math.max(0.8, size * 0.05));
    canvas.circle(size / 2, size / 2, size * RADIUS, pen);
    double typeSize = size * Math.min(0.42, 1.05 / Math.max(1, text.length()));
    canvas.text(size / 2, size / 2, text, Type.of(typeSize).bold().in(isX ? Ink.PAPER : Ink.BLACK));
    return canvas.scene(size, size);
  }
}
