package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rows, columns and diagonals of one size of board. All the positions of a game share them.
 * Rows and columns count from 0 here, and row 0 is the bottom one.
 */
final class Lines {
  /** A whole row, column or diagonal. Its cells are numbered from its first. */
  record Line(int row, int column, int up, int right, int length) {
    int rowAt(int place) {
      return row + place * up;
    }

    int columnAt(int place) {
      return column + place * right;
    }
  }

  /** Where a line passes through a cell. */
  record Crossing(int line, int place, int length) {}

  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

  final int rows;
  final int columns;
  final int k;

  /** Every column, from the left, and then each other line that is at least k long. */
  final List<Line> all;

  private final Crossing[][] crossings;

  Lines(int rows, int columns, int k) {
    this.rows = rows;
    this.columns = columns;
    this.k = k;
    crossings = new Crossing[rows * columns][0];
    List<Line> lines = new ArrayList<>();
    for (int[] direction : DIRECTIONS) {
      for (int cell = 0; cell < rows * columns; cell++) {
        Line line = from(cell / columns, cell % columns, direction[0], direction[1]);
        boolean isWhole = !contains(line.rowAt(-1), line.columnAt(-1));
        if (isWhole && (line.length() >= k || line.right() == 0)) {
          cross(line, lines.size());
          lines.add(line);
        }
      }
    }
    all = List.copyOf(lines);
  }

  private Line from(int row, int column, int up, int right) {
    int length = 0;
    while (contains(row + length * up, column + length * right)) {
      length++;
    }
    return new Line(row, column, up, right, length);
  }

  private void cross(Line line, int index) {
    for (int place = 0; place < line.length(); place++) {
      int cell = line.rowAt(place) * columns + line.columnAt(place);
      Crossing[] more = Arrays.copyOf(crossings[cell], crossings[cell].length + 1);
      more[more.length - 1] = new Crossing(index, place, line.length());
      crossings[cell] = more;
    }
  }

  private boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  Crossing[] through(int row, int column) {
    return crossings[row * columns + column];
  }
}
