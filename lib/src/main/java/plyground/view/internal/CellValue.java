package plyground.view.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.view.View;

/** How the value of a cell or a lambda is shown: a list of results that draw becomes a row. */
public final class CellValue {
  private static final int MOST_LISTED = 24;

  private CellValue() {}

  /** The value's view, unless it has nothing to show but its text. */
  public static Optional<View> of(Object value) {
    Object result =
        value instanceof Object[] array && allDraw(Arrays.asList(array), false)
            ? Arrays.asList(array)
            : value;
    if (Gallery.ALL.draws(result)) {
      return Optional.of(View.of(result));
    }
    return result instanceof List<?> list && allDraw(list, true)
        ? Optional.of(listed(list))
        : Optional.empty();
  }

  private static boolean allDraw(List<?> results, boolean countsArrays) {
    return !results.isEmpty() && results.stream().allMatch(one -> draws(one, countsArrays));
  }

  private static boolean draws(@Nullable Object result, boolean countsArrays) {
    return result != null
        && Gallery.ALL.draws(result)
        && (countsArrays || !result.getClass().isArray());
  }

  private static View listed(List<?> results) {
    return results.size() <= MOST_LISTED
        ? View.row(results)
        : View.column(
            View.row(results.subList(0, MOST_LISTED)),
            View.text(Text.format("The first %d of %,d.", MOST_LISTED, results.size())));
  }
}
