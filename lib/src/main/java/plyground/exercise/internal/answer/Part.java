package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Reads one kind of thing, such as a number or a node. It reads all of a span, or nothing. Larger
 * parts are made of smaller ones: {@code Entries.of(nodes, Numbers.ANY)} reads "A = 3".
 *
 * @param explainer says what is wrong with a span that the reader does not take
 */
public record Part<T>(Function<Span, Optional<T>> reader, Function<Span, Fault> explainer) {
  /** A part that gives the same advice about all that it cannot read. */
  public static <T> Part<T> of(String advice, Function<Span, Optional<T>> reader) {
    return new Part<>(reader, span -> new Fault(span, advice));
  }

  public Optional<T> read(Span span) {
    return span.isEmpty() ? Optional.empty() : reader.apply(span);
  }

  public boolean reads(Span span) {
    return read(span).isPresent();
  }

  /** What some spans hold, if every one of them can be read. */
  public Optional<List<T>> readAll(List<Span> spans) {
    List<T> all = new ArrayList<>();
    for (Span span : spans) {
      Optional<T> value = read(span);
      if (value.isEmpty()) {
        return Optional.empty();
      }
      all.add(value.get());
    }
    return Optional.of(all);
  }

  public Fault fault(Span span) {
    return explainer.apply(span);
  }

  public <R> Part<R> map(Function<T, R> change) {
    return flatMap(value -> Optional.of(change.apply(value)));
  }

  public <R> Part<R> flatMap(Function<T, Optional<R>> change) {
    return new Part<>(span -> read(span).flatMap(change), explainer);
  }

  public Part<T> filter(Predicate<T> isAllowed) {
    return flatMap(value -> Optional.of(value).filter(isAllowed));
  }

  /** What this part reads, or else the other. The advice stays this part's. */
  public Part<T> or(Part<T> other) {
    return new Part<>(span -> read(span).or(() -> other.read(span)), explainer);
  }

  public Part<T> advising(String advice) {
    return of(advice, reader);
  }
}
