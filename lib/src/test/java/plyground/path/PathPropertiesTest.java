package plyground.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.core.internal.Text;
import plyground.path.PathStep.Child;
import plyground.path.PathStep.Fate;

/** The searches and the heuristics on random graphs, against Bellman and Ford's plain method. */
class PathPropertiesTest {
  private static final int NO_PATH = 1_000_000;
  private static final List<Graph> GRAPHS =
      IntStream.range(0, 150).mapToObj(seed -> graph(new Random(seed))).toList();

  /** Costs are tenths from 0 to 0.6, so that there are many ties and free moves. */
  private static Graph graph(Random random) {
    int size = 3 + random.nextInt(6);
    List<String> edges = new ArrayList<>();
    for (int a = 0; a < size; a++) {
      for (int b = a + 1; b < size; b++) {
        if (b == a + 1 || random.nextInt(3) == 0) {
          String pattern =
              List.of("%d -> %d", "%d - %d", "%2$d -> %1$d", "%d -> %d").get(random.nextInt(4));
          edges.add(Text.format(pattern, a, b) + ": 0." + random.nextInt(7));
        }
      }
    }
    Graph graph = Graph.parse("start 0; goal " + (size - 1) + "; " + String.join(", ", edges));
    Map<String, Integer> tenths = toGoal(graph, false);
    for (String state : graph.states()) {
      graph =
          graph.withEstimate(
              state, random.nextInt(1 + Math.min(20, tenths.getOrDefault(state, 0))) / 10.0);
    }
    return graph;
  }

  private static Map<String, Integer> toGoal(Graph graph, boolean countsMoves) {
    Map<String, Integer> best = new HashMap<>();
    graph.states().forEach(state -> best.put(state, graph.isGoal(state) ? 0 : NO_PATH));
    for (int round = 0; round < best.size(); round++) {
      for (String from : graph.states()) {
        for (String to : graph.successors(from)) {
          int cost = countsMoves ? 1 : (int) Math.round(10 * graph.cost(from, to));
          best.merge(from, cost + best.getOrDefault(to, NO_PATH), Math::min);
        }
      }
    }
    return best;
  }

  private static Stream<PathSearch> variants(PathSearch... searches) {
    return Stream.of(searches)
        .flatMap(
            search ->
                Stream.of(
                    search,
                    search.treeSearchWithoutCycles(),
                    search.ties(Ties.NEWEST),
                    search.ties(Ties.LOWEST_ESTIMATE)));
  }

  @Test
  void theOptimalSearchesAreOptimal() {
    for (Graph graph : GRAPHS) {
      int tenths = toGoal(graph, false).getOrDefault("0", 0);
      int moves = toGoal(graph, true).getOrDefault("0", 0);
      double cost = tenths == NO_PATH ? Double.POSITIVE_INFINITY : tenths / 10.0;
      assertThat(variants(PathSearch.uniformCost(), PathSearch.aStar()))
          .allMatch(search -> search.solve(graph).cost() == cost, graph.toString());
      assertThat(variants(PathSearch.breadthFirst(), PathSearch.iterativeDeepening()))
          .allMatch(
              search -> search.solve(graph).path().size() == (moves == NO_PATH ? 0 : moves + 1),
              graph.toString());
      assertThat(variants(PathSearch.depthFirst(), PathSearch.greedy()))
          .allMatch(search -> search.solve(graph).isSolved() == (moves < NO_PATH));
      assertThat(PathSearch.depthLimited(2).solve(graph).isSolved()).isEqualTo(moves <= 2);
      assertThat(PathSearch.weightedAStar(2).solve(graph).cost()).isLessThanOrEqualTo(2 * cost);
      assertThat(Heuristic.of(graph).trueCost("0")).isEqualTo(cost);
    }
  }

  @Test
  void depthFirstSearchGoesAsRecursionDoes() {
    for (Graph graph : GRAPHS) {
      List<String> order = new ArrayList<>();
      visit(graph, graph.start(), order);
      assertThat(PathSearch.depthFirst().explore(graph).expanded()).isEqualTo(order);
    }
  }

  private static void visit(Graph graph, String state, List<String> order) {
    if (!order.contains(state)) {
      order.add(state);
      graph.successors(state).forEach(next -> visit(graph, next, order));
    }
  }

