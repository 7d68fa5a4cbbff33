package plyground.view.internal.scene;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import plyground.view.internal.scene.Shape.Point;

/** A canvas that is divided into equal cells. Rows and columns count from 1. */
public final class Grid extends Canvas {
  /** A right margin like the left one keeps the cells in the middle, unless the names are long. */
  private static final double WIDEST_RIGHT_MARGIN = 22;

  private final int rows;
  private final int columns;
  private final double cellWidth;
  private final double cellHeight;
  private final boolean isUpwards;

  private Grid(int rows, int columns, double cellWidth, double cellHeight, boolean isUpwards) {
    this.rows = rows;
    this.columns = columns;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
    this.isUpwards = isUpwards;
  }

  /** A grid with row 1 at the top. */
  public static Grid of(int rows, int columns, double cellWidth, double cellHeight) {
    return new Grid(rows, columns, cellWidth, cellHeight, false);
  }

  /** A grid of squares with row 1 at the bottom. */
  public static Grid upwards(int rows, int columns, double side) {
    return new Grid(rows, columns, side, side, true);
  }

  /** Scenes in reading order, each in the middle of a cell, as many to a row as fit a width. */
  public static Scene tiled(List<Scene> scenes, double gap, double widest) {
    double width = scenes.stream().mapToDouble(Scene::width).max().orElse(0) + gap;
    double height = scenes.stream().mapToDouble(Scene::height).max().orElse(0) + gap;
    int columns = (int) Math.max(1, Math.min(scenes.size(), widest / width));
    Grid grid = of((scenes.size() + columns - 1) / columns, columns, width, height);
    for (int i = 0; i < scenes.size(); i++) {
      grid.put(i / columns + 1, i % columns + 1, scenes.get(i));
    }
    return grid.scene();
  }

  public double width() {
    return columns * cellWidth;
  }

  public double height() {
    return rows * cellHeight;
  }

  /** The middle of a column. */
  public double x(int column) {
    return (column - 0.5) * cellWidth;
  }

  /** The middle of a row. */
  public double y(int row) {
    return (isUpwards ? rows - row + 0.5 : row - 0.5) * cellHeight;
  }

  public Point centre(int row, int column) {
    return new Point(x(column), y(row));
  }

  public Area area(int row, int column) {
    return new Area(x(column) - cellWidth / 2, y(row) - cellHeight / 2, cellWidth, cellHeight);
  }

  /** Visits each row and column, row by row. */
  public void forEach(BiConsumer<Integer, Integer> cell) {
    for (int row = 1; row <= rows; row++) {
      for (int column = 1; column <= columns; column++) {
        cell.accept(row, column);
      }
    }
  }

  public void cell(int row, int column, Pen pen) {
    cell(row, column, 0, 0, pen);
  }

  /** A box that lies so far inside a cell, with corners of this radius. */
  public void cell(int row, int column, double inset, double radius, Pen pen) {
    Area area = area(row, column);
    roundedBox(
        area.x() + inset,
        area.y() + inset,
        cellWidth - 2 * inset,
        cellHeight - 2 * inset,
        radius,
        pen);
  }

  public void disc(int row, int column, double radius, Pen pen) {
    circle(x(column), y(row), radius, pen);
  }

  public void label(int row, int column, String text, TextStyle type) {
    text(x(column), y(row), text, type);
  }

  /** Draws a scene in the middle of a cell. */
  public void put(int row, int column, Scene scene) {
    place(scene, x(column) - scene.width() / 2, y(row) - scene.height() / 2);
  }

  /** A line after every so many rows and columns. */
  public void rules(int every, Pen pen) {
    for (int row = every; row < rows; row += every) {
      line(0, row * cellHeight, width(), row * cellHeight, pen);
    }
    for (int column = every; column < columns; column += every) {
      line(column * cellWidth, 0, column * cellWidth, height(), pen);
    }
  }

  /** A box around all the cells. */
  public void border(Pen pen) {
    box(0, 0, width(), height(), pen);
  }

  /** The cells alone. */
  public Scene scene() {
    return scene(width(), height());
  }

  /** The cells with their names, left of column 1 and next to row 1. */
  public Scene named(IntFunction<String> rowName, IntFunction<String> columnName, TextStyle type) {
    double left =
        IntStream.rangeClosed(1, rows).mapToObj(rowName).mapToDouble(type::widthOf).max().orElse(0);
    left += left > 0 ? 6 : 0;
    double band = type.lineHeight() + 4;
    double top = isUpwards ? 0 : band;
    Canvas named = new Canvas();
    named.place(scene(), left, top);
    for (int row = 1; row <= rows; row++) {
      named.text(left - 6, top + y(row), rowName.apply(row), type.end());
    }
    for (int column = 1; column <= columns; column++) {
      named.text(
          left + x(column),
          isUpwards ? height() + band / 2 + 1 : band / 2,
          columnName.apply(column),
          type);
    }
    return named.scene(left + width() + Math.min(left, WIDEST_RIGHT_MARGIN), height() + band);
  }
}
