package plyground.adversarial.internal.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** The time that a deepening agent has for each move. */
public record TimeLimit(Duration time) {
  private static final Duration LONGEST = Duration.ofDays(1);

  public TimeLimit {
    if (time.isNegative() || time.isZero() || time.compareTo(LONGEST) > 0) {
      throw new BadInputException(
          "The time for a move must be more than 0 and at most a day, such as"
              + " Duration.ofMillis(200).");
    }
  }

  /** Starts the clock. The result tells whether the time is up. */
  public BooleanSupplier start() {
    long deadline = System.nanoTime() + time.toNanos();
    return () -> System.nanoTime() - deadline > 0;
  }

  /** The name of an agent that thinks this long. */
  public String name(String algorithm) {
    return algorithm + " " + Text.number(time.toNanos() / 1e9) + " s";
  }

  /** Abandons an unfinished round. */
  static final class TimeUp extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
