package plyground.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.problems.sudoku.internal.Geometry;

/** A count of all 4 × 4 puzzles with a given number of clues. */
public final class SudokuCensus {
  private static final Geometry LAYOUT = Geometry.of(2);

  /** A grid is packed into a long, at four bits a cell. */
  private static final int BITS = 4;

  private static final long ONE_CELL = (1 << BITS) - 1;

  private final int clues;
  private int solvable;
  private int unique;
  private @Nullable Sudoku example;

  private SudokuCensus(int clues) {
    this.clues = clues;
  }

  /** Tries every choice of so many cells on every solved grid. */
  public static SudokuCensus of(int clues) {
    Require.between("The number of clues of a 4 × 4 puzzle", clues, 0, LAYOUT.cells);
    List<SudokuState> solved = Sudoku.empty(2).solutions(Sudoku.MOST_SOLUTIONS);
    long[] grids = solved.stream().mapToLong(state -> pack(state.digits)).toArray();
    var census = new SudokuCensus(clues);
    IntStream.range(0, 1 << LAYOUT.cells)
        .filter(cells -> Integer.bitCount(cells) == clues)
        .forEach(cells -> census.count(grids, window(cells)));
    return census;
  }

  /** Grids that look the same through a window are the solutions of one puzzle. */
  private void count(long[] grids, long window) {
    Interrupts.check();
    long[] puzzles = Arrays.stream(grids).map(grid -> grid & window).sorted().toArray();
    for (int i = 0; i < puzzles.length; i++) {
      boolean isFirst = i == 0 || puzzles[i - 1] != puzzles[i];
      boolean isLast = i == puzzles.length - 1 || puzzles[i + 1] != puzzles[i];
      solvable += isFirst ? 1 : 0;
      if (isFirst && isLast && unique++ == 0) {
        example = new Sudoku(LAYOUT, unpack(puzzles[i]), true);
      }
    }
  }

  /** The number of clues of the puzzles counted. */
  public int clues() {
    return clues;
  }

  /** How many of them have at least one solution. */
  public int solvable() {
    return solvable;
  }

  /** How many have exactly one. */
  public int unique() {
    return unique;
  }

  /** A puzzle with exactly one solution, if there is any. */
  public Optional<Sudoku> example() {
    return Optional.ofNullable(example);
  }

  private static long window(int cells) {
    return IntStream.range(0, LAYOUT.cells)
        .mapToLong(cell -> (((cells >> cell) & 1) * ONE_CELL) << (BITS * cell))
        .sum();
  }

  private static long pack(byte[] digits) {
    return IntStream.range(0, LAYOUT.cells)
        .mapToLong(cell -> (long) digits[cell] << (BITS * cell))
        .sum();
  }

  private static byte[] unpack(long grid) {
    byte[] digits = new byte[LAYOUT.cells];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) ((grid >>> (BITS * cell)) & ONE_CELL);
    }
    return digits;
  }

  @Override
  public String toString() {
    return Text.format(
        "Of the %s with %s, %,d have exactly one solution.",
        Text.count(solvable, "solvable 4 × 4 puzzle"), Text.count(clues, "clue"), unique);
  }
}
