package plyground.game.internal;

import java.util.List;
import java.util.Objects;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;

/** Asks a position about its rules, and explains the usual mistakes of a home-made game. */
public final class CheckedGame {
  /** The longest line of play that a search follows, well within the default stack. */
  public static final int MOST_LEVELS = 500;

  /** Watching for changes in place is slow, and a faulty game shows it in its first moves. */
  public static final int WATCHED_MOVES = 50;

  private static final int LONGEST_SHOWN = 1200;

  private CheckedGame() {}

  /** Who moves next: never null. */
  public static Player toMove(Position<?, ?> position) {
    Player player = position.toMove();
    if (player == null) {
      throw mistake(
          "toMove() returned null. Return Player.MAX, Player.MIN or Player.CHANCE.", position);
    }
    return player;
  }

  /** Like {@link #moves}, and also notices a null among them. */
  public static <M> List<M> movesWatched(Position<?, M> position) {
    List<M> moves = moves(position);
    for (M move : moves) {
      if (move == null) {
        throw mistake("moves() holds null. Give every move a value, such as \"pass\".", position);
      }
    }
    return moves;
  }

  /** The moves of an unfinished position: at least one. */
  public static <M> List<M> moves(Position<?, M> position) {
    List<M> moves = position.moves();
    if (moves == null || moves.isEmpty()) {
      throw mistake(
          "This position is not over, but has no moves. Make isOver() true here, or add a move"
              + " that passes.",
          position);
    }
    return moves;
  }

  /** The position after a move: never null, and never the old one changed in place. */
  public static <P extends Position<P, M>, M> P play(Position<P, M> position, M move) {
    P next = position.play(move);
    if (next == null || next == position) {
      throw mistake(
          "play(" + move + ") must return a new position, and leave the old one as it was.",
          position);
    }
    return next;
  }

  /**
   * Like {@link #play}, and also notices a position that shares changeable state with its
   * successor. It is too slow for every node of a search: call it at the root.
   */
  public static <P extends Position<P, M>, M> P playWatched(Position<P, M> position, M move) {
    String before = fingerprint(position);
    P next = play(position, move);
    if (!before.equals(fingerprint(position))) {
      throw mistake(
          "play("
              + move
              + ") changed the position that it was called on. Copy its arrays and lists before"
              + " changing them.",
          position);
    }
    return next;
  }

  private static String fingerprint(Position<?, ?> position) {
    boolean over = position.isOver();
    List<?> moves = over ? List.of() : moves(position);
    return position + " " + over + " " + moves.size() + " " + Contents.of(position);
  }

  public static double utility(Position<?, ?> position) {
    return finite("The utility", position.utility(), position);
  }

  /** What an evaluation returned for a position, if that is a number. */
  public static double evaluation(double value, Position<?, ?> position) {
    return finite("The evaluation", value, position);
  }

  /** The weight of each outcome. None is negative and some are positive. */
  public static <M> long[] weights(Position<?, M> position, List<M> outcomes) {
    long[] weights = new long[outcomes.size()];
    long total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = position.weight(outcomes.get(i));
      total += weights[i];
      if (weights[i] < 0 || total < 0) {
        throw mistake(
            Text.format(
                "The weight of %s is %d. Weights cannot be negative, and their sum must fit a long.",
                outcomes.get(i), weights[i]),
            position);
      }
    }
    if (total == 0) {
      throw mistake("Every outcome has weight 0, so nothing can happen here.", position);
    }
    return weights;
  }

  /** Refuses a line of play so long that the game probably never ends. */
  public static void requireEnding(int level) {
    if (level > MOST_LEVELS) {
      throw new BadInputException(
          "A line of play is longer than the limit of "
              + MOST_LEVELS
              + " moves. Does this game always end? If not, give a depth limit.");
    }
  }

  private static double finite(String what, double value, Position<?, ?> position) {
    if (!Double.isFinite(value)) {
      throw mistake(Require.notFinite(what + " of this position", value), position);
    }
    return value;
  }

  /** A refusal, with the position that caused it under the message. */
  public static BadInputException mistake(String message, Position<?, ?> position) {
    String shown = Text.shorten(Objects.toString(position), LONGEST_SHOWN).indent(2);
    return new BadInputException(message + "\n" + shown.stripTrailing());
  }
}
