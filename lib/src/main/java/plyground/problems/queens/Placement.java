package plyground.problems.queens;

import java.util.Arrays;

/**
 * Where the queens stand, with a tally of every row and diagonal, so that the count after a move
 * takes constant time. Columns and rows count from 0 here. It never changes once built.
 *
 * <p>A line's tally holds the number of its queens in the low bits, and the sum of their columns
 * above them. That sum names the queen on a line of one, and the other queen on a line of two.
 */
final class Placement {
  private static final int COUNT_BITS = 10; // enough for 1,000 queens
  private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;
  private static final int DIRECTIONS = 3;
  private static final int UNKNOWN = -1;

  private final int size;

  /** Each queen's row, then the tallies of the rows, the rising and the falling diagonals. */
  private final int[] cells;

  private final int pairs;
  private int attacked = UNKNOWN; // counted when first asked for; a race only counts twice

  private Placement(int size, int[] cells, int pairs) {
    this.size = size;
    this.cells = cells;
    this.pairs = pairs;
  }

  /** From rows that count from 1. */
  static Placement of(int[] rows) {
    int size = rows.length;
    int[] cells = new int[6 * size];
    int pairs = 0;
    for (int column = 0; column < size; column++) {
      int row = rows[column] - 1;
      cells[column] = row;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        int line = line(size, direction, column, row);
        pairs += cells[line] & COUNT_MASK;
        cells[line] += tally(column);
      }
    }
    return new Placement(size, cells, pairs);
  }

  int size() {
    return size;
  }

  int row(int column) {
    return cells[column];
  }

  Placement moved(int column, int row) {
    int[] next = cells.clone();
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      next[line(size, direction, column, cells[column])] -= tally(column);
      next[line(size, direction, column, row)] += tally(column);
    }
    next[column] = row;
    return new Placement(size, next, pairsAfter(column, row));
  }

  int pairs() {
    return pairs;
  }

  int pairsAfter(int column, int row) {
    return row == cells[column] ? pairs : pairs - attackers(column) + queensThrough(column, row);
  }

  int attacked() {
    int count = attacked;
    if (count == UNKNOWN) {
      count = 0;
      for (int column = 0; column < size; column++) {
        count += attackers(column) > 0 ? 1 : 0;
      }
      attacked = count;
    }
    return count;
  }

  int attackedAfter(int column, int row) {
    int from = cells[column];
    if (row == from) {
      return attacked();
    }
    int count = attacked();
    count += (queensThrough(column, row) > 0 ? 1 : 0) - (attackers(column) > 0 ? 1 : 0);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int left = cells[line(size, direction, column, from)];
      if ((left & COUNT_MASK) == 2) {
        int other = (left >>> COUNT_BITS) - column;
        count -= attackers(other) == 1 && !isInLine(other, column, row) ? 1 : 0;
      }
      int entered = cells[line(size, direction, column, row)];
      if ((entered & COUNT_MASK) == 1) {
        count += attackers(entered >>> COUNT_BITS) == 0 ? 1 : 0;
      }
    }
    return count;
  }

  /** How many other queens share a line with this column's. */
  int attackers(int column) {
    return queensThrough(column, cells[column]) - DIRECTIONS;
  }

  /** Orders like the board numbers, in which the last column weighs most. */
  int compareTo(Placement other) {
    int order = Integer.compare(size, other.size);
    for (int column = size - 1; order == 0 && column >= 0; column--) {
      order = Integer.compare(cells[column], other.cells[column]);
    }
    return order;
  }

  int hash() {
    return Arrays.hashCode(cells);
  }

  private boolean isInLine(int queen, int column, int row) {
    int rise = Math.abs(cells[queen] - row);
    return rise == 0 || rise == Math.abs(queen - column);
  }

  private int queensThrough(int column, int row) {
    return (cells[line(size, 0, column, row)] & COUNT_MASK)
        + (cells[line(size, 1, column, row)] & COUNT_MASK)
        + (cells[line(size, 2, column, row)] & COUNT_MASK);
  }

  private static int line(int size, int direction, int column, int row) {
    return switch (direction) {
      case 0 -> size + row;
      case 1 -> 3 * size + row - column;
      default -> 4 * size + row + column;
    };
  }

  private static int tally(int column) {
    return (column << COUNT_BITS) + 1;
  }
}
