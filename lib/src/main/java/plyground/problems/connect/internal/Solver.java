package plyground.problems.connect.internal;

import java.util.Arrays;
import java.util.OptionalInt;
import plyground.core.internal.Interrupts;

/**
 * Exact scores of Connect Four positions of one size, for the player to move.
 *
 * <p>The search is negamax with a null window: it only asks whether the score exceeds a bar, and a
 * series of such questions closes in on the score. A solver starts with empty tables and keeps them
 * until it is closed, so the same questions always take the same nodes. It serves one thread.
 */
public final class Solver implements AutoCloseable {
  /** The solver has used up its budget of nodes. */
  public static final class OutOfNodesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private OutOfNodesException() {
      super("The solver has used up its nodes.", null, false, false);
    }
  }

  private static final int NODES_BETWEEN_POLLS = 1 << 12;

  /** With fewer empty cells, searching a successor is cheaper than looking them all up. */
  private static final int FEWEST_CELLS_TO_LOOK_AHEAD = 15;

  /** With fewer empty cells, searching again is cheaper than waiting for main memory. */
  private static final int FEWEST_CELLS_TO_REMEMBER_LONG = 17;

  private static final int NOTHING = -FollowUp.NO_BOUND;

  private final Frame frame;
  private final FollowUp followUp;
  private final BoundsTable earlyTable = BoundsTable.large();
  private final BoundsTable lateTable = BoundsTable.small();
  private final Candidates[] candidatesByPly;
  private final long budget;
  private long nodes;
  private long nextPoll;

  public Solver(int rows, int columns) {
    this(rows, columns, Long.MAX_VALUE);
  }

  /** A solver that throws {@link OutOfNodesException} rather than exceed a number of nodes. */
  public Solver(int rows, int columns, long budget) {
    this.budget = budget;
    frame = new Frame(rows, columns);
    followUp = new FollowUp(frame);
    candidatesByPly = new Candidates[frame.size];
    Arrays.setAll(candidatesByPly, ply -> new Candidates(frame));
  }

  /** The calls of the recursive search so far, those that the table or a bound answered too. */
  public long nodes() {
    return nodes;
  }

  /** 0 for a draw; otherwise the sooner the win or the loss, the further from 0. */
  public int score(Bitboard board) {
    int least = -frame.winAfter(board.played() - 1);
    int most = frame.winAfter(board.played());
    while (least < most) {
      // A bar far from 0 asks about a quick win, which a shallow search settles: those come first.
      int bar =
          most > -least ? Math.max(least, (most - 1) / 2) : Math.min(most - 1, (least - 1) / 2);
      int bound = bound(board, bar);
      if (bound > bar) {
        least = bound;
      } else {
        most = bound;
      }
    }
    return least;
  }

  /** The sign of the score, which takes less search than the score. */
  public int outcome(Bitboard board) {
    int bound = bound(board, 0);
    return bound != 0 ? Integer.signum(bound) : bound(board, -1) > -1 ? 0 : -1;
  }

  /** Whether the player to move still scores at least so much after playing this column. */
  public boolean keeps(Bitboard board, int column, int score) {
    return bound(board.play(column), -score) <= -score;
  }

  /** The first of {@link Bitboard#moves} that scores at least so much, in an unfinished game. */
  public OptionalInt moveThatKeeps(Bitboard board, int score) {
    for (int column : board.moves()) {
      if (keeps(board, column, score)) {
        return OptionalInt.of(column);
      }
    }
    return OptionalInt.empty();
  }

  /** What {@link #search} returns, for any position. */
  private int bound(Bitboard board, int bar) {
    int played = board.played();
    if (board.isLost()) {
      return -frame.winAfter(played - 1);
    }
    if (played == frame.size) {
      return 0;
    }
    long own = board.own();
    long taken = board.taken();
    if ((frame.threats(own, taken) & frame.playable(taken)) != 0) {
      return frame.winAfter(played);
    }
    return search(own, taken, frame.threats(own ^ taken, taken), played, bar);
  }

  /**
   * A lower bound on the score that exceeds the bar, or else an upper bound that does not. The
   * mover must be unable to win at once, which holds after any safe move of the opponent.
   */
  private int search(long own, long taken, long opposingThreats, int played, int bar) {
    if (nodes == nextPoll) {
      poll();
    }
    long nodesBefore = nodes++;
    long moves = frame.safeMoves(taken, opposingThreats);
    if (moves == 0) {
      return -frame.winAfter(played + 1);
    }
    int lower = -frame.winAfter(played + 3);
    int upper = frame.winAfter(played + 2);
    if (lower > bar || upper <= bar) {
      return lower > bar ? lower : upper;
    }
    if (!Bits.hasSeveral(moves)) { // no choice, so not worth a place in the table
      long threats = frame.threats(own | moves, taken | moves);
      return -search(own ^ taken, taken | moves, threats, played + 1, -bar - 1);
    }

    long key = frame.key(own, taken);
    BoundsTable table = tableAfter(played);
    long known = table.find(key);
    lower = Math.max(lower, BoundsTable.lower(known));
    upper = Math.min(upper, BoundsTable.upper(known));
    if (lower > bar || upper <= bar) {
      return lower > bar ? lower : upper;
    }

    int assured = listMoves(own, taken, opposingThreats, moves, played, bar);
    if (assured > bar) {
      return assured;
    }
    upper = Math.min(upper, frame.winAfter(played + 4)); // listMoves finds any quicker win
    if (upper <= bar) {
      return upper;
    }

    int best = bestInTable(own, taken, moves, played);
    if (best <= bar) {
      best = searchMoves(own, taken, played, bar);
    }
    table.store(key, best > bar ? best : lower, best > bar ? upper : best, nodes - nodesBefore);
    return best;
  }

  /** Ranks the moves, unless one exceeds the bar at a glance: then returns what it assures. */
  private int listMoves(
      long own, long taken, long opposingThreats, long moves, int played, int bar) {
    Candidates candidates = candidatesByPly[played];
    candidates.clear();
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      long move = Long.lowestOneBit(rest);
      long after = taken | move;
      long threats = frame.threats(own | move, after);
      int assured =
          frame.safeMoves(after, threats) == 0
              ? frame.winAfter(played + 2)
              : -followUp.upperBound(own ^ taken, after, threats, played + 1);
      if (assured > bar) {
        return assured;
      }
      candidates.add(move, threats, opposingThreats, frame.playable(after));
    }
    return NOTHING;
  }

  /** The most that the table already promises for any move: an enhanced transposition cut-off. */
  private int bestInTable(long own, long taken, long moves, int played) {
    int best = NOTHING;
    if (frame.size - played >= FEWEST_CELLS_TO_LOOK_AHEAD) {
      for (long rest = moves; rest != 0; rest &= rest - 1) {
        long key = frame.key(own ^ taken, taken | Long.lowestOneBit(rest));
        best = Math.max(best, -BoundsTable.upper(tableAfter(played + 1).find(key)));
      }
    }
    return best;
  }

  private int searchMoves(long own, long taken, int played, int bar) {
    Candidates candidates = candidatesByPly[played];
    int best = NOTHING;
    for (int rank = 0; rank < candidates.size() && best <= bar; rank++) {
      long after = taken | candidates.move(rank);
      int bound = -search(own ^ taken, after, candidates.threats(rank), played + 1, -bar - 1);
      best = Math.max(best, bound);
    }
    return best;
  }

  private BoundsTable tableAfter(int played) {
    return frame.size - played >= FEWEST_CELLS_TO_REMEMBER_LONG ? earlyTable : lateTable;
  }

  private void poll() {
    Interrupts.check();
    if (nodes >= budget) {
      throw new OutOfNodesException();
    }
    nextPoll = Math.min(budget, nodes + NODES_BETWEEN_POLLS);
  }

  @Override
  public void close() {
    earlyTable.close();
    lateTable.close();
  }
}
