package plyground.problems.sudoku;

import java.util.function.Consumer;
import plyground.core.internal.Interrupts;
import plyground.problems.sudoku.internal.Geometry;

/**
 * Finds a puzzle's solutions, each once. It fills the cell with the fewest candidates next, unless
 * a digit has only one place left in some row, column or box. One solver serves one search.
 */
final class GridSolver {
  private final Geometry layout;
  private final byte[] digits;
  private final int[] held;
  private final int[] candidates;
  private final long mostNodes;
  private long nodes;

  /** A cell to fill, and the digits to try there: none at a dead end. */
  private record Choice(int cell, int digits) {}

  GridSolver(Geometry layout, byte[] clues) {
    this(layout, clues, Long.MAX_VALUE);
  }

  GridSolver(Geometry layout, byte[] clues, long mostNodes) {
    this.layout = layout;
    this.mostNodes = mostNodes;
    digits = clues.clone();
    held = layout.held(clues);
    candidates = new int[layout.cells];
  }

  long count(long most) {
    return search(most, solution -> {});
  }

  /** Shows up to {@code most} solutions to a visitor, who must copy them, and counts them. */
  long search(long most, Consumer<byte[]> visitor) {
    Interrupts.check();
    if (++nodes > mostNodes) {
      return 0;
    }
    int tightest = tightestCell();
    if (tightest < 0) {
      visitor.accept(digits);
      return 1;
    }
    Choice choice = choose(tightest);
    long found = 0;
    for (int rest = choice.digits(); rest != 0 && found < most; rest &= rest - 1) {
      int digit = Integer.numberOfTrailingZeros(rest);
      toggle(choice.cell(), digit);
      found += search(most - found, visitor);
      toggle(choice.cell(), digit);
    }
    return found;
  }

  long nodes() {
    return nodes;
  }

  /** Whether the search ran out of nodes, so that it may have missed solutions. */
  boolean gaveUp() {
    return nodes > mostNodes;
  }

  /** The blank with the fewest candidates, or -1. If it has several, all are brought up to date. */
  private int tightestCell() {
    int tightest = -1;
    int fewest = Integer.MAX_VALUE;
    for (int cell = 0; cell < digits.length && fewest > 1; cell++) {
      candidates[cell] = digits[cell] != 0 ? 0 : layout.allDigits & ~layout.seenFrom(cell, held);
      if (digits[cell] == 0 && Integer.bitCount(candidates[cell]) < fewest) {
        fewest = Integer.bitCount(candidates[cell]);
        tightest = cell;
      }
    }
    return tightest;
  }

  private Choice choose(int tightest) {
    boolean isGuess = Integer.bitCount(candidates[tightest]) > 1;
    for (int unit = 0; unit < layout.units && isGuess; unit++) {
      int once = 0;
      int twice = 0;
      for (int cell : layout.cellsOf(unit)) {
        twice |= once & candidates[cell];
        once |= candidates[cell];
      }
      if ((once | held[unit]) != layout.allDigits) {
        return new Choice(tightest, 0);
      }
      if (once != twice) {
        return onlyPlace(unit, Integer.lowestOneBit(once & ~twice));
      }
    }
    return new Choice(tightest, candidates[tightest]);
  }

  private Choice onlyPlace(int unit, int digitBit) {
    int[] cells = layout.cellsOf(unit);
    int i = 0;
    while ((candidates[cells[i]] & digitBit) == 0) {
      i++;
    }
    return new Choice(cells[i], digitBit);
  }

  /** Writes a digit into a blank cell, or takes it out again. */
  private void toggle(int cell, int digit) {
    digits[cell] = (byte) (digits[cell] ^ digit);
    for (int kind = 0; kind < Geometry.KINDS; kind++) {
      held[layout.unit(cell, kind)] ^= 1 << digit;
    }
  }
}
