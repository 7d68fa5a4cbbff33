package plyground.experiment;

import java.util.Random;

/**
 * Gives exactly the numbers of {@code new Random(seed)}, whose algorithm Java fixes for good, but
 * faster: one run has one thread, so the state need not be atomic.
 */
final class RunRandom extends Random {
  /** A {@code Random} uses only this many bits of its seed. */
  static final int SEED_BITS = 48;

  private static final long serialVersionUID = 1L;
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long INCREMENT = 11;
  private static final long MASK = (1L << SEED_BITS) - 1;

  private long state;

  RunRandom(long seed) {
    super(seed);
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    state = (seed ^ MULTIPLIER) & MASK;
  }

  @Override
  protected int next(int bits) {
    state = (state * MULTIPLIER + INCREMENT) & MASK;
    return (int) (state >>> (SEED_BITS - bits));
  }
}
