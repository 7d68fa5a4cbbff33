package plyground.core;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * An exact rational number, which prints as {@code 23/2}. The two infinities, with which α and β
 * start, can be compared and negated but take no part in arithmetic.
 */
public final class Fraction implements Comparable<Fraction> {
  /** 0. */
  public static final Fraction ZERO = of(0);

  /** 1. */
  public static final Fraction ONE = of(1);

  /** Greater than every number. */
  public static final Fraction INFINITY = new Fraction(BigFraction.ZERO, 1);

  /** Less than every number. */
  public static final Fraction NEGATIVE_INFINITY = new Fraction(BigFraction.ZERO, -1);

  private static final int MANTISSA_BITS = 52;
  private static final int LONGEST_TEXT = 1000;
  private static final Pattern NUMBER =
      Pattern.compile("([+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+))(?:/(\\d+)|(%))?");

  private final BigFraction value;
  private final int infinity; // its sign, or 0 for a finite number

  private Fraction(BigFraction value, int infinity) {
    this.value = value;
    this.infinity = infinity;
  }

  private Fraction(BigFraction value) {
    this(value, 0);
  }

  /** A whole number. */
  public static Fraction of(long whole) {
    return new Fraction(BigFraction.of(whole));
  }

  /** The quotient of two whole numbers, in lowest terms. */
  public static Fraction of(long numerator, long denominator) {
    return of(numerator).dividedBy(of(denominator));
  }

  /** The simplest fraction that rounds to this double: 1/3 for {@code 1.0 / 3}, 1/10 for 0.1. */
  public static Fraction of(double number) {
    Require.finite("This value", number);
    if (number == Math.rint(number)) {
      return new Fraction(BigFraction.from(number));
    }
    // The numbers that round to it lie halfway to the doubles on either side.
    double size = Math.abs(number);
    int gapBelow =
        Math.max(Math.getExponent(Math.nextDown(size)), Double.MIN_EXPONENT) - MANTISSA_BITS;
    long gaps = (long) Math.scalb(size, -gapBelow);
    long gapsAbove = (long) Math.scalb(Math.ulp(size), -gapBelow);
    BigInteger halves = BigInteger.ONE.shiftLeft(1 - gapBelow);
    Ratio simplest =
        simplestBetween(
            new Ratio(BigInteger.valueOf(2 * gaps - 1), halves),
            new Ratio(BigInteger.valueOf(2 * gaps + gapsAbove), halves));
    return new Fraction(
        BigFraction.of(number < 0 ? simplest.top.negate() : simplest.top, simplest.bottom));
  }

  /** A quotient that is not reduced, which spares a greatest common divisor at every step. */
  private record Ratio(BigInteger top, BigInteger bottom) {}

  /** Follows the continued fraction that two positive numbers share, until they part. */
  private static Ratio simplestBetween(Ratio low, Ratio high) {
    BigInteger floor = low.top.divide(low.bottom);
    BigInteger lowRest = low.top.subtract(floor.multiply(low.bottom));
    BigInteger highRest = high.top.subtract(floor.multiply(high.bottom));
    if (lowRest.signum() == 0) {
      return new Ratio(floor, BigInteger.ONE);
    }
    if (highRest.compareTo(high.bottom) >= 0) {
      return new Ratio(floor.add(BigInteger.ONE), BigInteger.ONE);
    }
    Ratio inverse =
        simplestBetween(new Ratio(high.bottom, highRest), new Ratio(low.bottom, lowRest));
    return new Ratio(floor.multiply(inverse.top).add(inverse.bottom), inverse.top);
  }

  /** Reads {@code 7}, {@code -23/2}, {@code 11.5} or {@code 25%}, with any kind of minus sign. */
  public static Fraction parse(String text) {
    Require.shortText("A number", text, LONGEST_TEXT, "Round it.");
    Matcher parts = NUMBER.matcher(Text.plain(text).strip().replaceAll(" *([-+/%]) *", "$1"));
    if (!parts.matches()) {
      throw new BadInputException(
          Text.quote(text) + " is not a number. Write it like 7, -23/2 or 11.5.");
    }
    BigDecimal decimal = new BigDecimal(parts.group(1));
    Fraction number =
        new Fraction(BigFraction.of(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale())));
    String divisor = parts.group(3) != null ? "100" : parts.group(2);
    return divisor == null
        ? number
        : number.dividedBy(new Fraction(BigFraction.of(new BigInteger(divisor))));
  }

  /** The sum. */
  public Fraction plus(Fraction other) {
    return new Fraction(finite().add(other.finite()));
  }

  /** The difference. */
  public Fraction minus(Fraction other) {
    return new Fraction(finite().subtract(other.finite()));
  }

  /** The product. */
  public Fraction times(Fraction other) {
    return new Fraction(finite().multiply(other.finite()));
  }

  /** The quotient. */
  public Fraction dividedBy(Fraction other) {
    if (other.finite().signum() == 0) {
      throw new BadInputException("Cannot divide " + this + " by 0.");
    }
    return new Fraction(finite().divide(other.value));
  }

  /** This number with the other sign. */
  public Fraction negate() {
    return new Fraction(value.negate(), -infinity);
  }

  /** The greater of the two. */
  public Fraction max(Fraction other) {
    return isLessThan(other) ? other : this;
  }

  /** The lesser of the two. */
  public Fraction min(Fraction other) {
    return isGreaterThan(other) ? other : this;
  }

  /** Whether this &lt; other. */
  public boolean isLessThan(Fraction other) {
    return compareTo(other) < 0;
  }

  /** Whether this &gt; other. */
  public boolean isGreaterThan(Fraction other) {
    return compareTo(other) > 0;
  }

  /** Whether this ≤ other. */
  public boolean isAtMost(Fraction other) {
    return compareTo(other) <= 0;
  }

  /** Whether this ≥ other. */
  public boolean isAtLeast(Fraction other) {
    return compareTo(other) >= 0;
  }

  /** Whether this is a number and not one of the infinities. */
  public boolean isFinite() {
    return infinity == 0;
  }

  /** The nearest double. */
  public double doubleValue() {
    return isFinite() ? value.doubleValue() : infinity * Double.POSITIVE_INFINITY;
  }

  private BigFraction finite() {
    if (!isFinite()) {
      throw new BadInputException("Cannot calculate with " + this + "; it can only be compared.");
    }
    return value;
  }

  @Override
  public int compareTo(Fraction other) {
    return isFinite() && other.isFinite()
        ? compare(value, other.value)
        : Integer.compare(infinity, other.infinity);
  }

  // BigFraction.compareTo (1.2) orders two negative numbers by size, so it is not used.
  private static int compare(BigFraction a, BigFraction b) {
    return a.getDenominator().equals(b.getDenominator())
        ? a.getNumerator().compareTo(b.getNumerator()) * a.getDenominator().signum()
        : a.subtract(b).signum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fraction that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * value.hashCode() + infinity;
  }

  @Override
  public String toString() {
    if (!isFinite()) {
      return infinity > 0 ? "∞" : "-∞";
    }
    String numerator = (value.signum() < 0 ? "-" : "") + value.getNumerator().abs();
    BigInteger denominator = value.getDenominator().abs();
    return denominator.equals(BigInteger.ONE) ? numerator : numerator + "/" + denominator;
  }
}
