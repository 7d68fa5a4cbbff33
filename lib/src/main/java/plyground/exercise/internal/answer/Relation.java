package plyground.exercise.internal.answer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import plyground.core.Fraction;

/** A sign that compares two things. */
public enum Relation {
  LESS("<", "<"),
  AT_MOST("<=", "≤"),
  EQUAL("=", ""),
  AT_LEAST(">=", "≥"),
  GREATER(">", ">"),
  DIFFERENT("!=", "≠");

  /** A value, or only a bound on it: "3" or "≤ 3". */
  public record Bound(Relation relation, Quantity number) {
    /** "3", "<= 3" or "≥ 5/2". */
    public static final Part<Bound> ANY =
        new Part<>(
            span -> {
              Relation sign = at(span, 0).orElse(EQUAL);
              return Numbers.ANY
                  .read(span.from(sign == EQUAL ? 0 : 1))
                  .map(n -> new Bound(sign, n));
            },
            Numbers.ANY::fault);

    public boolean isExactly(Fraction truth) {
      return relation == EQUAL && number.is(truth);
    }

    @Override
    public String toString() {
      return (relation + " " + number).strip();
    }
  }

  /** Two things and the sign between them. */
  public record Comparison<T>(T left, Relation relation, T right) {
    /** The same claim, read from the right. */
    public Comparison<T> mirrored() {
      T first = right;
      T second = left;
      return new Comparison<>(first, relation.mirrored(), second);
    }
  }

  private final String token;
  private final String symbol;

  Relation(String token, String symbol) {
    this.token = token;
    this.symbol = symbol;
  }

  /** Reads an inequality. An equals sign belongs to a side, as in "v = 2 ≤ α = 3". */
  public static <T> Part<Comparison<T>> between(Part<T> side) {
    return new Part<>(
        span -> {
          List<Span> sides = span.split(i -> isAt(span, i));
          return side.readAll(sides)
              .filter(two -> two.size() == 2)
              .map(
                  two ->
                      new Comparison<>(
                          two.get(0), at(span, sides.get(0).size()).orElseThrow(), two.get(1)));
        },
        side::fault);
  }

  public static Optional<Relation> at(Span span, int i) {
    return Arrays.stream(values()).filter(sign -> span.is(i, sign.token)).findFirst();
  }

  /** Whether a token is a sign of inequality. */
  static boolean isAt(Span span, int i) {
    return span.is(i, "<", "<=", ">=", ">", "!=");
  }

  public Relation mirrored() {
    return this == DIFFERENT ? this : values()[GREATER.compareTo(this)];
  }

  public boolean isStrict() {
    return this == LESS || this == GREATER;
  }

  /** Whether the left side is the lesser one. */
  public boolean isCeiling() {
    return this == LESS || this == AT_MOST;
  }

  /** The sign for a picture. An equals sign is left out. */
  @Override
  public String toString() {
    return symbol;
  }
}
