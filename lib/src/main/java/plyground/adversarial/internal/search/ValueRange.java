package plyground.adversarial.internal.search;

import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** The bounds on every utility and evaluation, which pruning at chance nodes relies on. */
public record ValueRange(double least, double most) {
  static final ValueRange ANY = new ValueRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Weighted sums of values this large still fit a double. */
  static final double LARGEST = 1e100;

  public static ValueRange of(double least, double most) {
    Require.finite("The lower bound", least);
    Require.finite("The upper bound", most);
    if (least >= most || least < -LARGEST || most > LARGEST) {
      throw new BadInputException(
          Text.format(
              "The bounds are the least and then the greatest utility, such as -1 and 1, within"
                  + " ±1e100. They cannot be %s and %s.",
              least, most));
    }
    return new ValueRange(least, most);
  }

  /** A position's utility or evaluation, if it lies within the bounds. */
  double check(double value, Position<?, ?> position) {
    if (value < least || value > most) {
      throw CheckedGame.mistake(
          Text.format(
              "The %s of this position is %s, outside the bounds %s and %s. Pruning at chance nodes"
                  + " needs bounds that hold for every utility and evaluation: widen them.",
              position.isOver() ? "utility" : "evaluation",
              value,
              Text.number(least),
              Text.number(most)),
          position);
    }
    return value;
  }
}
