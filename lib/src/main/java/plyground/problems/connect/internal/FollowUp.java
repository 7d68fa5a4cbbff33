package plyground.problems.connect.internal;

/**
 * A bound on a score that takes no search, after Allis's rules claimeven and baseinverse.
 *
 * <p>Pair the empty cells of each column from the top down, and pair the playable cells that are
 * left over with one another. The player who waits can answer every move with its partner, and so
 * gets the upper cell of each vertical pair. If all the other cells would give the mover no four,
 * the mover cannot win.
 *
 * <p>A threat of the waiting player can serve as the top of its column, since the game ends there.
 * When the number of empty cells is odd, it takes such a threat to make the pairs come out even.
 */
final class FollowUp {
  static final int NO_BOUND = Byte.MAX_VALUE;

  private final Frame frame;
  private final long roof;

  /** The top row, and every second row under it. */
  private final long upperRows;

  FollowUp(Frame frame) {
    this.frame = frame;
    roof = frame.bottom << frame.rows;
    upperRows = (frame.bottom * (frame.rows % 2 == 0 ? 0b101010 : 0b010101)) & frame.cells;
  }

  /** The most that the mover can score, or {@link #NO_BOUND}. */
  int upperBound(long own, long taken, long opposingThreats, int played) {
    long playable = frame.playable(taken);
    if ((playable & opposingThreats) != 0) {
      return NO_BOUND;
    }
    long tops = opposingThreats & upperRows;
    long moversRows = ~upperRows;
    if (((frame.size - played) & 1) != 0) {
      long oddThreats = opposingThreats & moversRows;
      if (oddThreats == 0) {
        return NO_BOUND;
      }
      long column = Bits.columnOf(oddThreats);
      tops = (tops & ~column) | Long.lowestOneBit(oddThreats);
      moversRows ^= column;
    }
    long stops = tops | roof;
    long inPlay = (stops ^ (stops - frame.bottom)) & frame.cells & ~taken; // up to the first stop
    long movers = (inPlay & moversRows) | playable;
    if (Bits.hasFour(own | movers)) {
      return NO_BOUND;
    }
    int threatened = Long.bitCount(tops & inPlay);
    if (threatened > 0) { // at the latest, the mover runs out of cells that are not under a threat
      return -frame.winAfter(played + Long.bitCount(inPlay) - 2 * threatened + 1);
    }
    return Bits.hasFour((own ^ taken) | (inPlay & ~movers)) ? -1 : 0;
  }
}
