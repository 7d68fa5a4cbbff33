package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.adversarial.internal.unknown.Polyline;
import plyground.core.BadInputException;
import plyground.core.Fraction;

/**
 * Reads a formula with at most one unknown, such as "8p + 2", "max{3, x}" or "e^(-3/4)".
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = power { ["*" | "/"] power }
 * power   = ("+" | "-") power | factor [ "^" power ]
 * factor  = number | unknown | "e" | [function] "(" sum { "," sum } ")"
 * </pre>
 */
final class Formulas {
  private static final int MOST_TOKENS = 200;
  private static final Set<String> OF_SEVERAL = Set.of("max", "min", "avg", "average", "mean");
  private static final Set<String> FUNCTIONS =
      Stream.concat(OF_SEVERAL.stream(), Stream.of("exp", "ln", "sqrt", "√"))
          .collect(Collectors.toUnmodifiableSet());
  private static final Set<String> SIGNS = Set.of("+ - * / ^ % , ( ) [ ] { } e x".split(" "));

  /** How far a power or a logarithm may be off, as a share of its size. */
  private static final Fraction PRECISION = Fraction.of(1, 1_000_000_000_000L);

  /** Ends the reading of something that is no formula. */
  private static final class NoFormula extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoFormula() {
      super(null, null, false, false);
    }
  }

  private final Span span;
  private final String unknown;
  private final List<Fraction> known;
  private int at;
  private boolean isExact = true;

  /** Whether the brackets that are open hold one number, so that "0,75" cannot be two. */
  private boolean hasDecimalCommas;

  private Formulas(Span span, String unknown, List<Fraction> known) {
    this.span = span;
    this.unknown = unknown;
    this.known = known;
  }

  static Optional<Polyline> in(Span span, String unknown, List<Fraction> known) {
    return new Formulas(span, unknown, known.stream().map(x -> x.max(x.negate())).toList()).read();
  }

  static Optional<Quantity> constant(Span span) {
    Formulas reader = new Formulas(span, " ", List.of());
    return reader
        .read()
        .map(formula -> formula.at(Fraction.ZERO))
        .map(
            value ->
                new Quantity(
                    value,
                    reader.isExact ? Fraction.ZERO : value.max(value.negate()).times(PRECISION),
                    span.toString()));
  }

  private Optional<Polyline> read() {
    if (span.size() > MOST_TOKENS || !hasOnlyKnownWords()) {
      return Optional.empty();
    }
    try {
      return Optional.of(sum()).filter(formula -> at == span.size());
    } catch (NoFormula | BadInputException impossible) { // such as 1/0
      return Optional.empty();
    }
  }

  private boolean hasOnlyKnownWords() {
    for (int i = 0; i < span.size(); i++) {
      String word = span.word(i);
      if (!span.isNumber(i)
          && !SIGNS.contains(word)
          && !FUNCTIONS.contains(word)
          && !word.equals(unknown)) {
        return false;
      }
    }
    return true;
  }

  private Polyline sum() {
    Polyline sum = product();
    // "3 -4" is two numbers, unlike "3 - 4", "3-4" and "x -4".
    while (span.is(at, "+", "-")
        && !(sum.isConstant() && Gap.isSpace(span, at) && span.size() == at + 2)) {
      sum = sum.plus(product()); // the sign belongs to the first factor
    }
    return sum;
  }

  private Polyline product() {
    Polyline product = power();
    while (true) {
      if (take("/")) {
        product = product.times(Fraction.ONE.dividedBy(valueOf(power())));
      } else if (take("*") || isUnspokenProduct() || take("x")) {
        product = product.times(power());
      } else {
        return product;
      }
    }
  }

  private boolean isUnspokenProduct() {
    return span.opens(at)
        || span.is(at, unknown)
        || FUNCTIONS.contains(span.word(at))
        || (span.is(at, "e") && span.is(at + 1, "^"))
        || (span.isNumber(at) && span.closes(at - 1) && span.isJoined(at));
  }

  private Polyline power() {
    if (span.is(at, "+", "-")) {
      return span.is(at++, "-") ? Polyline.ZERO.minus(power()) : power();
    }
    boolean isE = span.is(at, "e");
    Polyline base = factor();
    if (!take("^")) {
      return base;
    }
    // Nobody who writes e^-3/4 means a quarter of e^-3.
    double exponent = valueOf(isE && !span.opens(at) ? product() : power()).doubleValue();
    return roughly(base, x -> isE ? StrictMath.exp(exponent) : StrictMath.pow(x, exponent));
  }

  private Polyline factor() {
    if (span.isNumber(at)) {
      return Polyline.of(number());
    }
    if (take(unknown)) {
      return Polyline.UNKNOWN;
    }
    if (take("e")) {
      return roughly(Polyline.ONE, StrictMath::exp);
    }
    String function = FUNCTIONS.contains(span.word(at)) ? span.word(at++) : "";
    return apply(function, function.equals("√") ? List.of(factor()) : arguments(function));
  }

  /** A decimal, a percentage, or a mixed number such as "2 1/2". */
  private Fraction number() {
    boolean mayBeMixed = !span.is(at - 1, "/", "^"); // "2/5 1/10" is two numbers
    if (mayBeMixed && span.isNumber(at + 1) && span.is(at + 2, "/") && span.isNumber(at + 3)) {
      Fraction part = Fraction.parse(span.slice(at + 1, at + 4).toString());
      require(part.isLessThan(Fraction.ONE) && !span.word(at).contains("."));
      at += 4;
      return Fraction.parse(span.word(at - 4)).plus(part);
    }
    int start = at;
    at += hasDecimalCommas && span.isInNumber(at + 1) ? 3 : 1;
    take("%");
    return Quantity.read(span.slice(start, at)).orElseThrow(NoFormula::new).among(known);
  }

  private List<Polyline> arguments(String function) {
    boolean outside = hasDecimalCommas;
    // Brackets around everything may be those of a pair or a list.
    hasDecimalCommas = !OF_SEVERAL.contains(function) && !span.isGroup();
    require(span.opens(at++));
    List<Polyline> arguments = new ArrayList<>(List.of(sum()));
    while (take(",")) {
      arguments.add(sum());
    }
    require(span.closes(at++));
    hasDecimalCommas = outside;
    return arguments;
  }

  private Polyline apply(String function, List<Polyline> all) {
    Polyline first = all.get(0);
    return switch (function) {
      case "max" -> all.stream().reduce(first, Polyline::max);
      case "min" -> all.stream().reduce(first, Polyline::min);
      case "avg", "average", "mean" ->
          all.stream().reduce(Polyline.ZERO, Polyline::plus).times(Fraction.of(1, all.size()));
      default -> {
        require(all.size() == 1);
        yield switch (function) {
          case "exp" -> roughly(first, StrictMath::exp);
          case "ln" -> roughly(first, StrictMath::log);
          case "sqrt", "√" -> roughly(first, StrictMath::sqrt);
          default -> first;
        };
      }
    };
  }

  private Polyline roughly(Polyline argument, DoubleUnaryOperator function) {
    isExact = false;
    return Polyline.of(Fraction.of(function.applyAsDouble(valueOf(argument).doubleValue())));
  }

  private static Fraction valueOf(Polyline constant) {
    require(constant.isConstant());
    return constant.at(Fraction.ZERO);
  }

  private boolean take(String word) {
    boolean isNext = span.is(at, word);
    at += isNext ? 1 : 0;
    return isNext;
  }

  private static void require(boolean isSound) {
    if (!isSound) {
      throw new NoFormula();
    }
  }
}
