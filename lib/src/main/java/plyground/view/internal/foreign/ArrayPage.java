package plyground.view.internal.foreign;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.view.View;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;

/**
 * An array by its contents. An array of arrays has a row on each line, with its columns aligned.
 */
final class ArrayPage {
  private static final int MOST_VALUES = 1_000;
  private static final int MOST_IN_A_GRID = 100;
  private static final int WIDEST_ALIGNED = 20;

  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private ArrayPage() {}

  static View of(Object array) {
    ArrayPage page = new ArrayPage();
    boolean isGrid = array.getClass().getComponentType().isArray() && Array.getLength(array) > 0;
    String text = isGrid ? page.grid((Object[]) array) : page.line(array, MOST_VALUES, 0);
    return new HtmlView(Html.preformatted(text), text);
  }

  private String grid(Object[] rows) {
    List<Object> shown =
        IntStream.range(0, Math.min(rows.length, MOST_IN_A_GRID)).mapToObj(i -> rows[i]).toList();
    int widest =
        shown.stream()
            .filter(row -> row != null)
            .flatMap(row -> items(row, MOST_IN_A_GRID).stream())
            .mapToInt(String::length)
            .max()
            .orElse(0);
    int width = widest <= WIDEST_ALIGNED ? widest : 0;
    int rest = rows.length - shown.size();
    return shown.stream().map(row -> line(row, MOST_IN_A_GRID, width)).collect(joining("\n"))
        + (rest > 0 ? "\n… and " + Text.count(rest, "more row") : "");
  }

  private String line(@Nullable Object value, int most, int width) {
    if (value == null || !value.getClass().isArray()) {
      return String.valueOf(value);
    }
    if (!open.add(value)) {
      return "[…]"; // an array that holds itself
    }
    int rest = Array.getLength(value) - most;
    String line =
        items(value, most).stream()
            .map(item -> " ".repeat(Math.max(0, width - item.length())) + item)
            .collect(joining(", ", "[", rest > 0 ? Text.format(", … and %,d more]", rest) : "]"));
    open.remove(value);
    return line;
  }

  private List<String> items(Object array, int most) {
    Interrupts.check();
    return IntStream.range(0, Math.min(Array.getLength(array), most))
        .mapToObj(i -> line(Array.get(array, i), MOST_IN_A_GRID, 0))
        .toList();
  }
}
