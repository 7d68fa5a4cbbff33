package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.exercise.internal.answer.TypedList.Item;

/** Reads a set of numbers, such as "x &lt;= 3", "2 &lt; x ≤ 5 or x = 7", "[2, 5)" or "none". */
public final class Intervals {
  private static final Pattern NOTHING =
      Pattern.compile(
          "never|none|nothing|impossible|(?:the )?empty(?: set)?|∅|\\{ }|(?:for )?no (?:\\w|values?(?: of \\w)?)");
  private static final Pattern EVERYTHING =
      Pattern.compile(
          "always|everything|r|(?:for )?(?:all|any|every)(?: real)?(?: \\w| values?(?: of \\w)?| numbers?| reals)?");

  private static final String[] OR = {"or", "u", "union", "∪", "|", ";"};
  private static final String[] BOUNDS = {"α", "β", "alpha", "beta"};

  private final String unknown;
  private final Part<Fraction> end;
  private final NumberSet all;

  private Intervals(String unknown, List<Fraction> known) {
    this.unknown = unknown;
    end = Numbers.OR_INFINITY.map(number -> number.among(known));
    all = between(Fraction.NEGATIVE_INFINITY, false, Fraction.INFINITY, false);
  }

  /** The values of an unknown. A decimal that rounds one of the known numbers stands for it. */
  public static Part<NumberSet> of(String unknown, List<Fraction> known) {
    String advice =
        "Write it like x <= 3, 2 < x <= 5, [2, 5), all or none. Join ranges with \"or\".";
    return Part.of(advice.replace("x", unknown), new Intervals(unknown, known)::union);
  }

  /** The sets that an answer joins with "or". One that cannot be read spoils no other. */
  public static TypedList<NumberSet> read(Part<NumberSet> part, @Nullable String typed) {
    Span span = Answer.span(typed);
    Optional<NumberSet> whole = Answer.find(part, typed);
    if (whole.isPresent()) {
      return new TypedList<>(List.of(new Item<>(span, whole, null)));
    }
    List<Item<NumberSet>> items = new ArrayList<>();
    for (Span piece : span.split(OR)) {
      Optional<NumberSet> set = part.read(piece);
      items.add(new Item<>(piece, set, set.isPresent() ? null : part.fault(piece)));
    }
    return new TypedList<>(items);
  }

  private Optional<NumberSet> union(Span span) {
    if (span.is(span.size() - 1, "or", "and", "but")) { // The next word is no mere remark.
      return Optional.empty();
    }
    return brackets(span)
        .or(() -> allBut(span))
        .or(() -> joined(span.split(OR), this::commas, NumberSet::or));
  }

  /** "all x but 3". After anything else, "but" means "and". */
  private Optional<NumberSet> allBut(Span span) {
    int but = span.find("but", "except");
    return but > 0 && EVERYTHING.matcher(String.join(" ", span.to(but).trimmed().words())).matches()
        ? joined(span.from(but + 1).split("and", "or"), this::commas, NumberSet::or)
            .map(all::without)
        : Optional.empty();
  }

  /** A comma means "and" in "x > 2, x < 5", and "or" in "x < 2, x > 5". */
  private Optional<NumberSet> commas(Span span) {
    List<Span> pieces = span.split(i -> span.is(i, ",") && !span.isInNumber(i));
    Optional<NumberSet> twoEnds =
        joined(pieces, piece -> intersection(piece).filter(set -> !isBounded(set)), NumberSet::and)
            .filter(common -> !common.isEmpty() && isBounded(common));
    return brackets(span)
        .or(() -> twoEnds)
        .or(() -> joined(pieces, this::intersection, NumberSet::or));
  }

  private static boolean isBounded(NumberSet set) {
    return set.intervals().stream().allMatch(one -> one.low().isFinite() && one.high().isFinite());
  }

  private Optional<NumberSet> intersection(Span span) {
    return joined(span.split("and", "but", "&", "&&", "∩"), this::simple, NumberSet::and);
  }

