package plyground.adversarial.internal.unknown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/**
 * An exact function of one unknown, made of straight pieces that meet. Sums, maxima and minima of
 * such functions are such functions again, so the value of every node of a tree is one.
 *
 * @param corners where the slope changes, from left to right
 * @param lines one more than the corners: the line before each, and the line after the last
 */
public record Polyline(List<Fraction> corners, List<Line> lines) {
  private static final int SIMPLE_DENOMINATORS = 20;
  public static final Polyline ZERO = of(Fraction.ZERO);
  public static final Polyline ONE = of(Fraction.ONE);
  public static final Polyline UNKNOWN = of(new Line(Fraction.ONE, Fraction.ZERO));

  /** slope × x + constant. */
  public record Line(Fraction slope, Fraction constant) {
    public Fraction at(Fraction x) {
      return slope.times(x).plus(constant);
    }

    /** Such as "3", "x", "8p + 2", "10 − 8p" or "x/2 + 3". */
    public String formula(String x) {
      if (isLevel()) {
        return Text.signed(constant);
      }
      boolean falls = slope.isLessThan(Fraction.ZERO);
      String term =
          (falls ? slope.negate() : slope).toString().replaceFirst("^(?:1\\b|(\\d+))", "$1" + x);
      if (falls) {
        return constant.equals(Fraction.ZERO) ? "−" + term : Text.signed(constant) + " − " + term;
      }
      if (constant.isLessThan(Fraction.ZERO)) {
        return term + " − " + constant.negate();
      }
      return constant.equals(Fraction.ZERO) ? term : term + " + " + constant;
    }

    boolean isLevel() {
      return slope.equals(Fraction.ZERO);
    }

    Line plus(Line other) {
      return new Line(slope.plus(other.slope), constant.plus(other.constant));
    }

    Line times(Line other) {
      if (!isLevel() && !other.isLevel()) {
        throw new BadInputException("The unknown cannot be multiplied by itself.");
      }
      return new Line(
          slope.times(other.constant).plus(other.slope.times(constant)),
          constant.times(other.constant));
    }
  }

  public static Polyline of(Fraction constant) {
    return of(new Line(Fraction.ZERO, constant));
  }

  public static Polyline of(Line line) {
    return new Polyline(List.of(), List.of(line));
  }

  public boolean isConstant() {
    return corners.isEmpty() && lines.get(0).isLevel();
  }

  public Fraction at(Fraction x) {
    return lineAt(x).at(x);
  }

  public Line lineAt(Fraction x) {
    int found = Collections.binarySearch(corners, x);
    return lines.get(found >= 0 ? found : -found - 1);
  }

  public Polyline plus(Polyline other) {
    return pieceByPiece(other, Line::plus);
  }

  public Polyline minus(Polyline other) {
    return plus(other.times(Fraction.of(-1)));
  }

  public Polyline times(Fraction factor) {
    return times(of(factor));
  }

  /** The product. Wherever one of the two slopes, the other must be level. */
  public Polyline times(Polyline other) {
    return pieceByPiece(other, Line::times);
  }

  public Polyline max(Polyline other) {
    return plus(other.minus(this).positivePart());
  }

  public Polyline min(Polyline other) {
    return minus(minus(other).positivePart());
  }

  /** Where this function is less than the other. */
  public NumberSet isBelow(Polyline other) {
    Polyline gap = other.minus(this);
    List<Fraction> cuts = gap.cornersAndZeros();
    List<Interval> below = new ArrayList<>();
    // The gap keeps its sign from one cut to the next, so any point between them speaks for all.
    for (Interval stretch : stretches(cuts)) {
      if (gap.isPositiveAt(inside(stretch))) {
        boolean hasHigh = stretch.high().isFinite() && gap.isPositiveAt(stretch.high());
        below.add(new Interval(stretch.low(), false, stretch.high(), hasHigh));
      }
    }
    return NumberSet.of("x", below);
  }

  private boolean isPositiveAt(Fraction x) {
    return at(x).isGreaterThan(Fraction.ZERO);
  }

  /** max(this, 0). */
  private Polyline positivePart() {
    List<Fraction> cuts = cornersAndZeros();
    List<Line> pieces = new ArrayList<>();
    for (Interval stretch : stretches(cuts)) {
      Fraction x = inside(stretch);
      pieces.add((isPositiveAt(x) ? this : ZERO).lineAt(x));
    }
    return joined(cuts, pieces);
  }

  private List<Fraction> cornersAndZeros() {
    TreeSet<Fraction> cuts = new TreeSet<>(corners);
    for (Line line : lines) {
      if (!line.isLevel()) {
        Fraction zero = line.constant.negate().dividedBy(line.slope);
        if (lineAt(zero).equals(line)) {
          cuts.add(zero);
        }
      }
    }
    return List.copyOf(cuts);
  }

  private Polyline pieceByPiece(Polyline other, BinaryOperator<Line> operation) {
    TreeSet<Fraction> both = new TreeSet<>(corners);
    both.addAll(other.corners);
    List<Fraction> cuts = List.copyOf(both);
    List<Line> pieces = new ArrayList<>();
    for (Interval stretch : stretches(cuts)) {
      Interrupts.check();
      pieces.add(operation.apply(lineAt(stretch.high()), other.lineAt(stretch.high())));
    }
    return joined(cuts, pieces);
  }

  /** Leaves out each cut at which the line goes straight on. */
  private static Polyline joined(List<Fraction> cuts, List<Line> pieces) {
    List<Fraction> corners = new ArrayList<>();
    List<Line> lines = new ArrayList<>(List.of(pieces.get(0)));
    for (int i = 0; i < cuts.size(); i++) {
      if (!pieces.get(i + 1).equals(pieces.get(i))) {
        corners.add(cuts.get(i));
        lines.add(pieces.get(i + 1));
      }
    }
    return new Polyline(List.copyOf(corners), List.copyOf(lines));
  }

  /** The open intervals into which some sorted numbers cut the number line. */
  public static List<Interval> stretches(List<Fraction> cuts) {
    List<Interval> stretches = new ArrayList<>();
    Fraction from = Fraction.NEGATIVE_INFINITY;
    for (Fraction cut : cuts) {
      stretches.add(new Interval(from, false, cut, false));
      from = cut;
    }
    stretches.add(new Interval(from, false, Fraction.INFINITY, false));
    return stretches;
  }

  /** A number between an interval's ends. */
  public static Fraction inside(Interval interval) {
    Fraction low = interval.low();
    Fraction high = interval.high();
    if (!low.isFinite()) {
      return high.isFinite() ? high.minus(Fraction.ONE) : Fraction.ZERO;
    }
    return high.isFinite() ? low.plus(high).dividedBy(Fraction.of(2)) : low.plus(Fraction.ONE);
  }

  /** A number inside an interval that is easy to work with. It is an end only if both are equal. */
  public static Fraction simpleInside(Interval interval) {
    Fraction middle = inside(interval);
    for (int parts = 1; parts <= SIMPLE_DENOMINATORS; parts++) {
      Fraction near = Fraction.of(Math.round(middle.doubleValue() * parts), parts);
      if (near.isGreaterThan(interval.low()) && near.isLessThan(interval.high())) {
        return near;
      }
    }
    return middle;
  }
}
