package plyground.adversarial;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.core.Fraction;
import plyground.core.internal.Text;

/**
 * A claim about unknown numbers that only compares them, such as {@code min(6, P) < Q and R < Q}.
 * {@link UnknownLeaves} gives its answers in this form.
 */
public sealed interface Condition {
  /** One side of a comparison. */
  sealed interface Value {}

  /** A number that is known. */
  record Constant(Fraction number) implements Value {
    @Override
    public String toString() {
      return Text.signed(number);
    }
  }

  /** An unknown number. */
  record Letter(String name) implements Value {
    @Override
    public String toString() {
      return name;
    }
  }

  /** The greatest or the least of some values. */
  record Extreme(boolean isMax, List<Value> parts) implements Value {
    @Override
    public String toString() {
      return parts.stream()
          .map(Value::toString)
          .collect(joining(", ", isMax ? "max(" : "min(", ")"));
    }
  }

  /** One value is less than another. */
  record Less(Value low, Value high) implements Condition {
    @Override
    public String toString() {
      return low instanceof Constant ? high + " > " + low : low + " < " + high;
    }
  }

  /** Each of some conditions holds. With none, that is always so. */
  record All(List<Condition> parts) implements Condition {
    @Override
    public String toString() {
      return parts.isEmpty() ? "always" : joined(parts.stream(), " and ");
    }
  }

  /** A condition does not hold. */
  record Not(Condition opposite) implements Condition {
    @Override
    public String toString() {
      if (opposite instanceof All all) {
        return all.parts.isEmpty()
            ? "never"
            : joined(all.parts.stream().map(Condition::negate), " or ");
      }
      return opposite instanceof Less less
          ? less.toString().replace('<', '≥').replace('>', '≤')
          : opposite.negate().toString();
    }
  }

  private static String joined(Stream<Condition> parts, String word) {
    return parts
        .map(
            part ->
                part instanceof All || part.negate() instanceof All
                    ? "(" + part + ")"
                    : part.toString())
        .collect(joining(word));
  }

  /** The opposite condition. */
  default Condition negate() {
    return this instanceof Not not ? not.opposite : new Not(this);
  }

  /** The condition that both hold. */
  default Condition and(Condition other) {
    return new All(List.of(this, other));
  }

  /** The condition that at least one holds. */
  default Condition or(Condition other) {
    return negate().and(other.negate()).negate();
  }

  /** Whether it holds for these values, as in {@code holds(Map.of("P", 1, "Q", 7))}. */
  default boolean holds(Map<String, ? extends Number> values) {
    return ConditionSolver.holds(this, values);
  }

  /** Values of its unknowns for which it holds, if there are any. */
  default Optional<Map<String, Fraction>> example() {
    return ConditionSolver.example(this, true);
  }

  /** Values for which just one of two conditions holds. If there are none, both mean the same. */
  default Optional<Map<String, Fraction>> difference(Condition other) {
    return ConditionSolver.example(differsFrom(other), true);
  }

  /** The same, where no unknown may equal another, or a number that is compared with it. */
  default Optional<Map<String, Fraction>> differenceWithoutTies(Condition other) {
    return ConditionSolver.example(differsFrom(other), false);
  }

  private Condition differsFrom(Condition other) {
    return and(other.negate()).or(negate().and(other));
  }
}