  @Test
  void everyReasonIsTrue() {
    List<PathSearch> searches =
        Stream.of(
                PathSearch.breadthFirst(),
                PathSearch.depthFirst(),
                PathSearch.iterativeDeepening(),
                PathSearch.uniformCost(),
                PathSearch.greedy(),
                PathSearch.aStar())
            .flatMap(
                one ->
                    Stream.of(
                        one,
                        one.earlyGoalTest(),
                        one.neverReopen(),
                        one.keepFirstPath(),
                        one.treeSearchWithoutCycles()))
            .toList();
    for (Graph graph : GRAPHS.subList(0, 60)) {
      for (PathSearch search : searches) {
        PathResult<String> result = search.solve(graph);
        for (PathStep<String> step : result.steps()) {
          if (!step.isStart()) {
            holdsForTheNode(graph, result, step);
            step.children().forEach(child -> holdsForAChild(graph, step, child));
          }
        }
      }
    }
  }

  private static void holdsForTheNode(
      Graph graph, PathResult<String> result, PathStep<String> step) {
    List<PathNode<String>> before = result.steps().get(step.number() - 1).frontier();
    PathNode<String> node = step.node();
    String reason = step.reason();
    boolean isLast = step.number() == result.steps().size() - 1;
    assertThat(before.get(0)).isSameAs(node);
    Map<String, Boolean> claims =
        Map.of(
            "only node", before.size() == 1,
            "lowest g", before.stream().allMatch(other -> other.g() >= node.g()),
            "lowest h",
                before.stream()
                    .allMatch(
                        other -> graph.estimate(other.state()) >= graph.estimate(node.state())),
            "lowest f",
                before.stream()
                    .allMatch(other -> other.g() + other.h() > node.g() + node.h() - 1e-9),
            "is deeper", before.stream().allMatch(other -> other.depth() <= node.depth()),
            "waited longer", before.stream().allMatch(other -> other.joinedAt() >= node.joinedAt()),
            "first in the alphabet",
                before.size() > 1
                    && before.get(1).f() == node.f()
                    && before.get(1).state().compareTo(node.state()) > 0,
            "It is a goal", isLast && graph.isGoal(node.state()),
            "early test", isLast && result.isSolved() && !graph.isGoal(node.state()),
            "no successors", graph.successors(node.state()).isEmpty());
    claims.forEach(
        (words, isTrue) -> assertThat(isTrue || !reason.contains(words)).as(reason).isTrue());
  }

  private static void holdsForAChild(Graph graph, PathStep<String> step, Child<String> child) {
    PathNode<String> node = child.node();
    boolean wasExpanded =
        step.sinceStart().stream().anyMatch(earlier -> earlier.node().state().equals(node.state()));
    assertThat(node.g())
        .isEqualTo(
            Math.round(10 * (step.node().g() + graph.cost(step.node().state(), node.state())))
                / 10.0);
    assertThat(step.frontier().contains(node)).isEqualTo(child.fate().joins());
    assertThat(wasExpanded || child.fate() != Fate.REOPENS).isTrue();
    assertThat(step.node().path().contains(node.state()) || child.fate() != Fate.CYCLE).isTrue();
    PathNode<String> known = child.known();
    if (known != null
        && step.reason().matches(".*(g falls|no higher cost).*")
        && child.fate() != Fate.TOO_LATE) {
      assertThat(node.g() < known.g()).as(step.reason()).isEqualTo(child.fate().joins());
    }
  }

  @Test
  void theSetsOfValuesAgreeWithTryingEachValue() {
    for (Graph graph : GRAPHS.subList(0, 60)) {
      Heuristic<String> h = Heuristic.of(graph);
      for (String state : graph.states()) {
        for (int twentieths = 0; twentieths <= 30; twentieths++) {
          double x = twentieths / 20.0;
          Heuristic<String> tried =
              h.with(other -> other.equals(state) ? x : graph.estimate(other));
          assertThat(h.admissibleValues(state).contains(x)).isEqualTo(tried.isAdmissible());
          assertThat(h.consistentValues(state).contains(x)).isEqualTo(tried.isConsistent());
        }
      }
    }
  }

  @Test
  void aGraphPrintsWhatParsesBack() {
    for (Graph graph : GRAPHS) {
      Graph again = Graph.parse(graph.toString());
      assertThat(again.edges()).isEqualTo(graph.edges());
      assertThat(graph.states()).allMatch(state -> again.estimate(state) == graph.estimate(state));
    }
  }
}
