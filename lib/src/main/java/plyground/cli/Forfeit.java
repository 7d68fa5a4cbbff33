package plyground.cli;

import java.util.Locale;
import plyground.core.internal.Text;
import plyground.game.Player;

/** A program has broken the rules or the protocol, and loses the game. */
final class Forfeit extends Exception {
  private static final long serialVersionUID = 1L;

  /** The kinds of offence. */
  enum Reason {
    ILLEGAL_MOVE,
    WRONG_BOARD,
    WRONG_TEXT,
    CRASH,
    TIME_OUT;

    @Override
    public String toString() {
      return this == TIME_OUT ? "time-out" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private final Player side;
  private final Reason reason;

  Forfeit(Player side, Reason reason, String explanation) {
    super(explanation, null, false, false);
    this.side = side;
    this.reason = reason;
  }

  Player side() {
    return side;
  }

  Reason reason() {
    return reason;
  }

  /** Titled and indented evidence, with any byte that a terminal might act on spelt out. */
  static String exhibit(String title, String text) {
    if (text.isEmpty()) {
      return "";
    }
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isPlain = c == '\n' || (c >= ' ' && c <= '~');
      shown.append(isPlain ? String.valueOf(c) : Text.format("\\x%02x", (int) c));
    }
    return "\n" + title + ":\n" + shown.toString().indent(4).stripTrailing();
  }
}
