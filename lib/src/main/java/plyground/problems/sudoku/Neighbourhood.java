package plyground.problems.sudoku;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Lists a state's swaps without trying every pair of cells. The free cells are numbered from 0, and
 * a set of them is a row of bits, so one AND finds up to 64 of a cell's partners.
 */
final class Neighbourhood {
  /** Random pairs to try before listing all swaps; about one pair in ten is clue-safe. */
  private static final int TRIES = 64;

  private final Layout layout;
  private final Swap[] swaps;
  private final int[] free;

  /** For each free cell, the digits that may land in it. */
  private final int[] welcome;

  /** For each block of 64 free cells and each digit, the cells in which that digit may land. */
  private final long[][] landings;

  Neighbourhood(Layout layout, byte[] clues, int[] free, boolean isClueSafe) {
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
    int[] places = new int[count];
    int listed = 0;
    for (int i = 0; i < free.length; i++) {
      int row = free[i] * layout.cells;
      for (int block = i / Long.SIZE; block < blocks; block++) {
        for (long rest = partners[i * blocks + block]; rest != 0; rest &= rest - 1) {
          places[listed++] = row + free[block * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        }
      }
    }
    return new SwapList(swaps, places);
  }

  /** Notes which later cells of one block each free cell may swap with, and counts them. */
  private int findPartners(byte[] digits, int block, long[] partners) {
    int start = block * Long.SIZE;
    int end = Math.min(free.length, start + Long.SIZE);
    long[] landing = landings[block];
    long[] holding = new long[landing.length]; // by digit, the cells after cell i that hold it
    int count = 0;
    for (int i = end - 1; i >= 0; i--) {
      int digit = digits[free[i]];
      long offering = 0;
      for (int rest = welcome[i] & ~(1 << digit); rest != 0; rest &= rest - 1) {
        offering |= holding[Integer.numberOfTrailingZeros(rest)];
      }
      long found = offering & landing[digit];
      partners[i * landings.length + block] = found;
      count += Long.bitCount(found);
      if (i >= start) {
        holding[digit] |= 1L << i;
      }
    }
    return count;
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

  private static final class SwapList extends AbstractList<Swap> implements RandomAccess {
    private final Swap[] table;
    private final int[] places;

    SwapList(Swap[] table, int[] places) {
      this.table = table;
      this.places = places;
    }

    @Override
    public Swap get(int index) {
      return table[places[index]];
    }

    @Override
    public int size() {
      return places.length;
    }
  }
}
