package plyground.exercise.internal.answer;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value for each of some names, as it was typed. An entry that cannot be read spoils no other.
 *
 * @param values in the order of typing
 */
public record TypedEntries<K, V>(Map<K, V> values, List<Fault> faults) {
  public Optional<V> get(K key) {
    return Optional.ofNullable(values.get(key));
  }
}
