package plyground.problems.sudoku.internal;

import java.util.List;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * The geometry of one order. Cells are numbered from 0 in reading order. A unit is a row, a column
 * or a box, and they are numbered in that sequence. A set of digits is an int with bit d for d.
 */
public final class Geometry {
  public static final int LEAST_ORDER = 2;
  public static final int MOST_ORDER = 5;

  /** Every cell lies in a row, a column and a box. */
  public static final int KINDS = 3;

  private static final List<String> KIND_NAMES = List.of("row", "column", "box");
  private static final List<Geometry> ALL =
      IntStream.rangeClosed(LEAST_ORDER, MOST_ORDER).mapToObj(Geometry::new).toList();

  public final int order;
  public final int size;
  public final int cells;
  public final int units;
  public final int allDigits;

  /** The longs that a set of units takes: one, or two for the 75 units of order 5. */
  public final int words;

  private final long[] unitSets;
  private final int[] unitsOfCells;
  private final int[][] cellsOfUnits;

  private Geometry(int order) {
    this.order = order;
    size = order * order;
    cells = size * size;
    units = KINDS * size;
    allDigits = ((1 << size) - 1) << 1;
    words = (units + Long.SIZE - 1) / Long.SIZE;
    unitSets = new long[words * cells];
    unitsOfCells = new int[KINDS * cells];
    cellsOfUnits = new int[units][size];
    int[] filled = new int[units];
    for (int cell = 0; cell < cells; cell++) {
      int row = cell / size;
      int column = cell % size;
      int[] places = {row, column, row / order * order + column / order};
      for (int kind = 0; kind < KINDS; kind++) {
        int unit = kind * size + places[kind];
        unitsOfCells[KINDS * cell + kind] = unit;
        unitSets[unit / Long.SIZE * cells + cell] |= 1L << unit;
        cellsOfUnits[unit][filled[unit]++] = cell;
      }
    }
  }

  public static Geometry of(int order) {
    Require.between("The order (2 for 4 × 4, 3 for 9 × 9)", order, LEAST_ORDER, MOST_ORDER);
    return ALL.get(order - LEAST_ORDER);
  }

  /** The layout whose rows have so many cells. */
  public static Geometry ofSize(int size) {
    if (!isSize(size)) {
      throw new BadInputException("A sudoku has 4, 9, 16 or 25 rows, not " + size + ".");
    }
    return of((int) Math.sqrt(size));
  }

  static boolean isSize(int size) {
    int order = (int) Math.sqrt(size);
    return order * order == size && order >= LEAST_ORDER && order <= MOST_ORDER;
  }

  public int unit(int cell, int kind) {
    return unitsOfCells[KINDS * cell + kind];
  }

  public int[] cellsOf(int unit) {
    return cellsOfUnits[unit];
  }

  /** The digits that a cell's three units hold between them, given those that each unit holds. */
  public int seenFrom(int cell, int[] held) {
    return held[unit(cell, 0)] | held[unit(cell, 1)] | held[unit(cell, 2)];
  }

  /** The set of digits in each unit. */
  public int[] held(byte[] digits) {
    int[] held = new int[units];
    for (int cell = 0; cell < cells; cell++) {
      for (int kind = 0; kind < KINDS; kind++) {
        held[unit(cell, kind)] |= (1 << digits[cell]) & allDigits;
      }
    }
    return held;
  }

  /** The set of a cell's units, among the 64 that one word covers. */
  public long unitSet(int cell, int word) {
    return unitSets[word * cells + cell];
  }

  /** A cell's row, counting from 1. */
  public int rowOf(int cell) {
    return cell / size + 1;
  }

  /** A cell's column, counting from 1. */
  public int columnOf(int cell) {
    return cell % size + 1;
  }

  /** "column 6". */
  public String nameOf(int unit) {
    return KIND_NAMES.get(unit / size) + " " + (unit % size + 1);
  }

  /** A user's grid as one digit a cell, 0 for a blank. */
  public byte[] flatten(int[][] grid) {
    if (grid.length != size) {
      throw new BadInputException(
          Text.format("The grid has %s, but needs %d.", Text.count(grid.length, "row"), size));
    }
    byte[] digits = new byte[cells];
    for (int row = 0; row < size; row++) {
      int length = grid[row] == null ? 0 : grid[row].length;
      if (length != size) {
        throw new BadInputException(
            Text.format(
                "Row %d has %s, but a grid of %d rows needs %d in each.",
                row + 1, Text.count(length, "cell"), size, size));
      }
      for (int column = 0; column < size; column++) {
        int digit = grid[row][column];
        if (digit < 0 || digit > size) {
          throw new BadInputException(
              Text.format(
                  "Row %d, column %d holds %d. Digits run from 1 to %d, and 0 is a blank.",
                  row + 1, column + 1, digit, size));
        }
        digits[row * size + column] = (byte) digit;
      }
    }
    return digits;
  }

  public int[][] grid(byte[] digits) {
    int[][] grid = new int[size][size];
    for (int cell = 0; cell < cells; cell++) {
      grid[cell / size][cell % size] = digits[cell];
    }
    return grid;
  }

  /** One row a line, in aligned columns, with a wider gap between boxes. */
  public String text(byte[] digits) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < cells; cell++) {
      if (cell > 0) {
        text.append(cell % size == 0 ? "\n" : cell % order == 0 ? "  " : " ");
      }
      text.append(size > 9 && digits[cell] < 10 ? " " : "").append(digits[cell]);
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return size + " × " + size;
  }
}
