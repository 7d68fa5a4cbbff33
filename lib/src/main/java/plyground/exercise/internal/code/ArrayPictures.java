package plyground.exercise.internal.code;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.view.View;

/** Arrays as pictures for a failed check. What a student's code returns may be anything at all. */
public final class ArrayPictures {
  private static final int LONGEST_TEXT = 400;

  private ArrayPictures() {}

  public static int[][] copy(int[][] cells) {
    return Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
  }

  public static View comparison(String what, Object expected, Object actual) {
    return View.table(List.of("", "Expected", "Yours"), List.of(List.of(what, expected, actual)));
  }

  public static boolean isRectangle(int[][] cells, int width, IntPredicate allowed) {
    return Arrays.stream(cells)
        .allMatch(
            row -> row != null && row.length == width && Arrays.stream(row).allMatch(allowed));
  }

  public static View asText(String title, int @Nullable [][] cells) {
    String rows = Arrays.deepToString(cells).replace("], [", "],\n [");
    return View.titled(title, Text.shorten(rows, LONGEST_TEXT));
  }
}
