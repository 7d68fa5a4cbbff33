package plyground.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.problems.sudoku.Sudoku.Cell;

/** A puzzle with a digit in every cell, right or wrong. */
public final class SudokuState {
  /** The count of every digit in the spare unit: so high that no swap changes what it lacks. */
  private static final byte PLENTY = 2;

  private final Sudoku puzzle;
  final byte[] digits;

  /** How often each unit holds each digit, followed by a spare unit; see {@link Swap}. */
  private final byte[] counts;

  private final int errors;

  SudokuState(Sudoku puzzle, byte[] digits) {
    this.puzzle = puzzle;
    this.digits = digits;
    Layout layout = puzzle.layout;
    counts = new byte[layout.countsOf(layout.units + 1)];
    Arrays.fill(counts, layout.countsOf(layout.units), counts.length, PLENTY);
    int repeats = 0; // in a full unit, each repeat stands for one missing digit
    for (int cell = 0; cell < digits.length; cell++) {
      for (int kind = 0; kind < Layout.KINDS; kind++) {
        repeats += counts[layout.countsOf(layout.unit(cell, kind)) + digits[cell]]++ > 0 ? 1 : 0;
      }
    }
    errors = repeats;
  }

  private SudokuState(SudokuState before, Swap swap) {
    puzzle = before.puzzle;
    digits = before.digits.clone();
    counts = before.counts.clone();
    errors = before.errorsAfter(swap);
    byte x = digits[swap.a];
    byte y = digits[swap.b];
    digits[swap.a] = y;
    digits[swap.b] = x;
    exchange(swap.rowA, swap.rowB, x, y);
    exchange(swap.columnA, swap.columnB, x, y);
    exchange(swap.boxA, swap.boxB, x, y);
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
    Layout layout = puzzle.layout;
    return IntStream.range(0, layout.cells)
        .filter(this::isRepeated)
        .mapToObj(layout::cell)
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

  /** Only the units of the two cells can change, and in them only the two digits. */
  int errorsAfter(Swap swap) {
    int x = digits[swap.a];
    int y = digits[swap.b];
    if (x == y) {
      return errors;
    }
    return errors
        + change(swap.rowA, x, y)
        + change(swap.columnA, x, y)
        + change(swap.boxA, x, y)
        + change(swap.rowB, y, x)
        + change(swap.columnB, y, x)
        + change(swap.boxB, y, x);
  }

  /** One more error if the last copy of a digit leaves, one fewer if a missing digit enters. */
  private int change(int unit, int leaving, int entering) {
    return isBelow(counts[unit + leaving], 2) - isBelow(counts[unit + entering], 1);
  }

  /** 1 or 0, from the sign bit: a branch here would be mispredicted half the time. */
  private static int isBelow(int count, int bound) {
    return (count - bound) >>> 31;
  }

  private void exchange(int unitOfX, int unitOfY, int x, int y) {
    counts[unitOfX + x]--;
    counts[unitOfY + x]++;
    counts[unitOfY + y]--;
    counts[unitOfX + y]++;
  }

  private boolean isRepeated(int cell) {
    Layout layout = puzzle.layout;
    return IntStream.range(0, Layout.KINDS)
        .anyMatch(kind -> counts[layout.countsOf(layout.unit(cell, kind)) + digits[cell]] > 1);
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
