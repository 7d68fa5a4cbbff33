package plyground.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.path.internal.Costs;

/**
 * A small map, typed as text. An edge is {@code A -> B} one way, or {@code A - B} both ways. The
 * heuristic is optional. Its states are their names, and searches break ties alphabetically.
 *
 * <pre>{@code
 * Graph.parse("start S; goal G; S -> A: 1, S - B: 4, A -> G: 9, B -> G: 5; h: S = 7, A = 6, B = 2")
 * }</pre>
 */
public final class Graph implements PathProblem<String> {
  /** An edge as it was typed. */
  public record Edge(String from, String to, double cost, boolean isTwoWay) {
    /** Whether it can be taken from one state to the other. */
    public boolean leads(String here, String there) {
      return (from.equals(here) && to.equals(there))
          || (isTwoWay && from.equals(there) && to.equals(here));
    }

    @Override
    public String toString() {
      return spell(from) + (isTwoWay ? " - " : " -> ") + spell(to) + ": " + Costs.text(cost);
    }
  }

  private final String start;
  private final List<String> goals;
  private final List<Edge> edges;
  private final Map<String, Double> estimates;

  /** For each state, the cost to each of its successors. Both are in alphabetical order. */
  private final Map<String, Map<String, Double>> costs =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Graph(String start, List<String> goals, List<Edge> edges, Map<String, Double> estimates) {
    this.start = start;
    this.goals = List.copyOf(goals);
    this.edges = List.copyOf(edges);
    this.estimates = Map.copyOf(estimates);
    for (Edge edge : edges) {
      Stream.of(edge.from, edge.to)
          .forEach(state -> costs.putIfAbsent(state, new TreeMap<>(String.CASE_INSENSITIVE_ORDER)));
      costsFrom(edge.from).put(edge.to, edge.cost);
      if (edge.isTwoWay) {
        costsFrom(edge.to).put(edge.from, edge.cost);
      }
    }
  }

  /** Reads the notation that {@link #toString} writes. */
  public static Graph parse(String text) {
    return GraphParser.parse(text);
  }

  /** The names of the states, in alphabetical order. */
  public List<String> states() {
    return List.copyOf(costs.keySet());
  }

  /** The edges, in the order in which they were typed. */
  public List<Edge> edges() {
    return edges;
  }

  /** Whether values of h were given. Without them, every estimate is 0. */
  public boolean hasHeuristic() {
    return !estimates.isEmpty();
  }

  /** This graph with another start. */
  public Graph from(String state) {
    return new Graph(named(state), goals, edges, estimates);
  }

  /** This graph with another cost on one edge. */
  public Graph withCost(String from, String to, double cost) {
    double amount = GraphParser.amount("A cost", cost);
    Edge old =
        edges.stream()
            .filter(edge -> edge.leads(named(from), named(to)))
            .findFirst()
            .orElseThrow(() -> noEdge(from, to));
    List<Edge> changed = new ArrayList<>(edges);
    changed.set(edges.indexOf(old), new Edge(old.from, old.to, amount, old.isTwoWay));
    return new Graph(start, goals, changed, estimates);
  }

  /** This graph with another value of h for one state. */
  public Graph withEstimate(String state, double h) {
    Map<String, Double> changed = new HashMap<>();
    states().forEach(each -> changed.put(each, estimate(each)));
    changed.put(named(state), GraphParser.amount("A value of h", h));
    return new Graph(start, goals, edges, changed);
  }

  @Override
  public String start() {
    return start;
  }

  @Override
  public boolean isGoal(String state) {
    return goals.contains(named(state));
  }

  /** In alphabetical order. */
  @Override
  public List<String> successors(String state) {
    return List.copyOf(costsFrom(state).keySet());
  }

  @Override
  public double cost(String from, String to) {
    Double cost = costsFrom(from).get(to);
    if (cost == null) {
      throw noEdge(from, to);
    }
    return cost;
  }

  @Override
  public double estimate(String state) {
    return estimates.getOrDefault(named(state), 0.0);
  }

  @Override
  public Ties ties() {
    return Ties.ALPHABETICAL;
  }

  private Map<String, Double> costsFrom(String state) {
    return Objects.requireNonNull(costs.get(named(state)));
  }

  /** A state's own spelling of a name that is given in upper or lower case. */
  private String named(String name) {
    for (String state : costs.keySet()) {
      if (state.equalsIgnoreCase(name)) {
        return state;
      }
    }
    throw new BadInputException(
        "There is no state "
            + Text.quote(name)
            + ". The states are "
            + Text.and(states(), 12)
            + ".");
  }

  private static BadInputException noEdge(String from, String to) {
    return new BadInputException("There is no edge from " + from + " to " + to + ".");
  }

  private static String spell(String name) {
    return name.matches("[0-9]+") ? name : Tokens.spell(name, List.of());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Graph that && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The notation, which {@link #parse} reads back. */
  @Override
  public String toString() {
    String h =
        commas(states().stream().map(state -> spell(state) + " = " + Costs.text(estimate(state))));
    return Text.format(
        "start %s; goal %s; %s%s",
        spell(start),
        commas(goals.stream().map(Graph::spell)),
        commas(edges.stream().map(Edge::toString)),
        hasHeuristic() ? "; h: " + h : "");
  }

  private static String commas(Stream<String> items) {
    return items.collect(Collectors.joining(", "));
  }
}
