package plyground.exercise.internal.answer;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.Fraction;
import plyground.core.internal.Text;

/**
 * A number that a student typed. It holds the one rule for rounding: a decimal is right if it is
 * the true value correctly rounded, with at least two decimals and two significant digits.
 *
 * @param slack how far the true value may be from this one
 * @param text the number as it was typed
 */
public record Quantity(Fraction value, Fraction slack, String text) {
  private static final int FEWEST_DIGITS = 2;
  private static final Pattern DECIMAL =
      Pattern.compile("([+-]?) ?(\\d{1,40}(?:[.,]\\d{1,40})?(?:[eE][+-]?\\d\\d?)?) ?(%?)");
  private static final List<String> WORDS =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen")
              .split(" "));

  public static Quantity exactly(Fraction value) {
    return new Quantity(value, Fraction.ZERO, value.toString());
  }

  /** A decimal, a percentage or a word such as "two". */
  static Optional<Quantity> read(Span span) {
    if (span.size() == 1 && WORDS.contains(span.word(0))) {
      return Optional.of(exactly(Fraction.of(WORDS.indexOf(span.word(0)))));
    }
    Matcher parts = DECIMAL.matcher(span.toString());
    if (!parts.matches()) {
      return Optional.empty();
    }
    BigDecimal number = new BigDecimal(parts.group(1) + parts.group(2).replace(',', '.'));
    return Optional.of(
        ofDecimal(number.movePointLeft(2 * parts.group(3).length()), span.toString()));
  }

  private static Quantity ofDecimal(BigDecimal decimal, String text) {
    boolean mayBeRounded = decimal.scale() >= FEWEST_DIGITS && decimal.precision() >= FEWEST_DIGITS;
    Fraction halfUnit = Fraction.parse(decimal.ulp().toPlainString()).times(Fraction.of(1, 2));
    return new Quantity(
        Fraction.parse(decimal.toPlainString()), mayBeRounded ? halfUnit : Fraction.ZERO, text);
  }

  /** Whether this is a right way to write a number. */
  public boolean is(Fraction truth) {
    if (!value.isFinite() || !truth.isFinite()) {
      return value.equals(truth);
    }
    return value.minus(truth).max(truth.minus(value)).isAtMost(slack);
  }

  /** The first of some numbers that this is a right way to write, or else its own value. */
  public Fraction among(List<Fraction> known) {
    return known.contains(value)
        ? value
        : known.stream().filter(this::is).findFirst().orElse(value);
  }

  /** A sentence on rounding if this is close to a number and yet not right, and else "". */
  public String roundingAdvice(Fraction truth) {
    boolean isClose =
        text.matches(".*[.,%].*")
            && !is(truth)
            && truth.toString().contains("/")
            && Math.abs(value.doubleValue() - truth.doubleValue()) < 0.05;
    return isClose
        ? " If you round, round correctly, to at least two decimals and two significant digits."
        : "";
  }

  /** The number for a picture or a sentence. */
  @Override
  public String toString() {
    return Text.signed(Text.shorten(text, 20));
  }
}
