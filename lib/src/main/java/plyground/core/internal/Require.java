package plyground.core.internal;

import plyground.core.BadInputException;

/** Checks of arguments. {@code what} starts the message, as in "The number of runs". */
public final class Require {
  private Require() {}

  public static int atLeast(String what, int value, int least) {
    if (value < least) {
      throw new BadInputException(what + " must be at least " + least + ", not " + value + ".");
    }
    return value;
  }

  public static int between(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new BadInputException(
          Text.format("%s must be from %,d to %,d, not %,d.", what, least, most, value));
    }
    return value;
  }

  public static double finite(String what, double value) {
    if (!Double.isFinite(value)) {
      throw new BadInputException(
          what + " is " + value + ", but must be a finite number. Is something divided by 0?");
    }
    return value;
  }
}
