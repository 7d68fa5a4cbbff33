package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.answer.TypedList.Item;

/**
 * Reads a value for each of some names: "A = 3", "A: 3" or just "A 3". Names may share a value, as
 * in "A = B = 3" or "A, B = 3". Working may stand before it, as in "A = 1 + 2 = 3".
 */
public final class Entries<K, V> {
  private static final String[] BINDERS = {"=", ":", "in", "is", "are", "->", "because", "since"};

  /** A value and its name. It has no name if only its place in the list tells what it is. */
  private record Entry<K, V>(@Nullable K key, V value) {}

  private final Part<List<K>> keys;
  private final Part<V> shape;
  private final Function<K, Part<V>> values;
  private final List<K> order;

  private Entries(Part<List<K>> keys, Part<V> shape, Function<K, Part<V>> values, List<K> order) {
    this.keys = keys;
    this.shape = shape;
    this.values = values;
    this.order = order;
  }

  /** Entries whose names are read as the items of a list are. */
  public static <K, V> Entries<K, V> of(Lists<K> keys, Part<V> value) {
    return new Entries<>(keys.item(), value, key -> value, List.of());
  }

  /** These entries with a part for each name, as each variable has values of its own. */
  public Entries<K, V> eachWith(Function<K, Part<V>> value) {
    return new Entries<>(keys, shape, value, order);
  }

  /** These entries, in which a value with no name belongs to the name at its place. */
  public Entries<K, V> orInOrder(List<K> names) {
    return new Entries<>(keys, shape, values, names);
  }

  public TypedEntries<K, V> read(@Nullable String typed) {
    return collect(list().read(typed));
  }

  /** These entries as a part of something larger: one for each name of the order, and no fault. */
  public Part<List<V>> whole() {
    return Part.of(
        "",
        span ->
            Optional.of(collect(list().read(span)))
                .filter(all -> all.faults().isEmpty() && all.values().keySet().containsAll(order))
                .map(all -> order.stream().flatMap(key -> all.get(key).stream()).toList()));
  }

  private Lists<Entry<K, V>> list() {
    return new Lists<>(new Part<>(this::entries, this::fault), false, !order.isEmpty());
  }

  private TypedEntries<K, V> collect(TypedList<Entry<K, V>> list) {
    Map<K, V> found = new LinkedHashMap<>();
    List<Fault> faults = new ArrayList<>(list.faults());
    Set<K> doubtful = new HashSet<>();
    for (int i = 0; i < list.items().size(); i++) {
      Item<Entry<K, V>> item = list.items().get(i);
      Entry<K, V> entry = item.value().orElse(null);
      if (entry == null) {
        continue;
      }
      K key = entry.key != null ? entry.key : i < order.size() ? order.get(i) : null;
      if (key == null) {
        faults.add(new Fault(item.place(), "Give only " + order.size() + " values."));
      } else if (!found.computeIfAbsent(key, first -> entry.value).equals(entry.value)) {
        faults.add(new Fault(item.place(), key + " has two different values. Keep one."));
        doubtful.add(key);
      }
    }
    found.keySet().removeAll(doubtful);
    return new TypedEntries<>(found, faults);
  }

  private Optional<List<Entry<K, V>>> entries(Span typed) {
    Span span = Remarks.withoutSo(typed);
    return named(span, 0, List.of()).or(() -> withoutName(span));
  }

  /** Tries each place where the names could end, and takes the last. Some are read already. */
  private Optional<List<Entry<K, V>>> named(Span span, int start, List<K> earlier) {
    Optional<List<Entry<K, V>>> found = Optional.empty();
    for (int i = start; i < span.size() && !span.is(i, ";"); i = span.after(i)) {
      Span name = span.slice(start, i);
      if (startsValue(span, i)) {
        Span value = valueAt(span, i);
        var longer = names(earlier, name).flatMap(all -> bind(all, value));
        found = longer.isPresent() ? longer : found;
      }
      if (span.is(i, "=", ",", "and", "&")) {
        int next = i + (span.is(i + 1, "and") ? 2 : 1);
        boolean mayGoOn = !name.isNumber(0) || span.is(i, "=");
        var longer =
            names(earlier, name).filter(all -> mayGoOn).flatMap(all -> named(span, next, all));
        return longer.isPresent() ? longer : found;
      }
    }
    return found;
  }

