package plyground.exercise.internal.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import plyground.core.Fraction;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathResult;
import plyground.path.PathSearch;

/** Random graphs, and what makes one worth setting. They use only nextInt(bound). */
public final class GraphDrafts {
  /** The state whose h a question about a practice graph treats as unknown. */
  static final String UNKNOWN = "A";

  /** Edges between the start 0, two states, three more and the goal 6. None need cross another. */
  private static final List<String> LINKS =
      List.of("01", "02", "12", "13", "14", "24", "25", "43", "45", "36", "46", "56");

  private static final int DROPPED = 2;

  private GraphDrafts() {}

  /** Seven states and ten edges, with a consistent heuristic. */
  public static Graph practice(Random random) {
    List<String> names = new ArrayList<>(List.of("A", "B", "C", "D", "E"));
    Collections.shuffle(names, random);
    names.add(0, "S");
    names.add("G");
    List<String> links = new ArrayList<>(LINKS);
    for (int i = 0; i < DROPPED; i++) {
      links.remove(List.of("12", "14", "24", "43", "45", "46").get(random.nextInt(3) + 3 * i));
    }
    Graph graph =
        Graph.parse(
            links.stream()
                .map(
                    link ->
                        names.get(link.charAt(0) - '0')
                            + " -> "
                            + names.get(link.charAt(1) - '0')
                            + ": "
                            + (1 + random.nextInt(9)))
                .collect(Collectors.joining(", ", "start S; goal G; ", "")));
    // The true costs of a graph with cheaper edges are a consistent heuristic.
    Graph relaxed = graph;
    for (Graph.Edge edge : graph.edges()) {
      relaxed =
          relaxed.withCost(edge.from(), edge.to(), Math.max(1, edge.cost() - random.nextInt(5)));
    }
    return withEstimates(graph, Heuristic.of(relaxed)::trueCost);
  }

  /** See {@code Practice.graph}. */
  public static boolean isWorthSetting(Graph graph) {
    PathResult<String> best = PathSearch.aStar().solve(graph);
    return PathSearch.aStar().earlyGoalTest().solve(graph).cost() > best.cost()
        && PathSearch.breadthFirst().solve(graph).cost() > best.cost()
        && PathSearch.greedy().solve(graph).cost() > best.cost()
        && PathSearch.uniformCost().solve(graph).expansions() > best.expansions()
        && PathTasks.SEARCHES.stream()
                .map(search -> search.solve(graph).expanded())
                .distinct()
                .count()
            == PathTasks.SEARCHES.size()
        && Heuristic.of(graph).consistentValues(UNKNOWN).intervals().stream()
            .anyMatch(
                range ->
                    range.low().isGreaterThan(Fraction.ZERO)
                        && range.low().isLessThan(range.high()));
  }

  /**
   * A graph of so many states, with cycles. Its heuristic is admissible, and often inconsistent.
   */
  static Graph tangled(int size, Random random) {
    Set<List<Integer>> pairs = new LinkedHashSet<>();
    for (int i = 0; i < 2 * size; i++) {
      int from = i % size;
      pairs.add(List.of(from, (from + 1 + random.nextInt(size - 1)) % size));
    }
    IntFunction<String> name =
        i -> i == 0 ? "S" : i == size - 1 ? "T" : Character.toString('A' + i - 1);
    Graph graph =
        Graph.parse(
            pairs.stream()
                .map(
                    pair ->
                        name.apply(pair.get(0))
                            + " -> "
                            + name.apply(pair.get(1))
                            + ": "
                            + (1 + random.nextInt(1 + random.nextInt(40))))
                .collect(Collectors.joining(", ", "start S; goal T; ", "")));
    Heuristic<String> exact = Heuristic.of(graph);
    return withEstimates(
        graph,
        state ->
            Math.floor(Math.min(exact.trueCost(state), 99) * Math.min(2, random.nextInt(4)) / 2));
  }

  private static Graph withEstimates(Graph graph, ToDoubleFunction<String> h) {
    Graph guided = graph;
    for (String state : graph.states()) {
      guided = guided.withEstimate(state, h.applyAsDouble(state));
    }
    return guided;
  }
}
