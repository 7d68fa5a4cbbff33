package plyground.game;

import java.util.List;

/**
 * A moment in a game: an immutable value that knows the rules. Implement it, best as a record, and
 * every search, picture and match works on your game. Its {@code toString()} is its picture.
 *
 * @param <P> the implementing type itself
 * @param <M> a move, whose {@code toString()} is its label
 */
public interface Position<P extends Position<P, M>, M> {
  /** Who moves next. Turns need not alternate. */
  Player toMove();

  /** Whether the game has ended. Searches ask this first. */
  boolean isOver();

  /** The legal moves, or chance's outcomes, always in the same order. */
  List<M> moves();

  /** The position after a move. This position stays as it is. */
  P play(M move);

  /** What a finished game is worth to MAX. */
  double utility();

  /** A guess at what an unfinished game is worth to MAX, used at a depth limit. */
  default double estimate() {
    return 0;
  }

  /** How likely an outcome is beside chance's others. Whole numbers keep probabilities exact. */
  default long weight(M outcome) {
    return 1;
  }
}
