package plyground.core.internal;

import java.util.function.Supplier;

/**
 * Counts the work of a student's code while it is marked, so that "too slow" is the same on every
 * machine. A step takes about a nanosecond, or longer. In a notebook nothing is counted.
 */
public final class Steps {

  /** Not atomic, since every loop writes it. Marking runs one piece of code at a time. */
  private static long left;

  /** All the steps that were ever allowed. Those that are not left have been taken. */
  private static long granted;

  private static boolean isCounting;
  private static volatile boolean isInCall;

  /** The code has used up its steps. Each further step throws again, so it cannot go on. */
  public static final class Exhausted extends Error {
    private static final long serialVersionUID = 1L;

    private Exhausted() {
      super("The code did not end, or is far too slow.", null, false, false);
    }
  }

  private Steps() {}

  public static void take(long steps) {
    if (isCounting && (left -= steps) < 0) {
      throw new Exhausted();
    }
  }

  public static boolean isCounting() {
    return isCounting;
  }

  /** From now on, steps are counted, and so many are left. */
  public static void allow(long steps) {
    isCounting = true;
    leave(steps);
  }

  private static void leave(long steps) {
    granted += steps - left;
    left = steps;
  }

  /** How many steps all code has taken so far. */
  public static long taken() {
    return granted - left;
  }

  /** Ends the code that is running, at its next step. */
  public static void exhaust() {
    left = -1;
  }

  /** The same, but only while code runs with steps of its own. */
  public static void exhaustCall() {
    if (isInCall) {
      exhaust();
    }
  }

  /** Runs some code with steps of its own. They cost its caller nothing. */
  public static <T> T within(long steps, Supplier<T> code) {
    long outer = left;
    leave(steps);
    isInCall = true;
    try {
      return code.get();
    } finally {
      isInCall = false;
      leave(outer);
    }
  }
}
