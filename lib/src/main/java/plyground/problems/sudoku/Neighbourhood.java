package plyground.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.problems.sudoku.internal.Geometry;

/**
 * Lists a state's swaps without trying every pair of cells. The free cells are numbered from 0, and
 * a set of them is a row of bits, so one AND finds up to 64 of a cell's partners.
 */
final class Neighbourhood {
  /** Random pairs to try before listing all swaps; about one pair in ten is clue-safe. */
  private static final int TRIES = 64;

  /** Each digit's own entry in the tables of {@link #holders}. */
  private static final int[] ENTRIES =
      IntStream.rangeClosed(0, 25).map(d -> (d - 1) / 3 * 8 + (1 << (d + 2) % 3)).toArray();

  private final Geometry layout;
  private final Swap[] swaps;
  private final int[] free;

  /** For each free cell, the digits that may land in it. */
  private final int[] welcome;

  /** For each block of 64 free cells and each digit, the cells in which that digit may land. */
  private final long[][] landings;

  Neighbourhood(Geometry layout, byte[] clues, int[] free, boolean isClueSafe) {
    this.layout = layout;
    this.free = free;
    swaps = Swap.table(layout);
    welcome = new int[free.length];
    landings = new long[(free.length + Long.SIZE - 1) / Long.SIZE][layout.size + 1];
    int[] held = isClueSafe ? layout.held(clues) : new int[layout.units];
    for (int i = 0; i < free.length; i++) {
      welcome[i] = layout.allDigits & ~layout.seenFrom(free[i], held);
      for (int rest = welcome[i]; rest != 0; rest &= rest - 1) {
        landings[i / Long.SIZE][Integer.numberOfTrailingZeros(rest)] |= 1L << i;
      }
    }
  }

  /** Every swap, in reading order of the first cell and then of the second. */
  List<Swap> swaps(byte[] digits) {
    int blocks = landings.length;
    long[] partners = new long[free.length * blocks];
    int count = 0;
    for (int block = 0; block < blocks; block++) {
      count += findPartners(digits, block, partners);
    }
    return Arrays.asList(list(partners, count));
  }

  /** Notes which later cells of one block each free cell may swap with, and counts them. */
  private int findPartners(byte[] digits, int block, long[] partners) {
    int start = block * Long.SIZE;
    int end = Math.min(free.length, start + Long.SIZE);
    long[] holders = holders(digits, start, end);
    long[] landing = landings[block];
    int count = 0;
    for (int i = 0; i < end; i++) {
      int digit = digits[free[i]];
      int wanted = (welcome[i] & ~(1 << digit)) >> 1;
      long offering =
          holders[wanted & 7]
              | holders[8 + ((wanted >> 3) & 7)]
              | holders[16 + ((wanted >> 6) & 7)];
      for (int rest = wanted >> 9, table = 24; rest != 0; rest >>= 3, table += 8) {
        offering |= holders[table + (rest & 7)];
      }
      long later = i < start ? -1L : -2L << i;
      long found = offering & landing[digit] & later;
      partners[i * landings.length + block] = found;
      count += Long.bitCount(found);
    }
    return count;
  }

  /**
   * The digits are taken in threes, and each three has a table of its eight subsets. An entry is
   * the set of cells that hold a digit of the subset, so three look-ups cover the digits up to 9.
   */
  private long[] holders(byte[] digits, int start, int end) {
    long[] holders = new long[8 * Math.max(3, (layout.size + 2) / 3)];
    for (int i = start; i < end; i++) {
      holders[ENTRIES[digits[free[i]]]] |= 1L << i;
    }
    for (int table = 0; table < holders.length; table += 8) {
      holders[table + 3] = holders[table + 1] | holders[table + 2];
      holders[table + 5] = holders[table + 4] | holders[table + 1];
      holders[table + 6] = holders[table + 4] | holders[table + 2];
      holders[table + 7] = holders[table + 4] | holders[table + 3];
    }
    return holders;
  }

  /** The swaps that the sets of partners stand for. */
  private Swap[] list(long[] partners, int count) {
    Swap[] list = new Swap[count];
    int blocks = landings.length;
    for (int set = 0, listed = 0; listed < count; set++) {
      int i = blocks == 1 ? set : set / blocks;
      int row = free[i] * layout.cells;
      int start = (set - i * blocks) * Long.SIZE;
      for (long rest = partners[set]; rest != 0; rest &= rest - 1) {
        list[listed++] = swaps[row + free[start + Long.numberOfTrailingZeros(rest)]];
      }
    }
    return list;
  }

  /** Draws pairs until one is a swap. Either way of finding one makes each equally likely. */
  @Nullable Swap randomSwap(byte[] digits, RandomGenerator random) {
    int count = free.length;
    for (int tries = 0; tries < TRIES && count > 1; tries++) {
      int pair = random.nextInt(count * count);
      int i = pair / count;
      int j = pair % count;
      int x = digits[free[i]];
      int y = digits[free[j]];
      if (x != y && ((welcome[i] >> y) & (welcome[j] >> x) & 1) != 0) {
        return swaps[free[Math.min(i, j)] * layout.cells + free[Math.max(i, j)]];
      }
    }
    List<Swap> all = swaps(digits);
    return all.isEmpty() ? null : all.get(random.nextInt(all.size()));
  }
}
