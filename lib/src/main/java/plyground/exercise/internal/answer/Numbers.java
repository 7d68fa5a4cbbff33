package plyground.exercise.internal.answer;

import java.util.List;
import java.util.Optional;
import plyground.adversarial.internal.unknown.Polyline;
import plyground.core.Fraction;

/** Reads a number: a decimal, a word, or any formula with no unknown in it. */
public final class Numbers {
  private static final String ADVICE = "Write a number such as -3, 5/2 or 2.5.";

  /** Any finite number. */
  public static final Part<Quantity> ANY = Part.of(ADVICE, Numbers::read);

  /** Any number, or an infinity. */
  public static final Part<Quantity> OR_INFINITY = ANY.or(Part.of(ADVICE, Numbers::infinity));

  /** A whole number that is not negative. */
  public static final Part<Integer> COUNT =
      ANY.map(number -> number.value().toString())
          .filter(digits -> digits.matches("\\d{1,9}"))
          .map(Integer::valueOf)
          .advising("Write a whole number, such as 3.");

  private Numbers() {}

  /** A formula in a letter. A decimal that rounds one of the known numbers stands for it. */
  public static Part<Polyline> formulasIn(String unknown, List<Fraction> known) {
    return Part.of(
            "Write a formula such as max(3, 2" + unknown + " + 1).",
            span -> Formulas.in(span, unknown, known))
        .or(ANY.map(number -> Polyline.of(number.among(known))));
  }

  private static Optional<Quantity> read(Span span) {
    return Quantity.read(span).or(() -> restated(span)).or(() -> Formulas.constant(span));
  }

  /** "0.33 (1/3)" says one number twice. It is no product. */
  private static Optional<Quantity> restated(Span span) {
    int bracket = span.find("(");
    if (bracket < 1 || span.isJoined(bracket) || !span.from(bracket).isGroup()) {
      return Optional.empty();
    }
    return ANY.readAll(List.of(span.to(bracket), span.from(bracket).inside()))
        .filter(two -> two.get(0).is(two.get(1).value()) || two.get(1).is(two.get(0).value()))
        .map(two -> two.get(0));
  }

  private static Optional<Quantity> infinity(Span span) {
    Span bare = span.from(span.is(0, "+", "-") ? 1 : 0);
    return Optional.of(span.is(0, "-") ? Fraction.NEGATIVE_INFINITY : Fraction.INFINITY)
        .filter(any -> bare.size() == 1 && bare.is(0, "∞", "inf", "infty", "infinity", "oo"))
        .map(Quantity::exactly);
  }
}
