package plyground.exercise;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;

/**
 * What your max-value and min-value return.
 *
 * @param value what the board is worth to X
 * @param board the successor that gets this value, or null where the search stops
 */
@SuppressWarnings("ArrayRecordComponent") // the exercise works on plain arrays
public record Choice(double value, int @Nullable [][] board) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Choice that
        && Double.compare(value, that.value) == 0
        && Arrays.deepEquals(board, that.board);
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(value) + Arrays.deepHashCode(board);
  }

  @Override
  public String toString() {
    return "value " + Text.number(value) + (board == null ? "" : ", " + Arrays.deepToString(board));
  }
}
