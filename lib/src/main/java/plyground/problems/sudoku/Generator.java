package plyground.problems.sudoku;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.problems.sudoku.internal.Geometry;

/** Makes puzzles by blanking cells of a solved grid. */
final class Generator {
  /** The cells that the solver may look at in the search for one unique puzzle: a second or two. */
  private static final long MOST_WORK = 500_000_000;

  /** A clue stays if it takes the solver longer than this to prove that it is not needed. */
  private static final int MOST_NODES_A_CLUE = 2_000;

  private Generator() {}

  /** One fixed pattern with its digits, bands, stacks, and the lines within them shuffled. */
  static byte[] solvedGrid(Geometry layout, RandomGenerator random) {
    int order = layout.order;
    int[] rows = shuffledLines(order, random);
    int[] columns = shuffledLines(order, random);
    int[] names = permutation(layout.size, random);
    byte[] digits = new byte[layout.cells];
    for (int cell = 0; cell < digits.length; cell++) {
      int row = rows[cell / layout.size];
      int shift = order * (row % order) + row / order;
      digits[cell] = (byte) (names[(shift + columns[cell % layout.size]) % layout.size] + 1);
    }
    return digits;
  }

  static Sudoku keep(Geometry layout, byte[] solved, int clues, RandomGenerator random) {
    requireClues(layout, clues);
    int[] cells = permutation(layout.cells, random);
    byte[] kept = new byte[layout.cells];
    for (int i = 0; i < clues; i++) {
      kept[cells[i]] = solved[cells[i]];
    }
    return new Sudoku(layout, kept, true);
  }

  static Sudoku unique(Geometry layout, int clues, RandomGenerator random) {
    return unique(layout, clues, MOST_WORK, random);
  }

  /** Blanks cells in random order, each only if the solution stays unique. Starts over if stuck. */
  static Sudoku unique(Geometry layout, int clues, long mostWork, RandomGenerator random) {
    requireClues(layout, clues);
    requireUniquePossible(layout, clues);
    int fewest = layout.cells;
    for (long work = 0; work < mostWork; ) {
      byte[] digits = solvedGrid(layout, random);
      int[] cells = permutation(layout.cells, random);
      int left = layout.cells;
      for (int i = 0; i < cells.length && left > clues && work < mostWork; i++) {
        byte digit = digits[cells[i]];
        digits[cells[i]] = 0;
        var solver = new GridSolver(layout, digits, MOST_NODES_A_CLUE);
        if (solver.count(2) == 1 && !solver.gaveUp()) {
          left--;
        } else {
          digits[cells[i]] = digit;
        }
        work += solver.nodes() * layout.cells;
      }
      if (left == clues) {
        return new Sudoku(layout, digits, true);
      }
      fewest = Math.min(fewest, left);
    }
    throw new BadInputException(
        Text.format(
            "The search for a unique %s puzzle reached its limit at %d clues, short of %d. Ask for"
                + " %d or more, or use Sudoku.random, whose puzzles may have several solutions.",
            layout, fewest, clues, fewest));
  }

  private static void requireClues(Geometry layout, int clues) {
    if (clues < 0 || clues > layout.cells) {
      Require.between("The number of clues of a " + layout + " puzzle", clues, 0, layout.cells);
    }
  }

  /** The least is known for orders 2 and 3. Beyond, two digits that no clue names could swap. */
  private static void requireUniquePossible(Geometry layout, int clues) {
    int least =
        switch (layout.order) {
          case 2 -> 4;
          case 3 -> 17;
          default -> layout.size - 1;
        };
    if (clues < least) {
      throw new BadInputException(
          Text.format(
              "No %s puzzle with fewer than %d clues has a unique solution. Ask for more than %d,"
                  + " or use Sudoku.random, whose puzzles may have several solutions.",
              layout, least, clues));
    }
  }

  private static int[] shuffledLines(int order, RandomGenerator random) {
    int[] lines = new int[order * order];
    int next = 0;
    for (int band : permutation(order, random)) {
      for (int line : permutation(order, random)) {
        lines[next++] = band * order + line;
      }
    }
    return lines;
  }

  /** The numbers below {@code count} in random order. */
  static int[] permutation(int count, RandomGenerator random) {
    int[] numbers = new int[count];
    Arrays.setAll(numbers, i -> i);
    for (int i = count - 1; i > 0; i--) {
      int j = random.nextInt(i + 1);
      int drawn = numbers[j];
      numbers[j] = numbers[i];
      numbers[i] = drawn;
    }
    return numbers;
  }
}
