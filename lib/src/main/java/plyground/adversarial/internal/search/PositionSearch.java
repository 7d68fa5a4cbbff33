package plyground.adversarial.internal.search;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.core.internal.Threads;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** The bookkeeping of one search in a game without chance, kept out of the algorithms' way. */
abstract class PositionSearch<P extends Position<P, M>, M> {
  /** About ten times the moves that fill the largest Connect k board. */
  static final int LONGEST_LINE = 10_000;

  /** What surely fits the caller's stack. Compiled code can take a kilobyte for each move. */
  private static final int SHORT_LINE = 200;

  /** What a position is worth, and the move that gets it. A leaf has no move. */
  record Best<M>(double value, @Nullable M move) {}

  private final Horizon<?> horizon;
  private final ScaleWarning scale = new ScaleWarning();
  private long nodes;
  private long leaves;
  private boolean hasGuessed;
  private double boldestGuess;
  private boolean hasDeepStack;

  PositionSearch(Horizon<?> horizon) {
    this.horizon = horizon;
  }

  /** Searches from the root. A search that meets a long line starts again on a larger stack. */
  final Best<M> fromRoot(Supplier<Best<M>> search) {
    Best<M> best;
    try {
      best = search.get();
    } catch (LongLine e) {
      nodes = 0;
      leaves = 0;
      hasDeepStack = true;
      best = Threads.callDeep(search);
    }
    scale.report(horizon);
    return best;
  }

  /** Counts a node, and stops a search that was interrupted or cannot end. */
  void visit(int depth) {
    nodes++;
    Interrupts.check();
    if (depth > SHORT_LINE && !hasDeepStack) {
      throw new LongLine();
    }
    if (depth > LONGEST_LINE) {
      throw new BadInputException(
          Text.format(
              "A line of play is longer than the limit of %,d moves. Does this game always end? If"
                  + " not, give the agent a depth, as in Agent.alphaBeta(6).",
              LONGEST_LINE));
    }
  }

  final boolean isAtLimit(int depth) {
    return depth == horizon.depth();
  }

  final Best<M> utility(Position<P, M> finished) {
    leaves++;
    double utility = CheckedGame.utility(finished);
    scale.sawUtility(utility);
    return new Best<>(utility, null);
  }

  final Best<M> evaluation(Position<P, M> unfinished) {
    leaves++;
    double guess = horizon.evaluate(unfinished);
    scale.sawEstimate(guess, unfinished);
    hasGuessed = true;
    boldestGuess = Math.max(boldestGuess, Math.abs(guess));
    return new Best<>(guess, null);
  }

  /** What a position seems worth with no search, and so with no node counted. */
  final double glance(Position<P, M> position) {
    return position.isOver() ? CheckedGame.utility(position) : horizon.evaluate(position);
  }

  final boolean isMaxToMove(Position<P, M> position) {
    Player player = CheckedGame.toMove(position);
    if (player == Player.CHANCE) {
      throw new BadInputException(
          "This game has chance, which minimax and alpha-beta cannot handle. Use"
              + " Agent.expectiminimax(depth).");
    }
    return player == Player.MAX;
  }

  List<M> moves(Position<P, M> position, int depth) {
    return CheckedGame.moves(position);
  }

  /** The root's moves are watched closely, to catch a game that changes its state in place. */
  final P play(Position<P, M> position, M move, int depth) {
    return depth == 0 ? CheckedGame.playWatched(position, move) : CheckedGame.play(position, move);
  }

  /** Whether the depth limit cut a line of play short, so that a deeper search may differ. */
  final boolean hasGuessed() {
    return hasGuessed;
  }

  /** Whether a value is further from 0 than every evaluation, so that only utilities prove it. */
  final boolean isBeyondGuesses(double value) {
    return Math.abs(value) > boldestGuess;
  }

  final long nodes() {
    return nodes;
  }

  final long leaves() {
    return leaves;
  }

  final SearchResult result(Best<M> best) {
    return new SearchResult(Objects.requireNonNull(best.move()), best.value(), nodes, leaves);
  }

  /** Unwinds a search that needs a larger stack. */
  private static final class LongLine extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
