package plyground.path.internal;

import java.math.BigDecimal;
import plyground.core.Fraction;
import plyground.core.internal.Text;

/**
 * Arithmetic on costs. Each result is rounded to nine decimals, which removes the error of a
 * double. So sums of typed decimals are exact below a million, and 0.1 + 0.2 equals 0.3.
 */
public final class Costs {
  private static final double UNITS = 1e9;
  private static final double EXACT_BELOW = 1e6;
  private static final double UNITS_SHOWN = 1e6;

  private Costs() {}

  public static double rounded(double cost) {
    // Adding 0.0 turns -0.0 into 0.0.
    return Math.abs(cost) < EXACT_BELOW ? Math.rint(cost * UNITS) / UNITS + 0.0 : cost;
  }

  public static double sum(double one, double other) {
    return rounded(one + other);
  }

  /** The decimal that a finite cost stands for. */
  public static Fraction exact(double cost) {
    return Fraction.parse(BigDecimal.valueOf(cost).toPlainString());
  }

  /** "8", "0.3" or "∞". */
  public static String text(double cost) {
    return Text.decimal(Math.rint(cost * UNITS_SHOWN) / UNITS_SHOWN);
  }
}
