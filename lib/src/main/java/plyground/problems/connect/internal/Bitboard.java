package plyground.problems.connect.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Connect Four position as the solver takes it. Columns count from 1.
 *
 * @param own the pieces of the player to move, laid out as in {@link Bits}
 * @param taken the pieces of both players
 */
public record Bitboard(int rows, int columns, long own, long taken) {
  public static final int MOST_ROWS = 6;
  public static final int MOST_COLUMNS = 7;

  public static Bitboard empty(int rows, int columns) {
    return new Bitboard(rows, columns, 0, 0);
  }

  /** The bit of a cell. Rows count from 1 at the bottom. */
  public static long cell(int row, int column) {
    return 1L << (Bits.COLUMN * (column - 1) + row - 1);
  }

  /** The position after a move into a column that has room. */
  public Bitboard play(int column) {
    return new Bitboard(rows, columns, own ^ taken, taken | (taken + cell(1, column)));
  }

  /** The columns that have room: any that win at once, then from the centre outwards. */
  List<Integer> moves() {
    return IntStream.rangeClosed(1, columns)
        .filter(column -> (taken & cell(rows, column)) == 0)
        .boxed()
        .sorted(
            Comparator.comparingInt(
                column -> play(column).isLost() ? -1 : Math.abs(2 * column - columns - 1)))
        .toList();
  }

  int played() {
    return Long.bitCount(taken);
  }

  /** Whether the last move made four in a line. */
  boolean isLost() {
    return Bits.hasFour(own ^ taken);
  }
}
