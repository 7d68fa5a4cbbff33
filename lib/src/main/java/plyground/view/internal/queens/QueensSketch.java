package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/** A board being drawn, layer by layer: squares, tints, attack lines, queens. */
public final class QueensSketch {
  private static final int MOST_CHEQUERED = 24;
  private static final int MOST_WITH_EVERY_PAIR = 10;
  private static final double SMALLEST_CROWN = 13;
  private static final int ARC_POINTS = 10;
  private static final Pen BORDER = Pen.line(Colours.GREY, 1.2);

  /** A crown in a square of side 1 around the origin, as x, y, x, y and so on. */
  private static final double[] CROWN = {
    -0.25, 0.27, -0.33, -0.2, -0.14, 0.01, 0, -0.3, 0.14, 0.01, 0.33, -0.2, 0.25, 0.27
  };

  private final Grid grid;
  private final Board board;
  private final int size;
  private final double side;
  private final double square;

  public QueensSketch(Board board, double side) {
    this.board = board;
    this.size = board.size();
    this.side = side;
    this.square = side / size;
    this.grid = Grid.upwards(size, size, square);
    grid.border(Pen.filled(Colours.PAPER));
    chequer(1, size, Colours.WASH);
  }

  /** Colours the dark squares of the columns from one to another, both included. */
  QueensSketch chequer(int from, int to, String ink) {
    for (int column = from; column <= to && size <= MOST_CHEQUERED; column++) {
      for (int row = 2 - column % 2; row <= size; row += 2) {
        grid.cell(row, column, Pen.filled(ink));
      }
    }
    return this;
  }

  public QueensSketch tint(int column, String ink) {
    double width = Math.max(3, square);
    grid.box(grid.x(column) - width / 2, 0, width, side, Pen.filled(ink));
    return this;
  }

  public QueensSketch outline(int column, int row, Pen pen) {
    double width = Math.max(12, square - pen.width());
    grid.cell(row, column, (square - width) / 2, 0, pen);
    return this;
  }

  public QueensSketch label(int column, int row, String text, TextStyle type) {
    grid.label(row, column, text, type);
    return this;
  }

  /** A dashed line after so many columns. */
  QueensSketch cut(int columns) {
    grid.line(
        columns * square, -4, columns * square, side + 4, Pen.line(Colours.BLACK, 2).dashed());
    return this;
  }

  /**
   * A line for each attacking pair, bent around any queens between them. On a large board each row
   * or diagonal with several queens gets one straight line instead.
   */
  public QueensSketch attacks() {
    Pen pen = Pen.line(Colours.RED, Math.max(0.4, Math.min(2, square / 14)));
    for (int slope = -1; slope <= 1; slope++) {
      Map<Integer, List<Integer>> lines = new HashMap<>();
      for (int column = 1; column <= size; column++) {
        int line = board.row(column) - slope * column;
        lines.computeIfAbsent(line, key -> new ArrayList<>()).add(column);
      }
      lines.keySet().stream().sorted().map(lines::get).forEach(queens -> join(queens, pen));
    }
    return this;
  }

  /** Crowns, or dots where they would be too small. A queen under attack is hollow. */
  QueensSketch queens() {
    return queens(board::isAttacked);
  }

  QueensSketch queens(IntPredicate isHollow) {
    for (int column = 1; column <= size; column++) {
      queen(column, isHollow.test(column));
    }
    return this;
  }

  public void queen(int column, boolean isHollow) {

    Pen pen =
        isHollow
            ? Pen.filled(Colours.PAPER)
                .outlined(Colours.BLACK, Math.max(0.5, Math.min(1.6, square / 14)))
            : Pen.filled(Colours.BLACK);
    if (square < SMALLEST_CROWN) {
      grid.disc(board.row(column), column, Math.max(1.2, square * 0.36), pen);
    } else {
      grid.polygon(centre(column).around(square, CROWN), pen);
    }
  }

  Scene scene() {
    grid.border(BORDER);
    return grid.scene();
  }

  /** The scene with row and column numbers. If they would touch, only the first and the last. */
  public Scene numbered() {
    TextStyle type = TextStyle.of(12).in(Colours.GREY);
    boolean allFit = square >= type.widthOf(Integer.toString(size)) + 3;
    IntFunction<String> number = i -> allFit || i == 1 || i == size ? Integer.toString(i) : "";
    grid.border(BORDER);
    return grid.named(number, number, type);
  }

  private void join(List<Integer> queens, Pen pen) {
    int last = queens.size() - 1;
    if (last > 0) {
      grid.polyline(List.of(centre(queens.get(0)), centre(queens.get(last))), pen);
    }
    for (int i = 0; i < last && size <= MOST_WITH_EVERY_PAIR; i++) {
      for (int j = i + 2; j <= last; j++) {
        arc(centre(queens.get(i)), centre(queens.get(j)), j - i - 1, pen);
      }
    }
  }

  /** An arc that bulges towards the middle of the board, the more so the more queens it passes. */
  private void arc(Point from, Point to, int passed, Pen pen) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double inward = -dy * (side - from.x() - to.x()) + dx * (side - from.y() - to.y());
    double bulge = (inward > 1e-6 ? 1 : -1) * square * (0.2 + 0.42 * passed) / Math.hypot(dx, dy);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i <= ARC_POINTS; i++) {
      double along = (double) i / ARC_POINTS;
      double aside = 4 * along * (1 - along) * bulge;
      points.add(new Point(from.x() + dx * along - dy * aside, from.y() + dy * along + dx * aside));
    }
    grid.polyline(points, pen);
  }

  private Point centre(int column) {
    return grid.centre(board.row(column), column);
  }
}
