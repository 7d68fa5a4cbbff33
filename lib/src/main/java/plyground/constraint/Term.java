package plyground.constraint;

import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.internal.Text;

/**
 * A part of a formula. A truth is worth 1 or 0, and a name is worth its code. A term also knows
 * between which numbers it lies while some variables are open. So the search for a partner can give
 * up on a long sum after its first variables.
 *
 * @param whole its range over the declared domains
 * @param weights its variables, and roughly how far each one can move it
 * @param range its range if the variables are as in {@link DomainStore#trial}
 */
record Term(
    Sort sort,
    String text,
    Range whole,
    Map<Variable<?>, Double> weights,
    ToLongFunction<int[]> value,
    Function<DomainStore, Range> range) {

  /** A variable with an empty domain fits ANY place. */
  enum Sort {
    NUMBER,
    NAME,
    TRUTH,
    ANY
  }

  /** No value lies outside these two. */
  record Range(long least, long most) {
    static Range of(long value) {
      return new Range(value, value);
    }

    boolean isPoint() {
      return least == most;
    }

    double largest() {
      return Math.max(Math.abs(least), Math.abs(most));
    }
  }

  /** The operators on two terms. */
  enum Operator {
    PLUS("+", Long::sum),
    MINUS("-", (a, b) -> a - b),
    TIMES("*", (a, b) -> a * b),
    DIVIDED("/", Math::floorDiv),
    REMAINDER("%", Math::floorMod),
    MAX("max", Math::max),
    MIN("min", Math::min),
    EQUAL("=", (a, b) -> a == b ? 1 : 0),
    DIFFERENT("!=", (a, b) -> a != b ? 1 : 0),
    LESS("<", (a, b) -> a < b ? 1 : 0),
    AT_MOST("<=", (a, b) -> a <= b ? 1 : 0),
    GREATER(">", (a, b) -> a > b ? 1 : 0),
    AT_LEAST(">=", (a, b) -> a >= b ? 1 : 0),
    AND("and", Math::min),
    OR("or", Math::max),
    IMPLIES("->", (a, b) -> a <= b ? 1 : 0);

    private final String sign;

    @SuppressWarnings("ImmutableEnumChecker") // the functions are pure
    private final LongBinaryOperator function;

    Operator(String sign, LongBinaryOperator function) {
      this.sign = sign;
      this.function = function;
    }

    static Operator of(String sign) {
      return Stream.of(values()).filter(one -> one.sign.equals(sign)).findFirst().orElseThrow();
    }

    /** Most operators only rise or only fall along each side, so their extremes are at the ends. */
    private Range over(Range a, Range b) {
      if (a.isPoint() && b.isPoint()) {
        return Range.of(function.applyAsLong(a.least, b.least));
      }
      if (this == REMAINDER) {
        return new Range(0, b.most - 1);
      }
      if ((this == EQUAL || this == DIFFERENT) && a.least <= b.most && b.least <= a.most) {
        return new Range(0, 1);
      }
      long p = function.applyAsLong(a.least, b.least);
      long q = function.applyAsLong(a.least, b.most);
      long r = function.applyAsLong(a.most, b.least);
      long s = function.applyAsLong(a.most, b.most);
      return new Range(
          Math.min(Math.min(p, q), Math.min(r, s)), Math.max(Math.max(p, q), Math.max(r, s)));
    }
  }

  static Term constant(Sort sort, String text, long value) {
    Range point = Range.of(value);
    return new Term(sort, text, point, Map.of(), at -> value, domains -> point);
  }

  /** A variable, or something that depends only on it: one code for each place of its domain. */
  static Term of(Sort sort, String text, Variable<?> x, IntToLongFunction code) {
    LongSummaryStatistics all =
        IntStream.range(0, x.values.size()).mapToLong(code).summaryStatistics();
    Range whole = all.getCount() == 0 ? Range.of(1) : new Range(all.getMin(), all.getMax());
    return new Term(
        all.getCount() == 0 ? Sort.ANY : sort,
        text,
        whole,
        Map.of(x, (double) (whole.most - whole.least)),
        at -> code.applyAsLong(at[x.index]),
        domains -> {
          if (domains.trial[x.index] != Constraint.NONE) {
            return Range.of(code.applyAsLong(domains.trial[x.index]));
          }
          return sort != Sort.NUMBER || domains.isEmpty(x.index)
              ? whole
              : new Range(
                  code.applyAsLong(domains.first(x.index)),
                  code.applyAsLong(domains.last(x.index)));
        });
  }

  Term join(Operator operator, Term right, Sort result) {
    boolean isProduct = operator == Operator.TIMES;
    Map<Variable<?>, Double> both = new LinkedHashMap<>();
    weights.forEach(
        (x, weight) -> both.put(x, isProduct ? weight * right.whole.largest() : weight));
    right.weights.forEach(
        (x, weight) -> both.merge(x, isProduct ? weight * whole.largest() : weight, Double::sum));
    return new Term(
        result,
        text + " " + operator.sign + " " + right.text,
        operator.over(whole, right.whole),
        both,
        at -> operator.function.applyAsLong(value.applyAsLong(at), right.value.applyAsLong(at)),
        domains -> operator.over(range.apply(domains), right.range.apply(domains)));
  }

  /** A number minus this term. That is its negative with 0, and its opposite truth with 1. */
  Term takenFrom(long number) {
    return constant(sort, "", number).join(Operator.MINUS, this, sort);
  }

  Term absolute() {
    UnaryOperator<Range> size =
        r -> new Range(Math.max(0, Math.max(r.least, -r.most)), Math.max(-r.least, r.most));
    return new Term(
        sort,
        "|" + text + "|",
        size.apply(whole),
        weights,
        at -> Math.abs(value.applyAsLong(at)),
        range.andThen(size));
  }

  /** The truth that this term is worth one of some codes. */
  Term isAmong(NavigableSet<Long> codes) {
    UnaryOperator<Range> truth =
        r ->
            codes.subSet(r.least, true, r.most, true).isEmpty()
                ? Range.of(0)
                : new Range(r.isPoint() ? 1 : 0, 1);
    return new Term(
        Sort.TRUTH,
        text,
        truth.apply(whole),
        weights,
        at -> codes.contains(value.applyAsLong(at)) ? 1 : 0,
        range.andThen(truth));
  }

  Term written(String other) {
    return new Term(sort, other, whole, weights, value, range);
  }

  boolean fits(Sort wanted) {
    return sort == wanted || sort == Sort.ANY || wanted == Sort.ANY;
  }

  /** For an error message. */
  String describe() {
    return Text.shorten(text, 40)
        + switch (sort) {
          case NUMBER -> " (a number)";
          case NAME -> " (a named value)";
          case TRUTH -> " (true or false)";
          case ANY -> "";
        };
  }
}
