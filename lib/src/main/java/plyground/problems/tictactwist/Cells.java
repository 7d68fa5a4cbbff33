package plyground.problems.tictactwist;

import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/** Sets of cells as nine bits, in reading order from the lowest. An octal digit is one row. */
final class Cells {
  static final int ALL = 0777;

  private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  private static final int[] LINE_IN = IntStream.rangeClosed(0, ALL).map(Cells::findLine).toArray();

  private Cells() {}

  private static int findLine(int cells) {
    return IntStream.of(LINES).filter(line -> (cells & line) == line).findFirst().orElse(0);
  }

  /** The first line among these cells, or 0. */
  static int line(int cells) {
    return LINE_IN[cells];
  }

  /** Refuses a board that no game reaches with this player to move. */
  static void requireReachable(int xs, int os, char mover) {
    int lead = Integer.bitCount(xs) - Integer.bitCount(os);
    String counts =
        Text.format("X has %d and O has %d", Integer.bitCount(xs), Integer.bitCount(os));
    if (Math.abs(lead) > 1) {
      throw new BadInputException(
          counts + " marks, but the players take turns. They can differ by 1 at most.");
    }
    if (line(xs) != 0 && line(os) != 0) {
      throw new BadInputException(
          "Both players have a line, but the game ends at the first. Remove one.");
    }
    char other = mover == 'X' ? 'O' : 'X';
    if (lead == (mover == 'X' ? 1 : -1)) {
      throw new BadInputException(
          counts + " marks, so " + mover + " has just moved. Give '" + other + "' as the player.");
    }
    if (line(mover == 'X' ? xs : os) != 0) {
      throw new BadInputException(
          Text.format(
              "%s has a line, so the game ended before %s could move again. Take that move back.",
              mover, other));
    }
  }
}
