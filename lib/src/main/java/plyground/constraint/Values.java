package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;

/**
 * A domain as declared: numbers in rising order, or names in the order given. The searches know a
 * value by its place in this list. Constraints compare codes: a number is its own code, and a name
 * has one code throughout a problem.
 */
final class Values<T> {
  static final int MOST = 10_000;

  final List<T> list;
  final boolean areNumbers;
  private final int[] codes;
  private final Map<Long, Integer> places = new HashMap<>();
  private final boolean isRange;

  Values(List<T> given, ToIntFunction<String> codeOfName) {
    Require.between("The number of values in a domain", given.size(), 0, MOST);
    List<T> values = new ArrayList<>(given);
    values.forEach(value -> Require.given("A value of the domain", value));
    areNumbers = values.stream().allMatch(Integer.class::isInstance);
    if (areNumbers) {
      values.sort(Comparator.comparing(Integer.class::cast));
    } else if (values.stream().anyMatch(Number.class::isInstance)) {
      throw new BadInputException(
          "A domain holds either whole numbers (int) or names, not a mix or other numbers.");
    }
    list = List.copyOf(values);
    codes = new int[list.size()];
    for (int place = 0; place < codes.length; place++) {
      T value = list.get(place);
      codes[place] =
          value instanceof Integer number ? number : codeOfName.applyAsInt(value.toString());
      if (places.put((long) codes[place], place) != null) {
        throw new BadInputException("The domain lists " + Text.quote(value.toString()) + " twice.");
      }
    }
    isRange = areNumbers && size() > 0 && code(size() - 1) - code(0) == size() - 1;
  }

  static List<Integer> range(int least, int most) {
    if (least > most) {
      throw new BadInputException(
          Text.format("The range %d..%d is empty. Put the smaller number first.", least, most));
    }
    if ((long) most - least >= MOST) {
      throw new BadInputException(
          Text.format(
              "The range %d..%d is over the limit of %,d values. Use a smaller one.",
              least, most, MOST));
    }
    return IntStream.rangeClosed(least, most).boxed().toList();
  }

  int size() {
    return codes.length;
  }

  T get(int place) {
    return list.get(place);
  }

  long code(int place) {
    return codes[place];
  }

  /** The place of the value with this code, or -1. */
  int placeOfCode(long code) {
    if (isRange) {
      long place = code - codes[0];
      return place >= 0 && place < codes.length ? (int) place : -1;
    }
    return places.getOrDefault(code, -1);
  }

  /** The place of the value that is written like this one, or -1. */
  int placeOf(Object value) {
    if (areNumbers && value instanceof Integer number) {
      return placeOfCode(number);
    }
    String text = value.toString();
    return IntStream.range(0, size())
        .filter(i -> get(i).toString().equals(text))
        .findFirst()
        .orElse(-1);
  }

  boolean isLike(Values<?> other) {
    return areNumbers == other.areNumbers && Arrays.equals(codes, other.codes);
  }

  /** A value as the notation writes it. */
  String spell(int place) {
    return areNumbers
        ? get(place).toString()
        : Tokens.spell(get(place).toString(), CspParser.KEYWORDS);
  }

  /** "1..9" or "{red, green}". */
  @Override
  public String toString() {
    return isRange && size() > 2
        ? code(0) + ".." + code(size() - 1)
        : IntStream.range(0, size()).mapToObj(this::spell).collect(joining(", ", "{", "}"));
  }
}
