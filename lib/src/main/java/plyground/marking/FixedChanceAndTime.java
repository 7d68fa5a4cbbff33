package plyground.marking;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import plyground.core.internal.Steps;

/**
 * Chance and time as a student's code sees them in marking, so that the same work earns the same
 * points on any machine. Random numbers have a seed, and the clock counts {@link Steps}. The {@link
 * Gate} puts each method here in the place of Java's method of that name.
 */
public final class FixedChanceAndTime {
  static final long STEPS_IN_A_SECOND = 200_000_000;

  private static final long STEPS_IN_A_MILLISECOND = STEPS_IN_A_SECOND / 1000;
  private static final long NANOS_IN_A_STEP = 1_000_000 / STEPS_IN_A_MILLISECOND;
  private static final long STEPS_TO_READ_THE_CLOCK = 200;
  private static final long MILLIS_AT_THE_START = 1_700_000_000_000L;
  private static final Random RANDOM = new Random(0);
  private static long start;

  private FixedChanceAndTime() {}

  static void begin() {
    RANDOM.setSeed(1);
    start = Steps.taken();
  }

  /** The seed of a generator that was given none. */
  public static long seed() {
    return RANDOM.nextLong();
  }

  /** The notebook's own generator. */
  public static Random current() {
    return RANDOM;
  }

  /** The next number of the notebook's own generator. */
  public static double random() {
    return RANDOM.nextDouble();
  }

  /** Shuffles with the notebook's own generator. */
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, RANDOM);
  }

  /** The steps since the notebook began, as time. */
  public static long nanoTime() {
    Steps.take(STEPS_TO_READ_THE_CLOCK);
    return (Steps.taken() - start) * NANOS_IN_A_STEP;
  }

  /** The same time, counted from a fixed day. */
  public static long currentTimeMillis() {
    return MILLIS_AT_THE_START + nanoTime() / 1_000_000;
  }

  /** The same time, for each {@code now()} of {@code java.time}. */
  public static Clock clock() {
    return Clock.fixed(
        Instant.ofEpochMilli(MILLIS_AT_THE_START).plusNanos(nanoTime()), ZoneOffset.UTC);
  }

  /** Takes the steps of that time, and does not wait. */
  public static void sleep(long millis) {
    Steps.take(Math.max(0, Math.min(millis, Integer.MAX_VALUE)) * STEPS_IN_A_MILLISECOND);
  }
}
