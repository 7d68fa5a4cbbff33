package plyground.adversarial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import plyground.adversarial.Condition.All;
import plyground.adversarial.Condition.Constant;
import plyground.adversarial.Condition.Extreme;
import plyground.adversarial.Condition.Less;
import plyground.adversarial.Condition.Letter;
import plyground.adversarial.Condition.Not;
import plyground.adversarial.Condition.Value;
import plyground.adversarial.internal.unknown.Polyline;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/**
 * Looks for values that make a {@link Condition} true. A condition only compares, so only the order
 * of the values matters. At the first comparison that is still open, the search tries both answers.
 */
final class ConditionSolver {
  private static final int MOST_CASES = 500_000;

  // What is known of two values a and b. Each says more than the one before it.
  private static final byte OPEN = 0;
  private static final byte AT_MOST = 1;
  private static final byte LESS = 2;

  private final Condition condition;

  /** The constants and letters of the condition, each with its index. */
  private final Map<Value, Integer> indexes = new LinkedHashMap<>();

  /** What follows for b and a, if a is not less than b. */
  private final byte otherwise;

  private int cases;

  private ConditionSolver(Condition condition, boolean allowsTies) {
    this.otherwise = allowsTies ? AT_MOST : LESS;
    this.condition = condition;
    symbols(condition).forEach(symbol -> indexes.putIfAbsent(symbol, indexes.size()));
  }

  static Optional<Map<String, Fraction>> example(Condition condition, boolean allowsTies) {
    ConditionSolver search = new ConditionSolver(condition, allowsTies);
    byte[][] known = new byte[search.indexes.size()][search.indexes.size()];
    search.indexes.forEach(
        (a, i) ->
            search.indexes.forEach(
                (b, j) -> {
                  boolean isLess =
                      a instanceof Constant x
                          && b instanceof Constant y
                          && x.number().isLessThan(y.number());
                  known[i][j] = isLess ? LESS : a.equals(b) ? AT_MOST : OPEN;
                }));
    return search.search(known).map(search::numbers);
  }

  static boolean holds(Condition condition, Map<String, ? extends Number> values) {
    Function<Value, Fraction> number =
        symbol -> {
          Number given = values.get(symbol.toString());
          if (symbol instanceof Constant constant) {
            return constant.number();
          }
          if (given == null) {
            throw new BadInputException("The unknown " + symbol + " has no value. Give it one.");
          }
          return Fraction.of(given.doubleValue());
        };
    return holds(condition, (a, b) -> number.apply(a).isLessThan(number.apply(b)));
  }

  /** An order in which the condition holds, and which agrees with what is known. */
  private Optional<byte[][]> search(byte[][] known) {
    Interrupts.check();
    if (++cases > MOST_CASES) {
      throw new BadInputException(
          Text.format("This condition has over %,d cases. Use fewer unknowns.", MOST_CASES));
    }
    List<int[]> open = new ArrayList<>();
    boolean holds =
        holds(
            condition,
            (x, y) -> {
              int a = Objects.requireNonNull(indexes.get(x));
              int b = Objects.requireNonNull(indexes.get(y));
              if (known[a][b] != LESS && known[b][a] == OPEN) {
                open.add(new int[] {a, b});
              }
              return known[a][b] == LESS;
            });
    if (open.isEmpty()) {
      return holds ? Optional.of(known) : Optional.empty();
    }
    int a = open.get(0)[0];
    int b = open.get(0)[1];
    return search(with(known, a, LESS, b)).or(() -> search(with(known, b, otherwise, a)));
  }

  /** Adds one fact, and all that follows from it. */
  private static byte[][] with(byte[][] known, int a, byte fact, int b) {
    byte[][] more = Stream.of(known).map(byte[]::clone).toArray(byte[][]::new);
    for (int i = 0; i < known.length; i++) {
      for (int j = 0; j < known.length; j++) {
        if (known[i][a] != OPEN && known[b][j] != OPEN) {
          more[i][j] =
              (byte) Math.max(Math.max(known[i][j], fact), Math.max(known[i][a], known[b][j]));
        }
      }
    }
    return more;
  }

  /** Puts each letter in turn between the values that must lie below and above it. */
  private Map<String, Fraction> numbers(byte[][] known) {
    Map<Integer, Fraction> placed = new HashMap<>();
    indexes.forEach(
        (symbol, i) -> {
          if (symbol instanceof Constant constant) {
            placed.put(i, constant.number());
          }
        });
    Map<String, Fraction> letters = new TreeMap<>();
    indexes.forEach(
        (symbol, i) -> {
          if (symbol instanceof Letter letter) {
            Fraction low = Fraction.NEGATIVE_INFINITY;
            Fraction high = Fraction.INFINITY;
            for (var other : placed.entrySet()) {
              low = known[other.getKey()][i] == OPEN ? low : low.max(other.getValue());
              high = known[i][other.getKey()] == OPEN ? high : high.min(other.getValue());
            }
            Fraction number = Polyline.simpleInside(new Interval(low, true, high, true));
            placed.put(i, number);
            letters.put(letter.name(), number);
          }
        });
    return letters;
  }

  /** The truth of a condition, given a way to compare constants and letters. */
  private static boolean holds(Condition condition, BiPredicate<Value, Value> isLess) {
    if (condition instanceof Less less) {
      return isLess(less.low(), less.high(), isLess);
    }
    return condition instanceof All all
        ? all.parts().stream().allMatch(part -> holds(part, isLess))
        : !holds(((Not) condition).opposite(), isLess);
  }

  private static boolean isLess(Value low, Value high, BiPredicate<Value, Value> isLess) {
    if (low instanceof Extreme of) {
      Predicate<Value> isBelow = part -> isLess(part, high, isLess);
      return of.isMax()
          ? of.parts().stream().allMatch(isBelow)
          : of.parts().stream().anyMatch(isBelow);
    }
    if (high instanceof Extreme of) {
      Predicate<Value> isAbove = part -> isLess(low, part, isLess);
      return of.isMax()
          ? of.parts().stream().anyMatch(isAbove)
          : of.parts().stream().allMatch(isAbove);
    }
    return isLess.test(low, high);
  }

  private static Stream<Value> symbols(Condition condition) {
    if (condition instanceof Less less) {
      return Stream.of(less.low(), less.high()).flatMap(ConditionSolver::symbols);
    }
    return condition instanceof All all
        ? all.parts().stream().flatMap(ConditionSolver::symbols)
        : symbols(((Not) condition).opposite());
  }

  private static Stream<Value> symbols(Value value) {
    return value instanceof Extreme of
        ? of.parts().stream().flatMap(ConditionSolver::symbols)
        : Stream.of(value);
  }
}
