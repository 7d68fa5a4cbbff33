package plyground.live.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import plyground.adversarial.Agent;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * A slider or a list: a row of values, known by their places from 0.
 *
 * @param start the place at which it starts
 */
public record Setting<T>(
    String name,
    boolean isList,
    int count,
    IntFunction<T> values,
    IntFunction<String> labels,
    int start) {
  private static final int MOST_STEPS = 1_000_000;
  private static final int MOST_OPTIONS = 200;
  private static final int LONGEST_LABEL = 80;

  public static Setting<Integer> whole(String name, int least, int most, int step) {
    return range(
        name,
        BigDecimal.valueOf(least),
        BigDecimal.valueOf(most),
        BigDecimal.valueOf(step),
        BigDecimal::intValue);
  }

  /** The step is the power of ten that makes from 20 to 200 steps. */
  public static Setting<Double> decimal(String name, double least, double most) {
    BigDecimal twentieth = exact(most).subtract(exact(least)).multiply(new BigDecimal("0.05"));
    int exponent = twentieth.signum() > 0 ? twentieth.precision() - twentieth.scale() - 1 : 0;
    BigDecimal step = BigDecimal.ONE.scaleByPowerOfTen(exponent);
    return range(name, exact(least), exact(most), step, BigDecimal::doubleValue);
  }

  public static Setting<Double> decimal(String name, double least, double most, double step) {
    return range(name, exact(least), exact(most), exact(step), BigDecimal::doubleValue);
  }

  private static BigDecimal exact(double number) {
    return BigDecimal.valueOf(Require.finite("A number of this slider", number));
  }

  /** Counts in decimals, so that three steps of 0.1 make 0.3. The last step may be shorter. */
  private static <T> Setting<T> range(
      String name, BigDecimal least, BigDecimal most, BigDecimal step, Function<BigDecimal, T> as) {
    String slider = "The slider " + Text.quote(name);
    if (least.compareTo(most) > 0) {
      throw new BadInputException(
          Text.format(
              "%s cannot go from %s to %s. Give the lower end first.",
              slider, plain(least), plain(most)));
    }
    if (step.signum() <= 0) {
      throw new BadInputException(slider + " needs a step above 0, not " + plain(step) + ".");
    }
    BigDecimal steps = most.subtract(least).divide(step, 0, RoundingMode.CEILING);
    if (steps.compareTo(BigDecimal.valueOf(MOST_STEPS)) > 0) {
      throw new BadInputException(
          Text.format(
              "%s is over the limit of %,d steps. Give a larger step, after the two ends.",
              slider, MOST_STEPS));
    }
    IntFunction<BigDecimal> at = i -> least.add(step.multiply(BigDecimal.valueOf(i))).min(most);
    return new Setting<>(
        name, false, steps.intValue() + 1, i -> as.apply(at.apply(i)), i -> plain(at.apply(i)), 0);
  }

  private static String plain(BigDecimal number) {
    return Text.signed(Text.decimal(number.doubleValue()));
  }

  public static <T> Setting<T> choice(String name, List<T> options) {
    List<String> labels = new ArrayList<>();
    for (T option : options) {
      labels.add(label(Require.given("An option of " + Text.quote(name), option), labels.size()));
    }
    return choice(name, labels, List.copyOf(options));
  }

  /** A map with no order of its own, such as Map.of, is put in the order of its labels. */
  public static <T> Setting<T> choice(String name, Map<String, T> options) {
    boolean hasOrder = options instanceof LinkedHashMap<?, ?> || options instanceof SortedMap<?, ?>;
    Map<String, T> ordered = hasOrder ? options : new TreeMap<>(options);
    return choice(name, List.copyOf(ordered.keySet()), new ArrayList<>(ordered.values()));
  }

  private static <T> Setting<T> choice(String name, List<String> labels, List<T> values) {
    Require.between("The number of options of " + Text.quote(name), values.size(), 1, MOST_OPTIONS);
    IntFunction<String> label = i -> Text.shorten(labels.get(i), LONGEST_LABEL);
    return new Setting<>(name, true, values.size(), values::get, label, 0);
  }

  /** A lambda's own text says nothing, so it gets a number. */
  private static String label(Object option, int place) {
    if (option.getClass().isSynthetic()) {
      return "option " + (place + 1);
    }
    return option instanceof Agent<?> agent ? agent.name() : option.toString();
  }

  public T value(int place) {
    return values.apply(place);
  }

  /** Starts at an option or its label, or at the number nearest to a given one. */
  public Setting<T> startAt(Object wanted) {
    int place =
        !isList && wanted instanceof Number number ? nearest(number.doubleValue()) : find(wanted);
    if (place < 0) {
      String offered =
          isList
              ? "It offers " + Text.and(IntStream.range(0, count).mapToObj(labels).toList(), 8)
              : "It goes from " + labels.apply(0) + " to " + labels.apply(count - 1);
      throw new BadInputException(
          Text.format(
              "%s cannot start at %s. %s.",
              Text.quote(name), Text.quote(wanted.toString()), offered));
    }
    return new Setting<>(name, isList, count, values, labels, place);
  }

  private int find(Object wanted) {
    return IntStream.range(0, isList ? count : 0)
        .filter(i -> wanted.equals(value(i)) || wanted.equals(labels.apply(i)))
        .findFirst()
        .orElse(-1);
  }

  private int nearest(double wanted) {
    if (!(wanted >= number(0) && wanted <= number(count - 1))) {
      return -1;
    }
    int place = 0;
    while (place + 1 < count && number(place + 1) - wanted < wanted - number(place)) {
      place++;
    }
    return place;
  }

  private double number(int place) {
    return ((Number) value(place)).doubleValue();
  }
}
