package plyground.local;

import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** How annealing cools. A lambda will do, such as {@code time -> time < 1000 ? 0.5 : 0}. */
@FunctionalInterface
public interface Schedule {
  /** The temperature once so many moves have been tried. At 0 or below, the search ends. */
  double temperature(long time);

  /** Falls by a constant factor from {@code start} to {@code end}, and ends after so many tries. */
  static Schedule exponential(double start, double end, int tries) {
    requireTemperature(start);
    requireTemperature(end);
    requireTries(tries);
    if (start == 0) {
      return constant(0);
    }
    if (end == 0) {
      throw new BadInputException(
          "Exponential cooling never reaches 0. End at a small temperature, such as 0.01.");
    }
    double rate = (StrictMath.log(end) - StrictMath.log(start)) / Math.max(1, tries - 1);
    return time -> time < tries ? start * StrictMath.exp(rate * time) : 0;
  }

  /** Falls in equal steps from {@code start}, and reaches 0 after so many tries. */
  static Schedule linear(double start, int tries) {
    requireTemperature(start);
    requireTries(tries);
    return time -> time < tries ? start * (tries - time) / tries : 0;
  }

  /** Never cools, so give the search a budget. */
  static Schedule constant(double temperature) {
    requireTemperature(temperature);
    return time -> temperature;
  }

  private static void requireTemperature(double temperature) {
    if (Require.finite("A temperature", temperature) < 0) {
      throw new BadInputException(
          "A temperature must be at least 0, not " + Text.number(temperature) + ".");
    }
  }

  private static void requireTries(int tries) {
    Require.atLeast("The number of tries", tries, 0);
  }
}
