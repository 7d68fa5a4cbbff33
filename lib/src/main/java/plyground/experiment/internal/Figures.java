package plyground.experiment.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.internal.Text;

/** How the figures of an experiment are written. */
public final class Figures {
  private static final MathContext DIGITS = new MathContext(12);

  private Figures() {}

  /** A rate as a percentage, or a mean to four digits. */
  public static String of(double value, boolean isRate) {
    if (Double.isNaN(value)) {
      return "unknown";
    }
    return isRate ? percent(value) : Text.number(value);
  }

  /** A share as a percentage, which reads 0% or 100% only if it is exactly that. */
  private static String percent(double share) {
    int decimals = 1;
    double margin = Math.min(share, 1 - share);
    while (margin > 0 && decimals < 6 && margin * Math.pow(10, decimals + 2) < 1) {
      decimals++;
    }
    return Text.format("%." + decimals + "f", 100 * share).replaceFirst("\\.?0+$", "") + "%";
  }

  /** A parameter's value. A double keeps its digits: 0.9999 and 0.99999 are different settings. */
  public static String label(Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? new BigDecimal(number).round(DIGITS).stripTrailingZeros().toPlainString()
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
