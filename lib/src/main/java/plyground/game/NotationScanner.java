package plyground.game;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;

/** Splits the tree notation into words and punctuation, and points at a place in it. */
final class NotationScanner {
  static final int MOST_MEGABYTES = 32;
  static final int MOST_CHARACTERS = MOST_MEGABYTES << 20;

  private static final String PUNCTUATION = "()[]{},:=";
  private static final String QUOTES = "\"“”„";
  private static final Pattern THOUSANDS = Pattern.compile("\\d,\\d{3}(?!\\d)");
  private static final int MOST_WORDS = 100;

  /** Text between spaces or punctuation, or text in quotes. */
  record Word(String text, int offset, boolean quoted) {
    boolean looksNumeric() {
      return !quoted && text.chars().allMatch(c -> "0123456789+-./%".indexOf(c) >= 0);
    }

    boolean looksLikeProbability() {
      return looksNumeric() && (text.contains("/") || text.endsWith("%") || text.startsWith("0."));
    }

    /** Whether both are pieces of one number with spaces in it, such as "- 4" or "1 / 2". */
    boolean continues(Word before) {
      return looksNumeric()
          && before.looksNumeric()
          && ("/%".indexOf(text.charAt(0)) >= 0
              || "/+-".indexOf(before.text.charAt(before.text.length() - 1)) >= 0);
    }
  }

  private final String text;
  private int at;

  NotationScanner(String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw new BadInputException(
          "This text is over the limit of " + MOST_MEGABYTES + " MB. Use a part of the tree.");
    }
    this.text = text;
    skipSpace();
  }

  int offset() {
    return at;
  }

  boolean atEnd() {
    return at == text.length();
  }

  /** The next character, or a space at the end. */
  char peek() {
    return atEnd() ? ' ' : text.charAt(at);
  }

  boolean take(char punctuation) {
    if (peek() != punctuation) {
      return false;
    }
    at++;
    skipSpace();
    return true;
  }

  /** Whether a comma comes next that could lie inside a number, as in 2,500. */
  boolean isAtThousands() {
    return peek() == ','
        && peek(1) != ' '
        && THOUSANDS.matcher(text).region(at - 1, text.length()).lookingAt();
  }

  /** The character so many places after the next one, or a space. */
  char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : ' ';
  }

  /** The words up to the next punctuation. */
  List<Word> words() {
    List<Word> words = new ArrayList<>(1); // nearly always a single word
    while (!atEnd() && PUNCTUATION.indexOf(peek()) < 0) {
      if (words.size() == MOST_WORDS) {
        throw error("Expected a tree such as max(3, 5), with commas in it.", words.get(0).offset());
      }
      words.add(QUOTES.indexOf(peek()) >= 0 ? quoted() : bare());
      skipSpace();
    }
    return words;
  }

  private Word bare() {
    int start = at;
    boolean isAscii = true;
    while (!atEnd() && !endsWord(peek())) {
      isAscii &= text.charAt(at++) < 128;
    }
    String word = text.substring(start, at);
    return new Word(isAscii ? word : Text.plain(word).replace('⁄', '/'), start, false);
  }

  private static boolean endsWord(char c) {
    return Text.isSpace(c) || c == '#' || PUNCTUATION.indexOf(c) >= 0 || QUOTES.indexOf(c) >= 0;
  }

  private Word quoted() {
    int start = at++;
    String closing = text.charAt(start) == '"' ? "\"" : QUOTES;
    StringBuilder word = new StringBuilder();
    while (!atEnd() && !isBreak(peek())) {
      char c = text.charAt(at++);
      if (closing.indexOf(c) >= 0) {
        return new Word(word.toString(), start, true);
      }
      if (c == '\\' && !atEnd()) {
        char escaped = text.charAt(at++);
        word.append(escaped == 'n' ? '\n' : escaped == 'r' ? '\r' : escaped);
      } else {
        word.append(c);
      }
    }
    throw error("This quotation mark is never closed. Add another on the same line.", start);
  }

  private void skipSpace() {
    boolean comment = false;
    while (!atEnd() && (comment || peek() == '#' || Text.isSpace(peek()))) {
      comment = !isBreak(peek()) && (comment || peek() == '#');
      at++;
    }
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  /** The message, the line with a caret under the offset, and the line's and column's numbers. */
  BadInputException error(String message, int offset) {
    return Tokens.error(message, text, offset);
  }
}
