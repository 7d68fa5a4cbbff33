package plyground.problems.earthquake;

import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake.Move;

/** Reads and writes histories such as {@code 4453!41}. */
final class History {
  private static final int LONGEST = 100_000;

  private History() {}

  static Earthquake replay(String history) {
    Require.shortText(
        "This history", history, LONGEST, "Go on from a shorter one with play(slot).");
    String text = Text.plain(history).replace('\n', ' ').stripTrailing();
    Earthquake game = Earthquake.empty();
    for (int at = 0; at < text.length(); at++) {
      Interrupts.check();
      if (text.charAt(at) != ' ' && text.charAt(at) != ',') {
        game = step(game, text, at);
      }
    }
    return text.endsWith("?") ? game : settled(game);
  }

  private static Earthquake step(Earthquake game, String text, int at) {
    char c = text.charAt(at);
    boolean isSlot = c >= '1' && c <= '7';
    if (!isSlot && c != '!' && c != '?') {
      throw mistake("A history holds the slots 1 to 7, and ! for a quake.", text, at);
    }
    if (game.isOver()) {
      throw mistake("The game is over before this: " + game.status() + ".", text, at);
    }
    if (isSlot) {
      return settled(game).play(c - '0');
    }
    if (game.toMove() != Player.CHANCE) {
      throw mistake("The die is rolled once a round, right after O's move.", text, at);
    }
    if (c == '?' && at < text.length() - 1) {
      throw mistake("A ? stands for a die not yet rolled, so it can only come last.", text, at);
    }
    return c == '!' ? game.play(Move.QUAKE) : game;
  }

  /** A round with no mark after it ended calmly. */
  private static Earthquake settled(Earthquake game) {
    return !game.isOver() && game.toMove() == Player.CHANCE ? game.play(Move.CALM) : game;
  }

  static String write(List<Move> moves) {
    Earthquake game = Earthquake.empty();
    StringBuilder text = new StringBuilder();
    for (Move move : moves) {
      Interrupts.check();
      game = game.play(move);
      if (move != Move.CALM) {
        text.append(move == Move.QUAKE ? "!" : move.toString());
      }
    }
    return !game.isOver() && game.toMove() == Player.CHANCE ? text + "?" : text.toString();
  }

  private static BadInputException mistake(String message, String text, int at) {
    return new BadInputException(message + "\n" + Text.pointAt(text, at));
  }
}
