package plyground.problems.connect.internal;

/**
 * Sets of cells as the bits of a {@code long}: a byte a column, the bottom row lowest. A board has
 * at most six rows, so spare bits part the columns, and a shift never carries a line over an edge.
 */
final class Bits {
  /** The shift from a cell to its right-hand neighbour. */
  static final int COLUMN = Byte.SIZE;

  private static final int UP = 1;
  private static final int RISING = COLUMN + UP;
  private static final int FALLING = COLUMN - UP;

  private Bits() {}

  /** The lowest cell of each of the first columns. */
  static long bottom(int columns) {
    return 0x0101010101010101L >>> (Long.SIZE - COLUMN * columns);
  }

  /** The whole byte of the column that holds the lowest cell of a set. */
  static long columnOf(long cells) {
    return 0xFFL << (Long.numberOfTrailingZeros(cells) & -COLUMN);
  }

  static boolean hasFour(long cells) {
    long starts = fours(cells, UP) | fours(cells, COLUMN);
    return (starts | fours(cells, RISING) | fours(cells, FALLING)) != 0;
  }

  private static long fours(long cells, int step) {
    long pairs = cells & (cells >>> step);
    return pairs & (pairs >>> (2 * step));
  }

  /** The cells that would complete a four, whether or not they are empty or on the board. */
  static long completions(long pieces) {
    return ((pieces << UP) & (pieces << (2 * UP)) & (pieces << (3 * UP)))
        | completions(pieces, COLUMN)
        | completions(pieces, RISING)
        | completions(pieces, FALLING);
  }

  private static long completions(long pieces, int step) {
    long before = pieces << step;
    long after = pieces >>> step;
    long twoBefore = before & (before << step);
    long twoAfter = after & (after >>> step);
    return (twoBefore & (after | (pieces << (3 * step))))
        | (twoAfter & (before | (pieces >>> (3 * step))));
  }

  static boolean hasSeveral(long cells) {
    return (cells & (cells - 1)) != 0;
  }
}
