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
  private static final String[] REASONS = {"because", "since", "so", "as", "which", "hence"};
  private static final Set<String> CHANGE_THE_MEANING =
      Set.of(
          ("not no never or but except than less more least most under over above below between"
                  + " half minus negative plus times < > <= >= !=")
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

  /** A whole answer, after its name or working, or before a remark: "h = 2 - 1 = 1 pair". */
  static <T> Optional<T> around(Part<T> part, Span span) {
    Span said = withoutReason(span);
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
    int reason = span.find(REASONS);
    return reason > 0 ? span.to(reason).trimmed() : span;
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
    return isApart && words.isName(0) && words.toString().length() > 1 && isProse(part, words);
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
        .mapToObj(span::word)
        .noneMatch(word -> CHANGE_THE_MEANING.contains(word) || word.endsWith("n't"));
  }
}
