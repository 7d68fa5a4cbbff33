package plyground.experiment.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.internal.Text;

/** How the figures of an experiment are written. */
public final class Figures {
  private static final int TYPED_DIGITS = 6;
  private static final double LARGEST_IN_FULL = 1e18;

  /** An interval narrower than this share of its value comes from rounding alone. */
  private static final double NOISE = 1e-12;

  private Figures() {}

  /** A rate as a percentage, or a mean to three digits or to the unit. */
  public static String of(double value, boolean isRate) {
    return of(value, isRate, Double.NaN);
  }

  /**
   * The same for a figure that has an interval. A mean gets the decimals that show two digits of
   * the interval's width, since further ones would be noise: "0.46 to 1.34".
   */
  public static String of(double value, boolean isRate, double width) {
    if (Double.isNaN(value)) {
      return "unknown";
    }
    if (isRate) {
      return Text.percent(value);
    }
    if (Math.abs(value) < 1 / LARGEST_IN_FULL || Math.abs(value) > LARGEST_IN_FULL) {
      return Text.number(value, 3);
    }
    boolean hasWidth = width > Math.abs(value) * NOISE && Double.isFinite(width);
    int decimals = hasWidth ? decimalsForInterval(width) : decimalsFor(value, 3);
    BigDecimal rounded = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    int shown = hasWidth ? decimals : Math.max(0, rounded.stripTrailingZeros().scale());
    return Text.format("%,." + shown + "f", rounded);
  }

  /** More than two decimals are hard to read, so they are used only to keep the ends apart. */
  private static int decimalsForInterval(double width) {
    return Math.min(decimalsFor(width, 2), Math.max(2, decimalsFor(width, 1)));
  }

  private static int decimalsFor(double value, int digits) {
    return Math.max(0, digits - 1 - (int) Math.floor(Math.log10(Math.abs(value))));
  }

  /** A number in a table. One that is as short as a typed setting keeps all its digits. */
  public static String cell(double value) {
    boolean isShort =
        Double.isFinite(value) && new BigDecimal(label(value)).precision() <= TYPED_DIGITS;
    return isShort && Math.abs(value) < 1000 ? label(value) : of(value, false);
  }

  /** A text in a table. A run's reason to stop is kept as a constant's name, and shown as words. */
  public static String cell(String column, String text) {
    return column.equals("stop") && text.matches("[A-Z_]+") ? Text.words(text) : text;
  }

  /** A parameter's value. A double keeps its digits: 0.9999 and 0.99999 are different settings. */
  public static String label(Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? Text.decimal(number)
        : value.toString();
  }

  /** As in "annealing, restarts 10": a label speaks for itself, a number needs its name. */
  public static String setting(List<String> names, List<?> values) {
    return IntStream.range(0, names.size())
        .mapToObj(
            i -> (values.get(i) instanceof String ? "" : names.get(i) + " ") + label(values.get(i)))
        .collect(Collectors.joining(", "));
  }
}