  private Optional<List<Entry<K, V>>> withoutName(Span span) {
    return order.isEmpty()
        ? Optional.empty()
        : afterWorking(shape, span).map(value -> List.of(new Entry<>(null, value)));
  }

  /** A number can be a name, such as that of a move. After another name it is always a value. */
  private Optional<List<K>> names(List<K> earlier, Span span) {
    boolean isNumber = !span.isName(0) && Numbers.ANY.reads(span); // E is a name here
    return !earlier.isEmpty() && isNumber
        ? Optional.empty()
        : keys.read(span).map(more -> Stream.concat(earlier.stream(), more.stream()).toList());
  }

  private static Span valueAt(Span span, int i) {
    return span.from(span.is(i, BINDERS) ? i + 1 : i);
  }

  private static boolean startsValue(Span span, int i) {
    // In "D(A) = 3", the brackets belong to the name.
    boolean isGroup = span.opens(i) && !(span.isJoined(i) && span.is(span.after(i), "="));
    return i > 0
        && (span.is(i, BINDERS) || Relation.isAt(span, i) || isGroup || Gap.isSpace(span, i));
  }

  /** One value for all the names, or else one each, as in "A, B = 3, 5". */
  private Optional<List<Entry<K, V>>> bind(List<K> names, Span span) {
    List<Span> pieces = span.inside().split(",");
    Optional<List<Entry<K, V>>> shared = bind(names, i -> span);
    return shared.isPresent() || pieces.size() != names.size() || names.size() == 1
        ? shared
        : bind(names, pieces::get);
  }

  private Optional<List<Entry<K, V>>> bind(List<K> names, Function<Integer, Span> spans) {
    List<Entry<K, V>> all =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    afterWorking(values.apply(names.get(i)), spans.apply(i))
                        .map(value -> new Entry<>(names.get(i), value)))
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .toList();
    return all.size() == names.size() ? Optional.of(all) : Optional.empty();
  }

  /** The value after the last equals sign, if only steps of working come before it. */
  private static <V> Optional<V> afterWorking(Part<V> part, Span span) {
    Optional<V> whole = part.read(span);
    if (whole.isPresent()) {
      return whole;
    }
    List<Span> steps = span.split("=");
    List<Span> working = steps.subList(0, steps.size() - 1);
    return !working.isEmpty() && working.stream().allMatch(step -> isWorking(part, step))
        ? part.read(steps.get(working.size()))
        : Optional.empty();
  }

  /** One unbroken formula, such as "max(C1, C2)". Anything else might hide another entry. */
  private static boolean isWorking(Part<?> part, Span step) {
    return part.reads(step)
        || (!step.isEmpty()
            && step.topLevel()
                .noneMatch(
                    i ->
                        Gap.isSeparator(step, i)
                            || Relation.isAt(step, i)
                            || step.is(i, ":")
                            || (Gap.isSpace(step, i) && !step.opens(i))));
  }

  /** Points at the name if that is unknown, and else at the value. */
  private Fault fault(Span span) {
    int end =
        span.topLevel()
            .filter(i -> span.is(i, "=", ":") || Relation.isAt(span, i))
            .findFirst()
            .orElse(0);
    if (end == 0) {
      return order.isEmpty()
          ? new Fault(span, "Write each name, then = and its value. " + shape.fault(span).advice())
          : shape.fault(span);
    }
    Span rest = span.from(Relation.isAt(span, end) ? end : end + 1);
    return keys.read(span.to(end))
        .map(named -> values.apply(named.get(0)).fault(rest))
        .map(fault -> rest.isEmpty() ? new Fault(span, fault.advice()) : fault)
        .orElseGet(() -> keys.fault(span.to(end)));
  }
}
