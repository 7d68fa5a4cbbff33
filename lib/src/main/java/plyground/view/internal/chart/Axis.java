package plyground.view.internal.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** A range of values with labelled ticks. */
public record Axis(double min, double max, boolean isLog, List<Tick> ticks) {
  /** Room beyond the outermost values, as a share of the range, so that no marker is cut. */
  private static final double AIR = 0.035;

  private static final double LARGEST = 1e300;

  /** A value with its label. */
  public record Tick(double value, String label) {}

  /** An axis that holds all finite values, with at most about {@code room} round ticks. */
  static Axis over(DoubleStream all, boolean isLog, boolean isRate, int room) {
    double[] values = all.filter(Double::isFinite).toArray();
    DoubleSummaryStatistics range = DoubleStream.of(values).summaryStatistics();
    double low = values.length == 0 ? 1 : range.getMin();
    double high = values.length == 0 ? 1 : range.getMax();
    if (Math.max(-low, high) > LARGEST) {
      throw new BadInputException("A chart's values must lie between -1e300 and 1e300.");
    }
    if (isLog) {
      return logarithmic(low, high, isRate, room);
    }

    if (high - low <= Math.max(1e-9 * Math.abs(high), 1 / LARGEST)) {
      boolean isZero = Math.abs(high) < 1 / LARGEST * 1e9;
      low = isZero ? 0 : Math.min(0, low);
      high = isZero ? 1 : Math.max(0, high);
    }
    double step = roundUp((high - low) / Math.max(room, 2));
    if (!isRate && DoubleStream.of(values).allMatch(v -> v == Math.rint(v))) {
      step = Math.max(step, 1);
    }
    return linear(low, high, step, isRate);
  }

  /** An axis with the places 0, 1, 2 and so on, one for each label. */
  static Axis of(List<String> labels) {
    List<Tick> ticks =
        IntStream.range(0, labels.size()).mapToObj(i -> new Tick(i, labels.get(i))).toList();
    return new Axis(-0.5, labels.size() - 0.5, false, ticks);
  }

  Axis withTicks(List<Tick> others) {
    return new Axis(min, max, isLog, others);
  }

  /** How far along the axis a value lies, from 0 to 1. What lies outside is at the edge. */
  double share(double value) {
    double place = isLog ? Math.log10(Math.max(value, Double.MIN_VALUE)) : value;
    return Math.max(0, Math.min(1, (place - min) / (max - min)));
  }

  private static Axis linear(double low, double high, double step, boolean isRate) {
    // An end that is nearly at a tick is taken out to it.
    double from = Math.min(low, Math.floor(low / step + 0.6) * step);
    double to = Math.max(high, Math.ceil(high / step - 0.6) * step);
    List<Tick> ticks = new ArrayList<>();
    for (long i = (long) Math.ceil(from / step - 1e-6); i <= to / step + 1e-6; i++) {
      ticks.add(tick(i * step, isRate));
    }
    double air = AIR * (to - from);
    return new Axis(from - air, to + air, false, ticks);
  }

  private static Axis logarithmic(double low, double high, boolean isRate, int room) {
    if (low <= 0) {
      throw new BadInputException(
          "A logarithmic axis cannot show " + Text.number(low) + ". Its values must be above 0.");
    }
    double from = Math.log10(low);
    double to = Math.log10(high);
    if (to - from < 1) {
      from = Math.floor(from);
      to = Math.max(from + 1, Math.ceil(to));
    }
    double air = AIR * (to - from);
    int stride = (int) Math.ceil((to - from) / Math.max(room + 1, 2));
    int[] multiples = to - from <= 2 ? new int[] {1, 2, 5} : new int[] {1};
    List<Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.floor(from); power <= to + air; power++) {
      for (int multiple : multiples) {
        double place = power + Math.log10(multiple);
        if (power % stride == 0 && place >= from - air && place <= to + air) {
          ticks.add(tick(multiple * StrictMath.pow(10, power), isRate));
        }
      }
    }
    return new Axis(from - air, to + air, true, ticks);
  }

  /** The least of 1, 2, 5, 10, 20 and so on that is not below a length. */
  private static double roundUp(double length) {
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(length)));
    return DoubleStream.of(1, 2, 5)
        .map(m -> m * power)
        .filter(s -> s >= length)
        .findFirst()
        .orElse(10 * power);
  }

  private static Tick tick(double value, boolean isRate) {
    if (isRate) {
      return new Tick(value, Text.decimal(100 * value) + "%");
    }
    double size = Math.abs(value);
    String label = Text.decimal(value);
    if (size >= 1e10 || (size > 0 && size < 1e-5)) {
      BigDecimal digits = new BigDecimal(value).round(new MathContext(12)).stripTrailingZeros();
      int power = digits.precision() - digits.scale() - 1;
      label = digits.scaleByPowerOfTen(-power).toPlainString() + "e" + power;
    } else if (size >= 1000 && !label.contains(".")) {
      label = Text.format("%,d", Math.round(value));
    }
    return new Tick(value, Text.signed(label));
  }
}
