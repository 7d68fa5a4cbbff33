package plyground.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.BadInputException;

/**
 * A typed text as names, numbers and signs, read from left to right. A {@code #} starts a comment.
 * The end of a line reads as a semicolon, except inside brackets and after a comma.
 */
public final class Tokens {
  private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_']*+";
  private static final Pattern BARE_NAME = Pattern.compile(NAME);
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<name>"
              + NAME
              + ")|(?<number>[0-9]++(?:\\.[0-9]++)?)|\\.{2,3}|[<>!=]=|<>|->|&&|(?s:.)");
  private static final List<String> SIGNS =
      List.of("≠", "<>", "≤", "≥", "==", "×", "·", "…", "...", "→", "∈");
  private static final List<String> MEANINGS =
      List.of("!=", "!=", "<=", ">=", "=", "*", "*", "..", "..", "->", "in");
  private static final String QUOTES = "\"“”„";

  /** A name in quotation marks is never a keyword. */
  public enum Kind {
    NAME,
    QUOTED,
    NUMBER,
    SIGN,
    END
  }

  /** One piece of the text, and where it lies. Each sign has one spelling: ≠ reads as !=. */
  public record Token(Kind kind, String text, int offset, int end) {
    public boolean is(String word) {
      return kind != Kind.QUOTED && text.equals(word);
    }

    public boolean isName() {
      return kind == Kind.NAME || kind == Kind.QUOTED;
    }
  }

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int at;

  public Tokens(String text) {
    this(text, true);
  }

  /** Without comments, {@code #} is a sign like any other. */
  public Tokens(String text, boolean hasComments) {
    this.text = text;
    String plain = Text.plain(text);
    Matcher matcher = TOKEN.matcher(plain);
    int depth = 0;
    for (int i = 0; i < text.length(); ) {
      char c = plain.charAt(i);
      if (isBreak(text.charAt(i))) {
        if (depth <= 0 && !tokens.isEmpty() && !tokens.get(tokens.size() - 1).is(",")) {
          tokens.add(new Token(Kind.SIGN, ";", i, i + 1));
        }
        i++;
      } else if (c == ' ') {
        i++;
      } else if (c == '#' && hasComments) {
        i = endOfLine(text, i);
      } else if (QUOTES.indexOf(c) >= 0) {
        i = addQuoted(i);
      } else {
        depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
        i = addBare(matcher.region(i, text.length()));
      }
    }
    int end = text.stripTrailing().length();
    tokens.add(new Token(Kind.END, "", end, end));
  }

  private int addBare(Matcher matcher) {
    matcher.lookingAt();
    String word = matcher.group();
    Kind kind =
        matcher.start("name") >= 0
            ? Kind.NAME
            : matcher.start("number") >= 0 ? Kind.NUMBER : Kind.SIGN;
    int sign = kind == Kind.SIGN ? SIGNS.indexOf(word) : -1;
    tokens.add(
        new Token(kind, sign < 0 ? word : MEANINGS.get(sign), matcher.start(), matcher.end()));
    return matcher.end();
  }

  private int addQuoted(int start) {
    String closing = text.charAt(start) == '"' ? "\"" : QUOTES;
    StringBuilder word = new StringBuilder();
    for (int i = start + 1; i < text.length() && !isBreak(text.charAt(i)); i++) {
      char c = text.charAt(i);
      if (closing.indexOf(c) >= 0) {
        tokens.add(new Token(Kind.QUOTED, word.toString(), start, i + 1));
        return i + 1;
      }
      word.append(c == '\\' && i + 1 < text.length() ? text.charAt(++i) : c);
    }
    throw error("This quotation mark is never closed. Add another on the same line.", text, start);
  }

  /** A name as it must be typed: in quotation marks, unless it is one word and no keyword. */
  public static String spell(String name, List<String> keywords) {
    return BARE_NAME.matcher(name).matches() && !keywords.contains(name) ? name : quoted(name);
  }

  public static String quoted(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** Every token, without the one that marks the end. */
  public List<Token> all() {
    return List.copyOf(tokens.subList(0, tokens.size() - 1));
  }

  public Token peek() {
    return peek(0);
  }

  /** The token so many places after the next one. */
  public Token peek(int ahead) {
    return tokens.get(Math.min(at + ahead, tokens.size() - 1));
  }

  public Token next() {
    Token token = peek();
    at = Math.min(at + 1, tokens.size() - 1);
    return token;
  }

  /** How many tokens have been read. */
  public int position() {
    return at;
  }

  public boolean atEnd() {
    return peek().kind() == Kind.END;
  }

  /** Reads this sign or keyword, if it comes next. */
  public boolean take(String word) {
    boolean isNext = peek().is(word);
    at += isNext ? 1 : 0;
    return isNext;
  }

  /** Reads any semicolons and commas, and says whether more text follows. */
  public boolean hasMore() {
    while (peek().is(";") || peek().is(",")) {
      at++;
    }
    return !atEnd();
  }

  public void expect(String word, String message) {
    if (!take(word)) {
      throw error(message);
    }
  }

  public Token name(String message) {
    if (!peek().isName()) {
      throw error(message);
    }
    return next();
  }

  /** An error at the next token. */
  public BadInputException error(String message) {
    return error(message, peek());
  }

  public BadInputException error(String message, Token token) {
    return error(message, text, token.offset());
  }

  /** The message, the line with a caret under the offset, and the line's and column's numbers. */
  public static BadInputException error(String message, String text, int offset) {
    int line = 1;
    int start = 0;
    for (int i = 0; i < offset; i++) {
      if (isBreak(text.charAt(i))) {
        line += text.startsWith("\r\n", i) ? 0 : 1;
        start = i + 1;
      }
    }
    return new BadInputException(
        Text.format(
            "%s\n%s\nAt line %d, column %d.",
            message,
            Text.pointAt(text.substring(start, endOfLine(text, offset)), offset - start),
            line,
            text.codePointCount(start, offset) + 1));
  }

  private static int endOfLine(String text, int offset) {
    int end = offset;
    while (end < text.length() && !isBreak(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
