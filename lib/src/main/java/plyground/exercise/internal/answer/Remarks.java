package plyground.exercise.internal.answer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a value among the words that people write around it. Words are left out only if they cannot
 * change what is meant: "not 3" and "3 or 4" are never read as 3.
 */
final class Remarks {
  private static final String[] CAUSES = {"because", "since", "as", "which"};
  private static final String[] CONCLUSIONS = {"so", "hence", "therefore", "thus", "∴"};
  private static final Set<String> CHANGE_THE_MEANING =
      Set.of(
          ("not no never or but except than less more least most under over above below between"
                  + " half minus negative plus times maybe perhaps until including excluding"
                  + " upwards onwards < > <= >= !=")
              .split(" "));

  /** These bound the work on a long answer. */
  private static final int MOST_WORDS = 12;

  private static final int MOST_TOKENS = 120;

  private Remarks() {}

  /** An item of a list, after a heading or before a remark: "pruned: L5 (a leaf)". */
  static <T> Optional<T> inList(Part<T> part, Span span) {
    Span said = withoutReason(span);
    return Stream.of(said, withoutHeading(part, said))
        .distinct()
        .flatMap(item -> Stream.of(item, withoutBrackets(item)).distinct())
        .filter(item -> item.size() < span.size())
        .flatMap(item -> part.read(item).stream())
        .findFirst();
  }

  /** What follows "pruned:" or "leaves =", or else the span itself. */
  static Span withoutHeading(Part<?> part, Span span) {
    int binder = span.find(":", "=");
    Span heading = span.to(binder);
    boolean isHeading =
        binder > 0
            && isHarmless(heading)
            && !heading.leavesOpen()
            && heading.topLevel().noneMatch(i -> Gap.isSeparator(span, i))
            && (span.is(binder, ":") || !holdsValue(part, heading));
    return isHeading ? span.from(binder + 1) : span;
  }

  /**
   * A whole answer. What follows "so" is the answer if it states a value, and else a remark. Where
   * either side could be the answer and they differ, neither is read.
   */
  static <T> Optional<T> around(Part<T> part, Span span) {
    Span said = before(span, CAUSES);
    List<Span> steps = said.split(CONCLUSIONS).stream().map(Span::trimmed).toList();
    Span first = steps.get(0);
    Optional<T> opening = amongWords(part, first);
    if (steps.size() == 1) {
      return opening;
    }
    Span last = steps.get(steps.size() - 1);
    Optional<T> conclusion = stated(part, last);
    boolean isBare = part.reads(first);
    if (conclusion.isPresent()) {
      return conclusion.filter(value -> !isBare || agree(opening, value));
    }
    Optional<T> mentioned = isBare ? Optional.empty() : amongWords(part, last);
    return first.isEmpty()
        ? mentioned
        : opening.filter(value -> mentioned.isEmpty() || agree(mentioned, value));
  }

  /** The span without a "so" at its start, if it is one statement. */
  static Span withoutSo(Span span) {
    return span.is(0, CONCLUSIONS) && span.find(",", "and", "&") < 0 ? span.from(1) : span;
  }

  /** How many later entries a reason would swallow, as in "A: 3 so prune X, B: 4". */
  static long entriesInReason(Span span) {
    Span reason = span.from(withoutReason(span).size() + 1);
    return reason.split(",", ";").stream()
        .skip(1)
        .filter(piece -> piece.find(":", "=") > 0)
        .count();
  }

  /** A value that ends a statement: "2", "1/p - 1 = 2" or "the total is 2". */
  private static <T> Optional<T> stated(Part<T> part, Span span) {
    int verb = span.find("is", "are");
    IntStream afterVerb = IntStream.of(verb + 1).filter(i -> i > 0 && isName(part, span, i));
    return IntStream.concat(IntStream.concat(IntStream.of(0), afterWorking(span)), afterVerb)
        .boxed()
        .flatMap(start -> Stream.of(span.from(start), withoutBrackets(span.from(start))))
        .filter(value -> value.size() <= MOST_TOKENS)
        .flatMap(value -> part.read(value).stream())
        .findFirst();
  }

