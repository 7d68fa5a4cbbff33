package plyground.exercise.internal.answer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list as it was typed. An item that cannot be read keeps its place, and spoils no other. */
public record TypedList<T>(List<Item<T>> items) {
  /** A value, or else the fault that stands in its place. */
  public record Item<T>(Span place, Optional<T> value, @Nullable Fault fault) {}

  public static <T> TypedList<T> empty() {
    return new TypedList<>(List.of());
  }

  public List<T> values() {
    return items.stream().flatMap(item -> item.value.stream()).toList();
  }

  public List<Fault> faults() {
    return items.stream().flatMap(item -> Stream.ofNullable(item.fault)).toList();
  }

  /** The value at an index, unless that item is unreadable or not there. */
  public Optional<T> at(int index) {
    return index < items.size() ? items.get(index).value : Optional.empty();
  }

  /** The values, unless an item cannot be read. */
  public Optional<List<T>> whole() {
    return faults().isEmpty() ? Optional.of(values()) : Optional.empty();
  }
}
