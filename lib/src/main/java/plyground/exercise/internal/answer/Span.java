package plyground.exercise.internal.answer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;

/**
 * A run of tokens in an answer. It knows its place, so a fault can point at it. Indexes count from
 * the span's own first token. A <i>group</i> is a pair of brackets with all that is between them.
 */
public final class Span {
  private static final Set<String> OPENING = Set.of("(", "[", "{");
  private static final Set<String> CLOSING = Set.of(")", "]", "}");

  /** Brackets nested deeper than this form no group, so no reader recurses without end. */
  private static final int DEEPEST = 20;

  /** The whole answer. {@code ends} holds the last token of the group that each token opens. */
  private static final class Source {
    private final String text;
    private final List<Token> tokens;
    private final List<String> words;
    private final int[] ends;

    Source(String text) {
      this.text = text;
      List<Token> all = new Tokens(text, false).all();
      // A line that starts with = goes on with the line above it.
      tokens =
          IntStream.range(0, all.size())
              .filter(i -> !(all.get(i).is(";") && i + 1 < all.size() && all.get(i + 1).is("=")))
              .mapToObj(all::get)
              .toList();
      words = tokens.stream().map(token -> token.text().toLowerCase(Locale.ROOT)).toList();
      ends = IntStream.range(0, tokens.size()).toArray();
      Deque<Integer> open = new ArrayDeque<>();
      for (int i = 0; i < tokens.size(); i++) {
        if (OPENING.contains(words.get(i)) && open.size() < DEEPEST) {
          open.push(i);
        } else if (CLOSING.contains(words.get(i)) && !open.isEmpty()) {
          ends[open.pop()] = i;
        }
      }
    }
  }

  private final Source source;
  private final int from;
  private final int to;

  private Span(Source source, int from, int to) {
    this.source = source;
    this.from = from;
    this.to = to;
  }

  /** All of a text. */
  public static Span of(String typed) {
    Source source = new Source(Spellings.normalise(typed));
    return new Span(source, 0, source.tokens.size());
  }

  public int size() {
    return to - from;
  }

  public boolean isEmpty() {
    return to == from;
  }

  /** A token in lower case, or "" outside the span. */
  public String word(int i) {
    return has(i) ? source.words.get(from + i) : "";
  }

  /** Every token, in lower case. */
  public List<String> words() {
    return source.words.subList(from, to);
  }

  /** Every token, in the case in which it was typed. */
  List<String> wordsAsTyped() {
    return source.tokens.subList(from, to).stream().map(Token::text).toList();
  }

  public boolean is(int i, String... anyOf) {
    return Arrays.asList(anyOf).contains(word(i));
  }

  public boolean isName(int i) {
    return has(i) && token(i).isName();
  }

  public boolean isNumber(int i) {
    return has(i) && token(i).kind() == Kind.NUMBER;
  }

  boolean opens(int i) {
    return OPENING.contains(word(i));
  }

  boolean closes(int i) {
    return CLOSING.contains(word(i));
  }

  /** Whether a token touches the one before it. */
  public boolean isJoined(int i) {
    return has(i) && has(i - 1) && token(i - 1).end() == token(i).offset();
  }

  /** Whether a token is the comma of "2,5", which may be a decimal comma. */
  public boolean isInNumber(int i) {
    return is(i, ",") && isNumber(i - 1) && isNumber(i + 1) && isJoined(i) && isJoined(i + 1);
  }

  public Span slice(int start, int end) {
    int last = Math.max(0, Math.min(end, size()));
    return new Span(source, from + Math.max(0, Math.min(start, last)), from + last);
  }

  public Span from(int start) {
    return slice(start, size());
  }

  public Span to(int end) {
    return slice(0, end);
  }

  /** The index after a token, or after the whole group if it opens one. */
  public int after(int i) {
    return Math.min(size(), source.ends[from + i] - from + 1);
  }

  /** The indexes that lie inside no group, and those that open one. */
  public IntStream topLevel() {
    return IntStream.iterate(0, i -> i < size(), this::after);
  }

  /** The first of some words outside all groups, or -1. */
  public int find(String... anyOf) {
    return topLevel().filter(i -> is(i, anyOf)).findFirst().orElse(-1);
  }

  /** The pieces between some tokens that lie outside all groups. A piece may be empty. */
  public List<Span> split(IntPredicate isBetween) {
    List<Span> pieces = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < size(); i = after(i)) {
      if (isBetween.test(i)) {
        pieces.add(slice(start, i));
        start = i + 1;
      }
    }
    pieces.add(from(start));
    return pieces;
  }

  public List<Span> split(String... anyOf) {
    return split(i -> is(i, anyOf));
  }

  public boolean isGroup() {
    return size() > 1 && source.ends[from] == to - 1;
  }

  /** Whether a bracket opens here that is never closed. */
  boolean leavesOpen() {
    return topLevel().anyMatch(i -> opens(i) && source.ends[from + i] == from + i);
  }

  /** From the start of this span to the end of a later one. */
  Span through(Span later) {
    return new Span(source, from, later.to);
  }

  /** The span without the brackets around it, if there are any. */
  public Span inside() {
    return isGroup() ? slice(1, size() - 1) : this;
  }

  /** The span without punctuation at its ends. */
  public Span trimmed() {
    int start = 0;
    int end = size();
    while (is(start, ",", ";")) {
      start++;
    }
    while (is(end - 1, ",", ";", ".", "!")) {
      end--;
    }
    return slice(start, end);
  }

  /** Two indented lines: this span's line, and a caret under its start. */
  String pointer() {
    String text = source.text;
    int offset = from < source.tokens.size() ? token(0).offset() : text.length();
    int start = text.lastIndexOf('\n', offset - 1) + 1;
    int end = text.indexOf('\n', offset);
    return Text.pointAt(text.substring(start, end < 0 ? text.length() : end), offset - start);
  }

  private boolean has(int i) {
    return i >= 0 && i < size();
  }

  private Token token(int i) {
    return source.tokens.get(from + i);
  }

  /** The text as it was typed. */
  @Override
  public String toString() {
    return isEmpty() ? "" : source.text.substring(token(0).offset(), token(size() - 1).end());
  }
}
