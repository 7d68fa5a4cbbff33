package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the name of one of some things. The closest spelling wins: case matters only between "a"
 * and "A". A spelling that fits two things equally well is not read.
 */
public final class Names<T> {
  private static final Pattern SPACE = Pattern.compile("(?<!\\d) | (?!\\d)|_");
  private static final Set<String> JOINERS = Set.of("->", "-", ">", ">=", ".", "_");
  private static final Set<String> FILLERS =
      Set.of(
          "the at # number node nodes leaf leaves move child state is are prune pruned skip skipped cut"
              .split(" "));

  /** A name as it is typed; in lower case; without arrows and fillers; and without spaces. */
  private static final List<Function<Span, String>> FORMS =
      List.of(
          span -> String.join(" ", span.wordsAsTyped()),
          span -> String.join(" ", span.words()),
          span -> String.join(" ", loosely(span)),
          span -> SPACE.matcher(String.join(" ", loosely(span))).replaceAll(""));

  private record Key(int form, int spelling, String text) {}

  private final List<T> things;
  private final Function<T, String> name;
  private final String advice;
  private final Map<Key, Optional<T>> known = new HashMap<>();
  private int spellings;
  private int longest;

  /** The order of the things is that of a range. */
  public Names(List<T> things, Function<T, String> name, String advice) {
    this.things = things;
    this.name = name;
    this.advice = advice;
    also(thing -> Stream.of(name.apply(thing)));
  }

  /** Words that stand for themselves. */
  public static Names<String> of(List<String> names, String advice) {
    return new Names<>(names, Function.identity(), advice);
  }

  /** Adds other spellings of each thing. Those that were added earlier come first. */
  public Names<T> also(Function<T, Stream<String>> others) {
    for (T thing : things) {
      for (Span span : others.apply(thing).map(Span::of).toList()) {
        longest = Math.max(longest, span.size());
        for (int form = 0; form < FORMS.size(); form++) {
          known.merge(
              new Key(form, spellings, FORMS.get(form).apply(span)),
              Optional.of(thing),
              (one, other) -> one.equals(other) ? one : Optional.empty());
        }
      }
    }
    spellings++;
    return this;
  }

  public Part<T> one() {
    return Part.of(advice, this::find);
  }

  private Optional<T> find(Span span) {
    for (int form = 0; form < FORMS.size() && span.size() <= 2 * longest + 4; form++) {
      String text = FORMS.get(form).apply(span);
      for (int spelling = 0; spelling < spellings && !text.isEmpty(); spelling++) {
        Optional<T> found = known.get(new Key(form, spelling, text));
        if (found != null) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private static List<String> loosely(Span span) {
    return IntStream.range(0, span.size())
        .filter(i -> !FILLERS.contains(span.word(i)))
        .filter(i -> i == 0 || i == span.size() - 1 || !JOINERS.contains(span.word(i)))
        .mapToObj(i -> span.word(i).replace('.', ' '))
        .toList();
  }

  /** Reads "L8-L10", "L8..10" or "C to F". It skips things whose names are of another kind. */
  Part<List<T>> range() {
    return Part.of(
        advice,
        span -> {
          int dash = span.from(1).find("-", "..", "to", "through") + 1;
          boolean isMinus =
              span.is(dash, "-") && span.isNumber(dash + 1) && Gap.isSpace(span, dash);
          return dash == 0 || isMinus // "-3 -1" is two numbers
              ? Optional.empty()
              : one()
                  .read(span.to(span.is(dash - 1, "up", "down") ? dash - 1 : dash))
                  .flatMap(first -> rangeFrom(first, span.from(dash + 1)));
        });
  }

  private Optional<List<T>> rangeFrom(T first, Span end) {
    String stem = stem(first);
    Optional<T> numbered = end.isNumber(0) ? find(Span.of(stem + end)) : Optional.empty();
    return numbered
        .or(() -> one().read(end))
        .filter(last -> stem(last).equals(stem))
        .map(
            last -> {
              int from = things.indexOf(first);
              int to = things.indexOf(last);
              List<T> all =
                  new ArrayList<>(things.subList(Math.min(from, to), Math.max(from, to) + 1));
              all.removeIf(thing -> !stem(thing).equals(stem));
              if (from > to) {
                Collections.reverse(all);
              }
              return all;
            });
  }

  /** The letters before a name's number, such as the L of L8. Other names have none. */
  private String stem(T thing) {
    String text = name.apply(thing);
    String stem = text.replaceFirst("-?\\d+$", "");
    return stem.equals(text) ? "" : stem;
  }
}
