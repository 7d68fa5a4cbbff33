package plyground.adversarial;

import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Position;

/** The bounds on every utility and evaluation, which pruning at chance nodes relies on. */
record ValueRange(double lower, double upper) {
  static final ValueRange ANY = new ValueRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Weighted sums of values this large still fit a double. */
  private static final double LARGEST = 1e100;

  static ValueRange of(double lower, double upper) {
    Require.finite("The lower bound", lower);
    Require.finite("The upper bound", upper);
    if (lower >= upper || lower < -LARGEST || upper > LARGEST) {
      throw new BadInputException(
          Text.format(
              "The bounds are the least and then the greatest utility, such as -1 and 1, within"
                  + " ±1e100. They cannot be %s and %s.",
              lower, upper));
    }
    return new ValueRange(lower, upper);
  }

  /** A position's utility or evaluation, if it lies within the bounds. */
  double check(double value, Position<?, ?> position) {
    if (value < lower || value > upper) {
      throw new BadInputException(
          Text.format(
              "The %s of this position is %s, outside the bounds %s and %s. Pruning at chance nodes"
                  + " needs bounds that hold for every utility and evaluation: widen them.\n%s",
              position.isOver() ? "utility" : "evaluation",
              value,
              Text.number(lower),
              Text.number(upper),
              Text.shorten(position.toString(), 1200).indent(2).stripTrailing()));
    }
    return value;
  }
}
