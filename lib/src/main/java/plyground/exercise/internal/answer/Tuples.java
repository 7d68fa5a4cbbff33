package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a fixed number of values: "(7, 4, 1)", "7 4 1" or, by their names, "N = 4, U = 23". */
public final class Tuples {
  private Tuples() {}

  /** So many values, with or without brackets. */
  public static <T> Part<List<T>> of(int size, Part<T> value, String advice) {
    return of(Collections.nCopies(size, value), advice);
  }

  /** One value for each part. Spaces part the values only if nothing else gives enough of them. */
  public static <T> Part<List<T>> of(List<Part<T>> parts, String advice) {
    return Part.of(
        advice,
        span -> {
          boolean isAngled = span.is(0, "<", "⟨") && span.is(span.size() - 1, ">", "⟩");
          Span bare = isAngled ? span.slice(1, span.size() - 1) : span.inside();
          List<Gap> gaps = Gap.in(bare, true);
          return Stream.of(Gap.Kind.values())
              .map(last -> gaps.stream().filter(gap -> gap.kind().compareTo(last) <= 0).toList())
              .filter(some -> some.size() == parts.size() + 1)
              .findFirst()
              .flatMap(some -> between(some, bare, parts));
        });
  }

  private static <T> Optional<List<T>> between(List<Gap> gaps, Span span, List<Part<T>> parts) {
    List<T> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      parts
          .get(i)
          .read(span.slice(gaps.get(i).to(), gaps.get(i + 1).from()))
          .ifPresent(values::add);
    }
    return values.size() == parts.size() ? Optional.of(values) : Optional.empty();
  }

  /** A value for each of some fields, in their order. With its name, a value may stand anywhere. */
  public static <K, T> Part<List<T>> of(
      List<K> fields, Part<K> name, Part<T> value, String advice) {
    Part<List<T>> entries = Entries.of(Lists.of(name), value).orInOrder(fields).whole();
    return Part.of(advice, span -> entries.read(span.inside()));
  }
}
