package plyground.cli;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import plyground.problems.earthquake.Earthquake.Move;

/** The die that decides whether a round ends in a quake. */
final class Die {
  private final Random random;

  /** A die that repeats its rolls for a seed, and is unpredictable without one. */
  Die(@Nullable Long seed) {
    // Random's first draws are alike for nearby seeds, so the seed is stirred first.
    random = seed == null ? new Random() : new Random(new Random(seed).nextLong());
  }

  Move roll() {
    return random.nextInt(6) == 0 ? Move.QUAKE : Move.CALM;
  }

  /** One of the numbers from 0 to {@code count - 1}. */
  int pick(int count) {
    return random.nextInt(count);
  }
}
