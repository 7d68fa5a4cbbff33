package plyground.exercise.internal.code;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.internal.Contents;

/**
 * Any value by its contents, so that it can be compared and saved. An array is the same as a list,
 * and 6 the same as 6.0. A class that is no record stands for its text.
 */
public final class Results {
  private static final double TOLERANCE = 1e-6;
  private static final int DEEPEST = 50;

  private Results() {}

  public static JsonElement of(@Nullable Object value) {
    return of(value, 0);
  }

  private static JsonElement of(@Nullable Object value, int depth) {
    if (value == null || depth > DEEPEST) {
      return JsonNull.INSTANCE;
    }
    if (value instanceof JsonElement ready) {
      return ready;
    }
    if (value instanceof Boolean truth) {
      return new JsonPrimitive(truth);
    }
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      boolean isWhole = number instanceof Long || number instanceof BigInteger;
      return new JsonPrimitive(
          isWhole ? number : BigDecimal.valueOf(number.doubleValue()).stripTrailingZeros());
    }
    Optional<Stream<?>> parts = partsOf(value);
    if (parts.isEmpty()) {
      return new JsonPrimitive(value.toString());
    }
    Stream<JsonElement> items = parts.get().map(part -> of(part, depth + 1));
    boolean hasOrder = !(value instanceof Set || value instanceof Map);
    JsonArray array = new JsonArray();
    (hasOrder ? items : items.sorted(Comparator.comparing(JsonElement::toString)))
        .forEach(array::add);
    return array;
  }

  /** In a notebook the kernel's own Gson comes first. It is too old to know asList, or records. */
  public static List<JsonElement> itemsOf(JsonElement array) {
    return StreamSupport.stream(array.getAsJsonArray().spliterator(), false).toList();
  }

  private static Optional<Stream<?>> partsOf(Object value) {
    if (value.getClass().isArray()) {
      return Optional.of(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)));
    }
    if (value instanceof Map<?, ?> map) {
      return Optional.of(
          map.entrySet().stream().map(one -> Arrays.asList(one.getKey(), one.getValue())));
    }
    if (value instanceof Record) {
      return Optional.of(Contents.fieldsOf(value).stream());
    }
    return value instanceof Collection<?> items ? Optional.of(items.stream()) : Optional.empty();
  }

  /** Whether two values are the same, apart from the rounding of numbers that are not whole. */
  public static boolean agree(JsonElement one, JsonElement other) {
    if (one instanceof JsonArray a && other instanceof JsonArray b) {
      return a.size() == b.size()
          && IntStream.range(0, a.size()).allMatch(i -> agree(a.get(i), b.get(i)));
    }
    if (one instanceof JsonPrimitive a
        && a.isNumber()
        && other instanceof JsonPrimitive b
        && b.isNumber()) {
      BigDecimal x = a.getAsBigDecimal();
      BigDecimal y = b.getAsBigDecimal();
      double gap = x.subtract(y).abs().doubleValue();
      return gap < 1 && gap <= TOLERANCE * Math.max(1, x.abs().doubleValue());
    }
    return one.equals(other);
  }

  /** A value as a student would write it. */
  public static String text(JsonElement value) {
    if (value instanceof JsonArray array) {
      return itemsOf(array).stream().map(Results::text).collect(Collectors.joining(", ", "[", "]"));
    }
    boolean isNumber = value instanceof JsonPrimitive one && one.isNumber();
    return isNumber
        ? value
            .getAsBigDecimal()
            .round(new MathContext(value.getAsBigDecimal().scale() > 0 ? 8 : 0))
            .toPlainString()
        : value.toString();
  }

  /** Refuses a value whose text is only its address, since two equal ones would then differ. */
  public static void requireComparable(Object value) {
    if (of(value).toString().matches(".*\\w@[0-9a-f]{5,8}\".*")) {
      throw new BadInputException(
          "The check cannot compare values like "
              + Text.quote(value.toString())
              + ". Make their class a record, or give it a toString() that shows all its fields.");
    }
  }

  /** The value that code would return most often if it returned a constant. */
  public static <T> T commonest(List<T> values) {
    return Collections.max(
        values, Comparator.comparingInt(one -> Collections.frequency(values, one)));
  }
}
