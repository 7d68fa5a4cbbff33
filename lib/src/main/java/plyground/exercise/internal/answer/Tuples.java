package plyground.exercise.internal.answer;

import java.util.List;

/** Reads a fixed number of values: "(7, 4, 1)", "7 4 1" or, by their names, "N = 4, U = 23". */
public final class Tuples {
  private Tuples() {}

  /** So many values, with or without brackets. */
  public static <T> Part<List<T>> of(int size, Part<T> value, String advice) {
    Part<List<T>> list = Lists.of(value).whole().filter(values -> values.size() == size);
    return Part.of(
        advice,
        span -> {
          boolean isAngled = span.is(0, "<", "⟨") && span.is(span.size() - 1, ">", "⟩");
          return list.read(isAngled ? span.slice(1, span.size() - 1) : span.inside());
        });
  }

  /** A value for each of some fields, in their order. With its name, a value may stand anywhere. */
  public static <K, T> Part<List<T>> of(
      List<K> fields, Part<K> name, Part<T> value, String advice) {
    Part<List<T>> entries = Entries.of(Lists.of(name), value).orInOrder(fields).whole();
    return Part.of(advice, span -> entries.read(span.inside()));
  }
}
