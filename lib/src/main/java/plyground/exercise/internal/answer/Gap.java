package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.List;

/**
 * A place where one item of a list may end and the next begin.
 *
 * @param from the index after the item before it
 * @param to the index of the item after it
 */
record Gap(int from, int to, Kind kind) {
  enum Kind {
    /** A comma, a new line, "and", or the start of "name =" after a value. */
    SEPARATOR,
    /** The comma in "2,5", in a list that has other separators too. It is likely in a number. */
    DOUBTFUL,
    /** A space between two words. It may also lie inside an item, as in the path "B3 C3". */
    SPACE
  }

  static boolean isSeparator(Span span, int i) {
    return span.is(i, ",", ";", "&", "and", "or", "then")
        || (span.is(i, ".") && !span.isJoined(i + 1));
  }

  /** The gaps outside all brackets, with one at each end. Arrows count in a list with an order. */
  static List<Gap> in(Span span, boolean hasArrows) {
    boolean hasOthers =
        span.topLevel()
            .anyMatch(i -> isSeparator(span, i) && !(span.is(i, ",") && span.isJoined(i + 1)));
    List<Gap> gaps = new ArrayList<>(List.of(new Gap(0, 0, Kind.SEPARATOR)));
    for (int i = 0; i < span.size(); i = span.after(i)) {
      if (isSeparator(span, i) || (hasArrows && isArrow(span, i))) {
        add(gaps, i, i + 1, hasOthers && span.isInNumber(i) ? Kind.DOUBTFUL : Kind.SEPARATOR);
      } else if (isSpace(span, i)) {
        boolean startsEntry = !span.isName(i - 1) && span.isName(i) && span.is(i + 1, "=", ":");
        add(gaps, i, i, startsEntry ? Kind.SEPARATOR : Kind.SPACE);
      }
    }
    add(gaps, span.size(), span.size(), Kind.SEPARATOR);
    return gaps;
  }

  /** A dash is an arrow unless it is a minus sign, or the only one and so makes a range. */
  private static boolean isArrow(Span span, int i) {
    return span.is(i, "->", ">", ">=")
        || (span.is(i, "-") && span.isName(i + 1) && (span.is(i - 2, "-") || span.is(i + 2, "-")));
  }

  /** Whether one word or number ends before this token, and another starts with it. */
  static boolean isSpace(Span span, int i) {
    boolean ends = span.isName(i - 1) || span.isNumber(i - 1) || span.is(i - 1, "%", "∞");
    boolean isSign = span.is(i, "-", "+") && span.isJoined(i + 1);
    boolean starts = span.isName(i) || span.isNumber(i) || isSign || span.is(i, "∞");
    return span.closes(i - 1)
        ? span.opens(i) || (starts && !span.isJoined(i))
        : ends && !span.isJoined(i) && (starts || (span.opens(i) && !span.isName(i - 1)));
  }

  /** Gaps that touch are one gap, as in ", and". */
  private static void add(List<Gap> gaps, int from, int to, Kind kind) {
    Gap last = gaps.get(gaps.size() - 1);
    if (last.to < from) {
      gaps.add(new Gap(from, to, kind));
    } else {
      gaps.set(gaps.size() - 1, new Gap(last.from, to, Kind.SEPARATOR));
    }
  }
}
