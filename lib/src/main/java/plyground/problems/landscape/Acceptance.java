package plyground.problems.landscape;

import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * How likely simulated annealing is to accept one move (Russell and Norvig, 4th edition, section
 * 4.1.2). A move that is no worse is always accepted. One that loses d is accepted with probability
 * e^(−d/T), at the temperature T.
 */
public final class Acceptance {
  private static final double SMALLEST_SHOWN = 1e-6;
  private static final double LARGEST = 1e12;

  private final String move;
  private final Fraction loss;
  private final Fraction temperature;

  Acceptance(String move, Fraction loss, double temperature) {
    if (!(temperature >= 1 / LARGEST && temperature <= LARGEST)) {
      throw new BadInputException(
          "The temperature must be above 0, from 1e-12 to 1e12, not "
              + temperature
              + ". At 0, annealing stops.");
    }
    this.move = move;
    this.loss = loss;
    this.temperature = Fraction.of(temperature);
  }

  /** For a move that makes the state worse by so much. A negative loss is an improvement. */
  public static Acceptance of(double loss, double temperature) {
    if (Math.abs(Require.finite("The loss", loss)) > LARGEST) {
      throw new BadInputException("The loss must be from -1e12 to 1e12, not " + loss + ".");
    }
    return new Acceptance("The move", Fraction.of(loss), temperature);
  }

  /** How much worse the move makes the state. */
  public Fraction loss() {
    return loss;
  }

  /** The temperature T. */
  public Fraction temperature() {
    return temperature;
  }

  /** The probability is exactly e to this power: −loss/T, or 0 for a move that is no worse. */
  public Fraction exponent() {
    return loss.max(Fraction.ZERO).negate().dividedBy(temperature);
  }

  /** The probability that the move is accepted. */
  public double probability() {
    return StrictMath.exp(exponent().doubleValue());
  }

  /** The calculation, in words. */
  @Override
  public String toString() {
    if (loss.isAtMost(Fraction.ZERO)) {
      return move + " is no worse, so it is accepted with probability 1 at any temperature.";
    }
    return Text.format(
        "%s is worse by %s. At the temperature %s it is accepted with probability e^(−%s/%s)%s.",
        move,
        Text.decimal(loss.doubleValue()),
        Text.decimal(temperature.doubleValue()),
        Text.decimal(loss.doubleValue()),
        Text.decimal(temperature.doubleValue()),
        probability() < SMALLEST_SHOWN
            ? ", which is under one in a million"
            : " ≈ " + Text.number(probability(), 3));
  }
}
