package plyground.problems.connect.internal;

import java.util.concurrent.Semaphore;
import plyground.core.internal.Interrupts;

/**
 * A transposition table that holds a lower and an upper bound on each position's score.
 *
 * <p>A bucket has two entries: the one that took most work to find, and the newest. The table
 * starts at 8 KB and grows with the search to 32 MB, so an easy position costs next to nothing.
 * Only four tables at a time may be large, which keeps all threads together under 256 MB; a fifth
 * waits for its turn.
 *
 * <p>An entry is one {@code long}: 46 bits of the hash, then 6 bits each for the logarithm of the
 * work and the two bounds. The hash is one-to-one, and its other 9 bits start the bucket's index,
 * so two positions are never confused. The entry 0 stands for "no bounds".
 */
final class BoundsTable implements AutoCloseable {
  private static final Semaphore LARGE_TABLES = new Semaphore(4, true);

  private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final int KEY_BITS = 55;
  private static final int FIELD_BITS = 6;
  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int DATA_BITS = 3 * FIELD_BITS;
  private static final int BEYOND_ANY_SCORE = 32;

  private static final int FIRST_INDEX_BITS = KEY_BITS + DATA_BITS - Long.SIZE;
  private static final int LARGE_INDEX_BITS = 15;
  private static final int LAST_INDEX_BITS = 21;
  private static final int GROWTH_BITS = 2;

  private final int lastIndexBits;
  private int indexBits = FIRST_INDEX_BITS;
  private long[] entries = new long[2 << FIRST_INDEX_BITS];
  private long stores;
  private boolean isLarge;

  private BoundsTable(int lastIndexBits) {
    this.lastIndexBits = lastIndexBits;
  }

  /** A table that stops growing at 512 KB, and so stays in the processor's cache. */
  static BoundsTable small() {
    return new BoundsTable(LARGE_INDEX_BITS);
  }

  static BoundsTable large() {
    return new BoundsTable(LAST_INDEX_BITS);
  }

  static int lower(long entry) {
    return (int) (entry & FIELD) - BEYOND_ANY_SCORE;
  }

  static int upper(long entry) {
    return BEYOND_ANY_SCORE - (int) ((entry >>> FIELD_BITS) & FIELD);
  }

  private static long work(long entry) {
    return (entry >>> (2 * FIELD_BITS)) & FIELD;
  }

  /** The entry of a position, to be read with {@link #lower} and {@link #upper}. */
  long find(long key) {
    long hash = hash(key);
    int bucket = bucket(hash);
    long first = entries[bucket];
    long second = entries[bucket + 1];
    return matches(first, hash) ? first : matches(second, hash) ? second : 0;
  }

  void store(long key, int lower, int upper, long nodes) {
    if (++stores > entries.length / 2 && indexBits < lastIndexBits) {
      grow();
    }
    long hash = hash(key);
    int work = Long.SIZE - Long.numberOfLeadingZeros(nodes);
    long entry =
        (hash << FIRST_INDEX_BITS)
            | ((long) work << (2 * FIELD_BITS))
            | ((long) (BEYOND_ANY_SCORE - upper) << FIELD_BITS)
            | (BEYOND_ANY_SCORE + lower);
    put(hash, entry);
  }

  private void put(long hash, long entry) {
    int bucket = bucket(hash);
    long first = entries[bucket];
    if (matches(first, hash)) {
      entries[bucket] = entry;
    } else if (work(entry) >= work(first)) {
      entries[bucket] = entry;
      entries[bucket + 1] = first;
    } else {
      entries[bucket + 1] = entry;
    }
  }

  /** The key's 55 bits, scrambled, at the top of a {@code long}. */
  private static long hash(long key) {
    return (key * ODD_MULTIPLIER) << (Long.SIZE - KEY_BITS);
  }

  private int bucket(long hash) {
    return (int) (hash >>> (Long.SIZE - indexBits)) << 1;
  }

  private static boolean matches(long entry, long hash) {
    return (entry ^ (hash << FIRST_INDEX_BITS)) >>> DATA_BITS == 0;
  }

  private void grow() {
    if (indexBits >= LARGE_INDEX_BITS && !isLarge) {
      waitForRoom();
    }
    long[] old = entries;
    int toFirstBits = 1 + indexBits - FIRST_INDEX_BITS;
    entries = new long[old.length << GROWTH_BITS];
    indexBits += GROWTH_BITS;
    for (int i = 0; i < old.length; i++) {
      if (old[i] != 0) {
        long start = (long) (i >>> toFirstBits) << (Long.SIZE - FIRST_INDEX_BITS);
        put(start | (old[i] >>> DATA_BITS << (Long.SIZE - KEY_BITS)), old[i]);
      }
    }
  }

  private void waitForRoom() {
    try {
      LARGE_TABLES.acquire();
      isLarge = true;
    } catch (InterruptedException e) {
      throw Interrupts.stopped();
    }
  }

  /** Empties the table and gives its memory back. */
  @Override
  public void close() {
    indexBits = FIRST_INDEX_BITS;
    entries = new long[2 << FIRST_INDEX_BITS];
    stores = 0;
    if (isLarge) {
      isLarge = false;
      LARGE_TABLES.release();
    }
  }
}
