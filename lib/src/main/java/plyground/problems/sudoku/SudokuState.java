package plyground.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.problems.sudoku.Sudoku.Cell;
import plyground.problems.sudoku.internal.Geometry;

/** A puzzle with a digit in every cell, right or wrong. */
public final class SudokuState {
  private final Sudoku puzzle;
  final byte[] digits;

  /**
   * For each digit, the set of units that hold it, and next to it the set of those that hold it
   * twice or more. A swap's cost is then a few operations on whole sets.
   */
  private final long[] sets;

  private final int errors;

  SudokuState(Sudoku puzzle, byte[] digits) {
    this.puzzle = puzzle;
    this.digits = digits;
    Geometry layout = puzzle.layout;
    sets = new long[2 * layout.words * layout.size];
    int missing = layout.units * layout.size;
    for (int word = 0; word < layout.words; word++) {
      for (int cell = 0; cell < digits.length; cell++) {
        enter(at(digits[cell], word), layout.unitSet(cell, word));
      }
      for (int digit = 1; digit <= layout.size; digit++) {
        missing -= Long.bitCount(sets[at(digit, word)]);
      }
    }
    errors = missing;
  }

  private SudokuState(SudokuState before, Swap swap) {
    puzzle = before.puzzle;
    digits = before.digits.clone();
    sets = before.sets.clone();
    errors = before.errorsAfter(swap);
    byte x = digits[swap.a];
    byte y = digits[swap.b];
    digits[swap.a] = y;
    digits[swap.b] = x;
    for (int word = 0; word < swap.layout.words && x != y; word++) {
      move(x, swap.onlyA(word), swap.onlyB(word), word);
      move(y, swap.onlyB(word), swap.onlyA(word), word);
    }
  }

  /** The puzzle that this state fills in. */
  public Sudoku puzzle() {
    return puzzle;
  }

  /** The digits, row by row, in a new array. */
  public int[][] grid() {
    return puzzle.layout.grid(digits);
  }

  /** The number of digits missing, summed over every row, column and box. */
  public int errors() {
    return errors;
  }

  /** The cells whose digit stands more than once in their row, column or box. */
  public List<Cell> conflicts() {
    Geometry layout = puzzle.layout;
    return IntStream.range(0, layout.cells)
        .filter(this::isRepeated)
        .mapToObj(cell -> Cell.at(layout, cell))
        .toList();
  }

  /** A puzzle whose clues are so many random cells of this solved grid. */
  public Sudoku keep(int clues, RandomGenerator random) {
    if (errors > 0) {
      throw new BadInputException(
          Text.format(
              "Clues come from a solved grid, but this one has %s.", Text.count(errors, "error")));
    }
    return Generator.keep(puzzle.layout, digits, clues, random);
  }

  SudokuState after(Swap swap) {
    return new SudokuState(this, swap);
  }

  int errorsAfter(Swap swap) {
    int x = digits[swap.a];
    int y = digits[swap.b];
    if (x == y) {
      return errors;
    }
    return errors + change(swap, x, y, 0) + (swap.layout.words > 1 ? change(swap, x, y, 1) : 0);
  }

  /**
   * Only a unit with just one of the two cells changes. It gains an error if the digit that leaves
   * was its only copy, and loses one if the digit that enters was missing.
   */
  private int change(Swap swap, int x, int y, int word) {
    long ofA = swap.onlyA(word);
    long ofB = swap.onlyB(word);
    int atX = at(x, word);
    int atY = at(y, word);
    long lost = (ofA & ~sets[atX + 1]) | (ofB & ~sets[atY + 1]);
    long won = (ofA & ~sets[atY]) | (ofB & ~sets[atX]);
    return Long.bitCount(lost) - Long.bitCount(won);
  }

  /** Notes that a digit has left some units and entered others. */
  private void move(int digit, long from, long to, int word) {
    int at = at(digit, word);
    sets[at] &= ~from | sets[at + 1];
    for (long rest = from & sets[at + 1]; rest != 0; rest &= rest - 1) {
      if (copies(digit, word * Long.SIZE + Long.numberOfTrailingZeros(rest)) < 2) {
        sets[at + 1] &= ~Long.lowestOneBit(rest);
      }
    }
    enter(at, to);
  }

  private void enter(int at, long units) {
    sets[at + 1] |= sets[at] & units;
    sets[at] |= units;
  }

  /** Where a digit's two sets are. */
  private int at(int digit, int word) {
    return 2 * (word * puzzle.layout.size + digit - 1);
  }

  private int copies(int digit, int unit) {
    int copies = 0;
    for (int cell : puzzle.layout.cellsOf(unit)) {
      copies += ((digits[cell] ^ digit) - 1) >>> 31; // 1 if equal, with no branch to mispredict
    }
    return copies;
  }

  private boolean isRepeated(int cell) {
    return IntStream.range(0, Geometry.KINDS)
        .anyMatch(kind -> copies(digits[cell], puzzle.layout.unit(cell, kind)) > 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuState state
        && Arrays.equals(digits, state.digits)
        && puzzle.equals(state.puzzle);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }

  /** The digits, one row a line. */
  @Override
  public String toString() {
    return puzzle.layout.text(digits);
  }
}