  private static Optional<NumberSet> joined(
      List<Span> pieces, Function<Span, Optional<NumberSet>> reader, BinaryOperator<NumberSet> by) {
    return Part.of("", reader)
        .readAll(pieces.stream().map(Span::trimmed).filter(piece -> !piece.isEmpty()).toList())
        .flatMap(sets -> sets.stream().reduce(by));
  }

  private Optional<NumberSet> simple(Span span) {
    String words = String.join(" ", span.words());
    if (NOTHING.matcher(words).matches() || EVERYTHING.matcher(words).matches()) {
      return Optional.of(EVERYTHING.matcher(words).matches() ? all : all.without(all));
    }
    if (span.is(1, "in") && isUnknown(span.to(1))) {
      return simple(span.from(2));
    }
    return brackets(span)
        .or(() -> end.read(span).map(number -> compared(Relation.EQUAL, number)))
        .or(() -> chain(span))
        .or(() -> span.isGroup() ? union(span.inside()) : Optional.empty());
  }

  /** "[2, 5)", "]2; 5]" or "{1, 2}". */
  private Optional<NumberSet> brackets(Span span) {
    int last = span.size() - 1;
    if (!span.is(0, "(", "[", "]", "{") || !span.is(last, ")", "]", "[", "}")) {
      return Optional.empty();
    }
    Span inner = span.slice(1, last);
    if (span.is(0, "{")) {
      return Lists.of(end)
          .whole()
          .read(inner)
          .filter(any -> span.isGroup())
          .flatMap(
              each -> each.stream().map(x -> compared(Relation.EQUAL, x)).reduce(NumberSet::or));
    }
    return Tuples.of(2, end, "")
        .read(inner)
        .filter(ends -> ends.get(0).isAtMost(ends.get(1)))
        .map(ends -> between(ends.get(0), span.is(0, "["), ends.get(1), span.is(last, "]")));
  }

  /** "x < 3", "2 < x <= 5", or "<= 3" with the unknown left out. */
  private Optional<NumberSet> chain(Span span) {
    List<Span> terms = span.split(i -> Relation.at(span, i).isPresent() && !namesBound(span, i));
    NumberSet set = all;
    int sign = -1;
    for (int i = 1; i < terms.size(); i++) {
      Span left = terms.get(i - 1);
      sign += left.size() + 1;
      Relation relation = Relation.at(span, sign).orElseThrow();
      boolean isLeft = isUnknown(left) || sign == 0;
      Optional<Fraction> number = bound(isLeft ? terms.get(i) : left);
      if (number.isEmpty() || !(isLeft || isUnknown(terms.get(i)))) {
        return Optional.empty();
      }
      set = set.and(compared(isLeft ? relation : relation.mirrored(), number.get()));
    }
    return terms.size() > 1 ? Optional.of(set) : Optional.empty();
  }

  /** Whether a token is the equals sign of "x ≤ α = 3". */
  private static boolean namesBound(Span span, int i) {
    return span.is(i, "=") && span.is(i - 1, BOUNDS) && Relation.isAt(span, i - 2);
  }

  private Optional<Fraction> bound(Span term) {
    return end.read(term.is(0, BOUNDS) && term.is(1, "=") ? term.from(2) : term);
  }

  /** Any short name will do, such as that of the leaf. */
  private static boolean isUnknown(Span span) {
    return span.size() == 1 && span.isName(0) && span.word(0).matches("\\p{L}\\d*");
  }

  private NumberSet compared(Relation sign, Fraction number) {
    return switch (sign) {
      case LESS, AT_MOST -> between(Fraction.NEGATIVE_INFINITY, false, number, !sign.isStrict());
      case GREATER, AT_LEAST -> between(number, !sign.isStrict(), Fraction.INFINITY, false);
      case EQUAL -> between(number, true, number, true);
      case DIFFERENT -> all.without(between(number, true, number, true));
    };
  }

  private NumberSet between(Fraction low, boolean hasLow, Fraction high, boolean hasHigh) {
    return NumberSet.of(unknown, List.of(new Interval(low, hasLow, high, hasHigh)));
  }
}
