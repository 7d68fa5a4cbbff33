package plyground.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;
import plyground.path.Graph.Edge;

/**
 * Reads a graph. Its parts may come in any order, with commas, semicolons or new lines between
 * them.
 *
 * <pre>
 * start S     goal F, H     A -> B: 3     A - B - C: 2     h: A = 4, B = 1     h(A) = 4
 * </pre>
 */
final class GraphParser {
  private static final int MOST_CHARACTERS = 100_000;
  private static final int MOST_STATES = 40;
  private static final int MOST_EDGES = 100;

  /** With these, the cost of every path without a cycle is exact. */
  private static final double LARGEST = 20_000;

  private static final double MILLION = 1e6;

  private final Tokens tokens;
  private final Map<String, Token> states = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Token> starts = new ArrayList<>();
  private final List<Token> goals = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();
  private final Map<String, Double> estimates = new HashMap<>();
  private boolean hasCosts;
  private boolean isAfterH;

  private GraphParser(String text) {
    tokens = new Tokens(text);
  }

  static Graph parse(String text) {
    Require.shortText("The graph", text, MOST_CHARACTERS, "Use fewer states.");
    GraphParser parser = new GraphParser(text);
    while (parser.tokens.hasMore()) {
      parser.part();
    }
    return parser.graph();
  }

  /** Refuses a number that the notation could not hold. */
  static double amount(String what, double number) {
    if (number < 0) {
      throw new BadInputException(what + " cannot be negative. The searches rely on that.");
    }
    if (!(number <= LARGEST) || Math.rint(number * MILLION) / MILLION != number) {
      throw new BadInputException(
          what + " may be at most 20,000, with at most 6 decimals. Scale it or round it.");
    }
    return Math.abs(number);
  }

  private void part() {
    if (isArrow(tokens.peek(1))) {
      edges();
    } else if (isAfterH && tokens.peek(1).is("=") && tokens.peek(2).kind() == Kind.NUMBER) {
      estimate(name());
    } else if (keyword("start")) {
      starts.add(name());
    } else if (keyword("goal") || keyword("goals")) {
      goals();
    } else if (!tokens.peek(1).is("=") && keyword("h")) {
      heuristic();
    } else if (isAfterH && tokens.peek(1).is("=")) {
      estimate(name());
    } else {
      throw tokens.error(
          "Expected start S, goal G, an edge such as A -> B: 3, or values such as h: A = 4, B = 1.");
    }
  }

  /** A comma leads to another goal only if a name stands alone after it. */
  private void goals() {
    do {
      goals.add(name());
    } while (endsPart(tokens.peek(2))
        && !endsPart(tokens.peek(1))
        && (tokens.take(",") || tokens.take("and")));
  }

  private boolean keyword(String word) {
    boolean isNext =
        tokens.peek().kind() == Kind.NAME && tokens.peek().text().equalsIgnoreCase(word);
    if (isNext) {
      tokens.next();
      if (!tokens.take(":")) {
        tokens.take("=");
      }
    }
    return isNext;
  }

  private static boolean isArrow(Token token) {
    return Stream.of("-", "->", "<", "↔").anyMatch(token::is);
  }

  private static boolean endsPart(Token token) {
    return token.kind() == Kind.END || token.is(",") || token.is(";");
  }

  private void heuristic() {
    isAfterH = true;
    if (tokens.take("(")) {
      Token state = name();
      tokens.expect(")", "Expected a closing bracket, as in h(A) = 4.");
      estimate(state);
    }
  }

  private void estimate(Token state) {
    tokens.expect("=", "Expected = and a value, as in h: A = 4.");
    if (estimates.put(state.text(), number("A value of h")) != null) {
      throw tokens.error(state.text() + " has a value of h already. Keep one.", state);
    }
  }

