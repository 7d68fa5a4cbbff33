package plyground.problems.connect.internal;

/**
 * The moves of one node, the most promising first: those that leave the mover most threats, then
 * those nearest the centre. The search keeps one of these for each ply, and allocates nothing.
 */
final class Candidates {
  private static final int THREAT = 8;
  private static final int FORCING = 4;
  private static final int SPOILS_OWN_THREAT = -8;
  private static final int CELL_BITS = 6;

  private final Frame frame;

  /** Each is a move's promise, followed by the index of its cell. */
  private final int[] ranked = new int[Bitboard.MOST_COLUMNS];

  private final long[] threatsByColumn = new long[Bitboard.MOST_COLUMNS];
  private int size;

  Candidates(Frame frame) {
    this.frame = frame;
  }

  void clear() {
    size = 0;
  }

  /** Adds a move, given both players' threats and the playable cells after it. */
  void add(long move, long threats, long opposingThreats, long playable) {
    int cell = Long.numberOfTrailingZeros(move);
    int column = cell / Bits.COLUMN;
    threatsByColumn[column] = threats;
    int promise =
        THREAT * Long.bitCount(threats & ~(opposingThreats << 1))
            + ((threats & playable) != 0 ? FORCING : 0)
            + ((threats & (move << 1)) != 0 ? SPOILS_OWN_THREAT : 0)
            - Math.abs(2 * column + 1 - frame.columns);
    int entry = (promise << CELL_BITS) | cell;
    int place = size++;
    for (; place > 0 && ranked[place - 1] < entry; place--) {
      ranked[place] = ranked[place - 1];
    }
    ranked[place] = entry;
  }

  int size() {
    return size;
  }

  long move(int rank) {
    return 1L << cell(rank);
  }

  /** The mover's threats after a move. */
  long threats(int rank) {
    return threatsByColumn[cell(rank) / Bits.COLUMN];
  }

  private int cell(int rank) {
    return ranked[rank] & ((1 << CELL_BITS) - 1);
  }
}
