package plyground.problems.earthquake;

import java.util.Arrays;

/**
 * A board of any height as an array of bit sets, which no method changes.
 *
 * <p>Each floor of eight rows takes two words, X's and then O's. A row is a byte, the lowest first,
 * and slot 1 is its lowest bit. The eighth bit stays clear, so that no line wraps around the edge.
 * The top floor is never empty, so equal boards are equal arrays.
 */
final class Bits {
  static final int X = 0;
  static final int O = 1;

  /** The distance in bits from a cell to the one above it. */
  static final int UP = 8;

  static final long BOTTOM_ROW = 0x7FL;
  static final long FIRST_SLOT = 0x0101010101010101L;

  private Bits() {}

  static int floors(long[] board) {
    return board.length / 2;
  }

  /** One side's pieces on a floor, which may lie above the board. */
  static long word(long[] board, int floor, int side) {
    int index = 2 * floor + side;
    return index < board.length ? board[index] : 0;
  }

  /** What each cell of a floor sees 1 to 63 bits ahead, which may be on the floor above. */
  static long ahead(long floor, long above, int distance) {
    return floor >>> distance | above << (Long.SIZE - distance);
  }

  static boolean has(long[] board, int side, int row, int column) {
    return (word(board, row / 8, side) >>> (row % 8 * UP + column) & 1) != 0;
  }

  static int height(long[] board, int column) {
    int pieces = 0;
    for (long word : board) {
      pieces += Long.bitCount(word & FIRST_SLOT << column);
    }
    return pieces;
  }

  static long[] with(long[] board, int side, int row, int column) {
    int floor = row / 8;
    long[] next = Arrays.copyOf(board, Math.max(board.length, 2 * floor + 2));
    next[2 * floor + side] |= 1L << (row % 8 * UP + column);
    return next;
  }

  static long[] withoutBottomRow(long[] board) {
    int top = floors(board) - 1;
    boolean shrinks = top >= 0 && (word(board, top, X) | word(board, top, O)) >>> UP == 0;
    long[] next = new long[shrinks ? board.length - 2 : board.length];
    for (int i = 0; i < next.length; i++) {
      next[i] = ahead(board[i], word(board, i / 2 + 1, i % 2), UP);
    }
    return next;
  }

  /** Whether a side has four in a line on the floors that a line through this row can start on. */
  static boolean hasLineNear(long[] board, int side, int row) {
    for (int floor = Math.max(0, row - 3) / 8; floor <= row / 8; floor++) {
      long own = word(board, floor, side);
      long above = word(board, floor + 1, side);
      long starts =
          lines(own, above, 1)
              | lines(own, above, UP - 1)
              | lines(own, above, UP)
              | lines(own, above, UP + 1);
      if (starts != 0) {
        return true;
      }
    }
    return false;
  }

  private static long lines(long own, long above, int step) {
    return own
        & ahead(own, above, step)
        & ahead(own, above, 2 * step)
        & ahead(own, above, 3 * step);
  }

  /** A hash in which every cell affects every bit. */
  static int hash(long[] board, int seed) {
    long hash = seed;
    for (long word : board) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
      hash *= 0xD6E8FEB86659FD93L;
      hash ^= hash >>> 32;
    }
    return (int) hash;
  }
}