  /** A chain such as A - B -> C: 2, whose edges all have the one cost. */
  private void edges() {
    List<Token> chain = new ArrayList<>(List.of(name()));
    List<Boolean> isTwoWay = new ArrayList<>();
    while (isArrow(tokens.peek())) {
      isTwoWay.add(arrow());
      chain.add(name());
    }
    boolean hasCost = tokens.take(":") || tokens.take("=");
    if (!hasCost && !endsPart(tokens.peek())) {
      throw tokens.error("Expected a colon and the cost, as in A -> B: 3.");
    }
    if (!edges.isEmpty() && hasCost != hasCosts) {
      throw tokens.error(
          "Give a cost to every edge, as in A -> B: 3, or to none. With none, each costs 1.",
          chain.get(0));
    }
    hasCosts = hasCost;
    double cost = hasCost ? number("A cost") : 1;
    for (int i = 1; i < chain.size(); i++) {
      add(
          new Edge(chain.get(i - 1).text(), chain.get(i).text(), cost, isTwoWay.get(i - 1)),
          chain.get(i));
    }
  }

  /** Reads an arrow, and says whether it goes both ways. */
  private boolean arrow() {
    Token sign = tokens.next();
    if (sign.is("<")) {
      tokens.expect("->", "Write an edge as A -> B for one way, or A - B for both ways.");
    }
    return !sign.is("->");
  }

  private void add(Edge edge, Token place) {
    if (edge.from().equals(edge.to())) {
      throw tokens.error("An edge cannot lead from a state to itself.", place);
    }
    for (Edge old : edges) {
      if (old.leads(edge.from(), edge.to()) || edge.leads(old.from(), old.to())) {
        throw tokens.error("There is already the edge " + old + ". Keep one.", place);
      }
    }
    if (edges.size() == MOST_EDGES) {
      throw tokens.error(
          "A graph is limited to " + MOST_EDGES + " edges. For more, implement PathProblem.",
          place);
    }
    edges.add(edge);
  }

  private Token name() {
    Token name =
        tokens.peek().text().matches("[0-9]+")
            ? tokens.next()
            : tokens.name("Expected the name of a state.");
    String first = states.computeIfAbsent(name.text(), text -> name).text();
    if (first.isBlank()) {
      throw tokens.error("A state needs a name.", name);
    }
    if (!first.equals(name.text())) {
      throw tokens.error(
          Text.quote(name.text())
              + " differs from "
              + Text.quote(first)
              + " only in upper and lower case. Use one spelling, or two names.",
          name);
    }
    if (states.size() > MOST_STATES) {
      throw tokens.error(
          "A graph is limited to " + MOST_STATES + " states. For more, implement PathProblem.",
          name);
    }
    return name;
  }

  private double number(String what) {
    Token first = tokens.peek();
    double sign = tokens.take("-") ? -1 : 1;
    if (tokens.peek().kind() != Kind.NUMBER) {
      throw tokens.error("Expected a number, such as 3 or 0.5.");
    }
    Token digits = tokens.next();
    boolean hasComma =
        tokens.peek().is(",") && tokens.peek(1).kind() == Kind.NUMBER && endsPart(tokens.peek(2));
    if (hasComma || tokens.peek().is("/")) {
      throw tokens.error("Write a number with a point and no comma, such as 0.5 or 1500.");
    }
    try {
      return amount(what, sign * Double.parseDouble(digits.text()));
    } catch (BadInputException refused) {
      throw tokens.error(String.valueOf(refused.getMessage()), first);
    }
  }

  private Graph graph() {
    if (starts.isEmpty() || goals.isEmpty()) {
      throw tokens.error("A graph needs a start and a goal, as in \"start S; goal G; S -> G: 1\".");
    }
    if (starts.size() > 1) {
      throw tokens.error("A graph has only one start.", starts.get(1));
    }
    List<String> ends = goals.stream().map(Token::text).distinct().toList();
    boolean hasHeuristic = !estimates.isEmpty();
    ends.stream().filter(goal -> hasHeuristic).forEach(goal -> estimates.putIfAbsent(goal, 0.0));
    states.forEach(
        (name, place) -> {
          if (edges.stream()
              .noneMatch(edge -> edge.from().equals(name) || edge.to().equals(name))) {
            throw tokens.error(Text.quote(name) + " is on no edge. Check its spelling.", place);
          }
        });
    states.forEach(
        (name, place) -> {
          if (hasHeuristic && !estimates.containsKey(name)) {
            throw tokens.error(
                Text.quote(name) + " has no value of h. Only a goal may be left out.", place);
          }
        });
    return new Graph(starts.get(0).text(), ends, edges, estimates);
  }
}
