package plyground.problems.landscape;

import plyground.core.Fraction;
import plyground.core.internal.Text;

/** A chance as a fraction, with its decimal beside it. */
final class ChanceText {
  private static final int LONGEST_FRACTION = 15;

  private ChanceText() {}

  /** "2", "3/8 = 0.375", "1/3 ≈ 0.333", or only "about 0.123" if the fraction is long. */
  static String exactly(Fraction number) {
    String exact = number.toString();
    String decimal = Text.number(number.doubleValue(), 3);
    if (!exact.contains("/")) {
      return exact;
    }
    if (exact.length() > LONGEST_FRACTION) {
      return "about " + decimal;
    }
    return exact + (Fraction.parse(decimal).equals(number) ? " = " : " ≈ ") + decimal;
  }
}
