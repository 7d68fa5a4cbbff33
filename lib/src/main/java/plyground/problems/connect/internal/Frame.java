package plyground.problems.connect.internal;

/** The empty board of one size, as sets of {@link Bits}, and what a win on it scores. */
final class Frame {
  final int rows;
  final int columns;
  final int size;
  final long bottom;
  final long cells;

  Frame(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    size = rows * columns;
    bottom = Bits.bottom(columns);
    cells = (bottom << rows) - bottom;
  }

  /** The lowest empty cell of each column that has one. */
  long playable(long taken) {
    return (taken + bottom) & cells;
  }

  /** The empty cells in which these pieces would have four in a line. */
  long threats(long pieces, long taken) {
    return Bits.completions(pieces) & cells & ~taken;
  }

  /**
   * The moves after which the opponent cannot win at once: the block, if one is needed and enough,
   * and never the cell under a threat.
   */
  long safeMoves(long taken, long opposingThreats) {
    long moves = playable(taken);
    long blocks = moves & opposingThreats;
    if (Bits.hasSeveral(blocks)) {
      return 0;
    }
    return (blocks == 0 ? moves : blocks) & ~(opposingThreats >>> 1);
  }

  /** The score for winning with the piece that follows {@code played} others; 0 if none does. */
  int winAfter(int played) {
    return played < size ? ((size + 1) >> 1) - (played >> 1) : 0;
  }

  /** 55 bits that identify a position, and are the same for its mirror image. */
  long key(long own, long taken) {
    long key = own + taken + bottom; // the mover's pieces, under a mark at each column's height
    return Math.min(key, Long.reverseBytes(key) >>> (Long.SIZE - Bits.COLUMN * columns));
  }
}
