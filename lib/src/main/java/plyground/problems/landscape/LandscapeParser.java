package plyground.problems.landscape;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;

/**
 * Reads a landscape.
 *
 * <pre>
 * landscape = [options ":"] (rows of heights | graph)
 * options   = "max" or "min", and "diagonal"
 * graph     = name "=" height ..., then links such as A - B - C or A -> B
 * </pre>
 */
final class LandscapeParser {
  private static final int MOST_CHARACTERS = 100_000;
  private static final int MOST_STATES = 200;
  private static final int MOST_IN_A_GRAPH = 30;
  private static final int MOST_DIGITS = 9;
  private static final String HEIGHT = "Expected a height, such as 3, -2 or 0.5.";

  private final Tokens tokens;
  private final List<Fraction> heights = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final List<Set<Integer>> neighbours = new ArrayList<>();
  private boolean isMinimising;
  private boolean hasDiagonals;

  /** Whether a state may be named before it has a height. Its height is then 0. */
  private boolean hasOptionalHeights;

  private LandscapeParser(String text) {
    tokens = new Tokens(text);
  }

  static Terrain parse(String text) {
    Require.shortText("The landscape", text, MOST_CHARACTERS, "Use fewer states.");
    LandscapeParser parser = new LandscapeParser(text);
    parser.options();
    if (!parser.tokens.hasMore()) {
      throw parser.tokens.error("The landscape is empty. Type its heights, as in \"3 5 4 7 2\".");
    }
    return parser.tokens.peek().isName() ? parser.graph() : parser.grid();
  }

  /** A graph in which only some states have heights, or none. */
  static Terrain parseLinks(String text) {
    Require.shortText("The graph", text, MOST_CHARACTERS, "Use fewer places.");
    LandscapeParser parser = new LandscapeParser(text);
    parser.hasOptionalHeights = true;
    if (!parser.tokens.hasMore()) {
      throw parser.tokens.error("The graph is empty. Type its links, as in \"S -> A, S -> B\".");
    }
    return parser.graph();
  }

  private void options() {
    tokens.hasMore();
    int end = 0;
    while (tokens.peek(end).isName() || tokens.peek(end).is(",")) {
      end++;
    }
    if (!tokens.peek(end).is(":")) {
      return;
    }
    while (tokens.hasMore() && !tokens.take(":")) {
      Token word = tokens.next();
      switch (word.text().toLowerCase(Locale.ROOT)) {
        case "min", "minimise", "minimize" -> isMinimising = true;
        case "max", "maximise", "maximize" -> isMinimising = false;
        case "diagonal", "diagonals" -> hasDiagonals = true;
        default ->
            throw tokens.error(
                "Before a colon come only max, min and diagonal. A state of a graph is written as A = 3.",
                word);
      }
    }
  }

  private Terrain grid() {
    int columns = 0;
    while (skipToRow()) {
      Token start = tokens.peek();
      int before = heights.size();
      Token tightComma = null;
      boolean hasBareGap = false;
      while (!tokens.atEnd() && List.of(";", "/", "]", "}").stream().noneMatch(tokens.peek()::is)) {
        requireRoom(MOST_STATES);
        heights.add(height());
        Token next = tokens.peek();
        hasBareGap |= next.kind() == Kind.NUMBER || next.is("-");
        boolean isTight =
            tokens.take(",")
                && tokens.peek().kind() == Kind.NUMBER
                && tokens.peek().offset() == next.end();
        tightComma = tightComma == null && isTight ? next : tightComma;
      }
      if (tightComma != null && hasBareGap) {
        throw tokens.error(
            "Is this comma part of a number? Write 0.5 for 0,5. Between heights, use only commas or only spaces.",
            tightComma);
      }
      int length = heights.size() - before;
      if (columns > 0 && length != columns) {
        throw tokens.error(
            Text.format(
                "This row has %s, but the first row has %d.",
                Text.count(length, "height"), columns),
            start);
      }
      columns = length;
    }
    if (columns == 0) {
      throw tokens.error(HEIGHT);
    }
    return Terrain.grid(heights, columns, hasDiagonals, isMinimising);
  }

  /** Passes what stands between rows, the brackets of a pasted array included. */
  private boolean skipToRow() {
    while (tokens.hasMore()
        && List.of("/", "[", "]", "{", "}").stream().anyMatch(tokens.peek()::is)) {
      tokens.next();
    }
    return !tokens.atEnd();
  }

  private Terrain graph() {
    if (hasDiagonals) {
      throw tokens.error("Only a grid has diagonals. In a graph, list every link, as in A - B.");
    }

    while (tokens.hasMore()) {
      Token name = tokens.name("Expected a state such as A = 3, or a link such as A - B.");
      if (!tokens.take("=")) {
        links(indexOf(name));
      } else {
        int state = hasOptionalHeights ? indexOf(name) : newState(name);
        heights.set(state, height());
      }
    }
    List<List<Integer>> lists = neighbours.stream().map(List::copyOf).toList();
    return new Terrain(List.copyOf(names), List.copyOf(heights), lists, 0, false, isMinimising);
  }

  private int newState(Token name) {
    if (name.text().isBlank() || names.stream().anyMatch(name.text()::equalsIgnoreCase)) {
      throw tokens.error(
          "Each state needs a name of its own, in more than upper and lower case.", name);
    }
    requireRoom(MOST_IN_A_GRAPH);
    names.add(name.text());
    heights.add(Fraction.ZERO);
    neighbours.add(new TreeSet<>());
    return names.size() - 1;
  }

  private void links(int first) {
    int from = first;
    do {
      boolean isOneWay = tokens.take("->");
      if (!isOneWay) {
        tokens.expect("-", "Expected a link: A - B goes both ways, and A -> B one way.");
      }
      Token name = tokens.name("Expected the name of a state.");
      int to = indexOf(name);
      if (to == from) {
        throw tokens.error("A state cannot be its own neighbour.", name);
      }
      neighbours.get(from).add(to);
      if (!isOneWay) {
        neighbours.get(to).add(from);
      }
      from = to;
    } while (tokens.peek().is("-") || tokens.peek().is("->"));
  }

  private int indexOf(Token name) {
    if (!names.contains(name.text()) && !hasOptionalHeights) {
      throw tokens.error(
          Text.quote(name.text())
              + " has no height yet. Give the states first, as in A = 3, B = 5; A - B.",
          name);
    }
    return names.contains(name.text()) ? names.indexOf(name.text()) : newState(name);
  }

  private void requireRoom(int most) {
    if (heights.size() == most) {
      throw tokens.error("This kind of landscape is limited to " + most + " states. Use fewer.");
    }
  }

  private Fraction height() {
    boolean isNegative = !tokens.take("+") && tokens.take("-");
    Token number = tokens.peek();
    if (number.kind() != Kind.NUMBER) {
      throw tokens.error(HEIGHT);
    }
    if (number.text().replace(".", "").length() > MOST_DIGITS) {
      throw tokens.error("A height may have at most " + MOST_DIGITS + " digits. Round it.");
    }
    tokens.next();
    if (tokens.peek().is("/")
        && tokens.peek(1).kind() == Kind.NUMBER
        && tokens.peek(1).offset() == number.offset() + number.text().length() + 1) {
      throw tokens.error(
          "For a height, write 0.5 in place of 1/2. To end a row, put spaces around the /.");
    }
    Fraction height = Fraction.parse(number.text());
    return isNegative ? height.negate() : height;
  }
}