  private static <T> boolean agree(Optional<T> one, T other) {
    return one.filter(
            value ->
                (value instanceof Quantity a && other instanceof Quantity b)
                    ? a.is(b.value()) || b.is(a.value())
                    : value.equals(other))
        .isPresent();
  }

  /** A value after its name or working, or before a remark: "h = 2 - 1 = 1 pair". */
  private static <T> Optional<T> amongWords(Part<T> part, Span said) {
    if (said.size() > MOST_TOKENS) {
      return part.read(said);
    }
    List<Integer> ends =
        IntStream.concat(
                IntStream.of(said.size(), withoutBrackets(said).size()),
                IntStream.rangeClosed(1, MOST_WORDS)
                    .map(words -> said.size() - words)
                    .filter(end -> end > 0 && isRemark(part, said, end)))
            .distinct()
            .boxed()
            .toList();
    return IntStream.concat(
            IntStream.rangeClosed(0, MOST_WORDS).filter(start -> isName(part, said, start)),
            afterWorking(said))
        .boxed()
        .flatMap(start -> ends.stream().map(end -> said.slice(start, end).trimmed()))
        .flatMap(value -> part.read(value).or(() -> part.read(value.inside())).stream())
        .findFirst();
  }

  /** Whether these words, or one of them, could be a value. They are then no name for another. */
  private static boolean holdsValue(Part<?> part, Span span) {
    return part.reads(span) || span.topLevel().anyMatch(i -> part.reads(span.slice(i, i + 1)));
  }

  private static Span withoutReason(Span span) {
    return before(before(span, CAUSES), CONCLUSIONS);
  }

  private static Span before(Span span, String... words) {
    int word = span.find(words);
    return word > 0 ? span.to(word).trimmed() : span;
  }

  /** The span without a remark in brackets at its end. */
  private static Span withoutBrackets(Span span) {
    int last = span.topLevel().reduce(0, (earlier, later) -> later);
    boolean isRemark = last > 0 && span.from(last).isGroup() && !span.is(last + 1, "or", "not");
    return isRemark ? span.to(last) : span;
  }

  /** The index after each of the last few equals signs that only working comes before. */
  private static IntStream afterWorking(Span span) {
    int[] starts =
        span.topLevel()
            .takeWhile(i -> !Gap.isSeparator(span, i) || span.isInNumber(i))
            .takeWhile(i -> isHarmless(span.slice(i, i + 1)))
            .filter(i -> span.is(i, "=", ":"))
            .map(i -> i + 1)
            .toArray();
    return IntStream.of(starts).skip(Math.max(0, starts.length - MOST_WORDS));
  }

  private static boolean isName(Part<?> part, Span span, int end) {
    return end == 0 || (span.isName(end - 1) && !span.isJoined(end) && isProse(part, span.to(end)));
  }

  private static boolean isRemark(Part<?> part, Span span, int start) {
    Span rest = span.from(start);
    boolean isApart = rest.is(0, ",", ";", ":", ".") || !span.isJoined(start);
    Span words = rest.from(rest.isName(0) ? 0 : 1);
    // A single letter is more likely a mistyped value than a remark.
    // A closing "first" moves an item of a list to the front.
    return isApart
        && !span.is(span.size() - 1, "first")
        && words.isName(0)
        && words.toString().length() > 1
        && isProse(part, words);
  }

  /** Whether these are ordinary words, of which none could be a second value. */
  private static boolean isProse(Part<?> part, Span span) {
    return isHarmless(span)
        && span.topLevel()
            .noneMatch(
                i ->
                    part.reads(span.slice(i, i + 1))
                        || (span.isName(i) && span.word(i).chars().anyMatch(Character::isDigit)));
  }

  private static boolean isHarmless(Span span) {
    return span.topLevel()
        .noneMatch(
            i ->
                CHANGE_THE_MEANING.contains(span.word(i))
                    || span.word(i).endsWith("n't")
                    || (span.is(i, "up", "down") && span.is(i + 1, "to")));
  }
}
