package plyground.problems.earthquake;

import static plyground.problems.earthquake.Bits.FIRST_SLOT;
import static plyground.problems.earthquake.Bits.UP;

/**
 * One side's prospects on an unfinished board, and the evaluation that compares the two sides'.
 *
 * <p>A window is four cells in a line, all within reach, that hold none of the opponent's pieces. A
 * threat is the empty cell of a window that holds three pieces.
 */
final class Prospects {
  private static final int PIECE = 2;
  private static final int PAIR = 6;
  private static final int UPRIGHT_PAIR = 3;
  private static final int THREAT = 30;
  private static final int STACKED_THREATS = 60;
  private static final int TURN = 10;

  /** A cell more rows than this above its slot's top is too far off to be part of a window. */
  private static final int REACH = 5;

  /** For a ripening threat in the second row, which the next quake turns into a win. */
  private static final int RIPENING = 400;

  /** The lead in points that is worth half of {@link #MOST_FOR_POINTS}. */
  private static final double HALF_WAY = 100;

  private static final double MOST_FOR_POINTS = 0.9;
  private static final double DOUBLE_THREAT = 0.92;
  private static final double WIN_IN_ONE = 0.96;

  // The cells at which a window can start, by the way it runs.
  private static final long RIGHTWARDS = 0x0F * FIRST_SLOT;
  private static final long LEFTWARDS = 0x78 * FIRST_SLOT;
  private static final long UPWARDS = 0x7F * FIRST_SLOT;

  private int points;
  private int playableThreats;

  // The floor being read and the one above it, and the cells of their windows of three.
  private long own;
  private long ownAbove;
  private long other;
  private long otherAbove;
  private long threes;
  private long threesAbove;

  /** The cells of windows of three that lie in their window's lowest row. */
  private long lowest;

  /** What a board is worth to X, strictly between −1 and 1, when a side is next to drop a piece. */
  static double estimate(long[] board, int next) {
    Prospects mover = new Prospects(board, next);
    int sign = next == Bits.X ? 1 : -1;
    if (mover.playableThreats > 0) {
      return sign * WIN_IN_ONE;
    }
    Prospects waiter = new Prospects(board, 1 - next);
    if (waiter.playableThreats > 1) {
      return -sign * DOUBLE_THREAT;
    }
    int lead = sign * (mover.points + TURN - waiter.points);
    return MOST_FOR_POINTS * lead / (Math.abs(lead) + HALF_WAY);
  }

  private Prospects(long[] board, int side) {
    long supported = Bits.BOTTOM_ROW;
    long overThreats = 0;
    for (int floor = 0; floor < Bits.floors(board) || threesAbove != 0; floor++) {
      own = Bits.word(board, floor, side);
      ownAbove = Bits.word(board, floor + 1, side);
      other = Bits.word(board, floor, 1 - side) | outOfReach(board, floor);
      otherAbove = Bits.word(board, floor + 1, 1 - side) | outOfReach(board, floor + 1);
      lowest = 0;
      threes = threesAbove;
      threesAbove = 0;
      countWindows(1, RIGHTWARDS, PIECE, PAIR);
      countWindows(UP + 1, RIGHTWARDS, PIECE, PAIR);
      countWindows(UP - 1, LEFTWARDS, PIECE, PAIR);
      countWindows(UP, UPWARDS, 0, UPRIGHT_PAIR);

      long taken = taken(board, floor);
      long threats = threes & ~taken;
      long playable = taken << UP | supported;
      playableThreats += Long.bitCount(threats & playable);
      // A playable threat is blocked at once; the others last, and close their slots.
      points += THREAT * Long.bitCount(threats & ~playable);
      points += STACKED_THREATS * Long.bitCount(threats & (threats << UP | overThreats));
      if (side == Bits.X) {
        countRipening(threats & lowest & ~playable, floor);
      }
      supported = taken >>> (Long.SIZE - UP);
      overThreats = threats >>> (Long.SIZE - UP);
    }
  }

  private static long taken(long[] board, int floor) {
    return Bits.word(board, floor, Bits.X) | Bits.word(board, floor, Bits.O);
  }

  private static long outOfReach(long[] board, int floor) {
    long below = floor == 0 ? -1L : taken(board, floor - 1);
    return ~Bits.ahead(below, taken(board, floor), Long.SIZE - REACH * UP);
  }

  /**
   * Quakes lower a threat until it is playable, and spare its window if no piece of it lies lower.
   * X moves first after a quake, so O cannot block. The fewer quakes it needs, the more it counts.
   */
  private void countRipening(long threats, int floor) {
    for (long left = threats; left != 0; left &= left - 1) {
      int quakes = 8 * floor + Long.numberOfTrailingZeros(left) / UP;
      points += RIPENING / quakes;
    }
  }

  /** Scores all of a floor's windows in one direction at once, a bit for each. */
  private void countWindows(int step, long starts, int forOne, int forTwo) {
    long blocked =
        other
            | Bits.ahead(other, otherAbove, step)
            | Bits.ahead(other, otherAbove, 2 * step)
            | Bits.ahead(other, otherAbove, 3 * step);
    long open = starts & ~blocked;
    long a = own;
    long b = Bits.ahead(own, ownAbove, step);
    long c = Bits.ahead(own, ownAbove, 2 * step);
    long d = Bits.ahead(own, ownAbove, 3 * step);
    points += forOne * Long.bitCount(open & (a | b | c | d));
    points += forTwo * Long.bitCount(open & ((a & b) | (c & d) | ((a | b) & (c | d))));
    long three = open & ((a & b & (c | d)) | (c & d & (a | b)));
    if (three != 0) {
      threes |= three;
      lowest |= step == 1 ? three | three << 1 | three << 2 | three << 3 : three;
      for (int distance = step; distance <= 3 * step; distance += step) {
        threes |= three << distance;
        threesAbove |= three >>> (Long.SIZE - distance);
      }
    }
  }
}
