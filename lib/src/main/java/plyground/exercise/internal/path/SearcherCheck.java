package plyground.exercise.internal.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.exercise.Code.Searcher;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Mistake;
import plyground.path.Graph;
import plyground.path.PathProblem;
import plyground.path.PathResult;
import plyground.path.PathSearch;
import plyground.path.PathStep;
import plyground.path.Ties;
import plyground.path.internal.Costs;
import plyground.view.View;

/** The check of a student's breadth-first search or A*. Any order of ties is right. */
public final class SearcherCheck
    extends MethodCheck<Graph, SearcherCheck.Outcome, UnaryOperator<MistakenSearch>> {
  private static final int CASES = 60;
  private static final int CASES_FOR_A_MISTAKE = 5;
  private static final int DRAFTS = 400;
  private static final int MOST_CALLS = 5_000;
  private static final Mistake NO_MEMORY =
      Mistake.slip(
          "no memory of states",
          "It expands the same states again and again. Remember the states that you have reached, so that the search cannot go round a cycle.");
  private static final Mistake BACKWARDS =
      Mistake.slip("path reversed", "The path runs from the goal to the start. Reverse it.");
  private static final Mistake NO_START =
      Mistake.slip("start left out of the path", "Put the start itself at the front of the path.");

  /** The path that was returned, and the states whose successors were asked for. */
  record Outcome(List<String> path, Set<String> expanded) {}

  private final PathSearch right;
  private final boolean isAStar;
  private final Searcher code;

  public SearcherCheck(PathSearch right, Searcher code) {
    super("graphs", MistakenSearch.mistakes(right));
    this.right = right;
    this.isAStar = right.equals(PathSearch.aStar());
    this.code = code;
  }

  /** Some mistakes seldom show, so each gets a few graphs on which it does. */
  @Override
  protected List<Graph> questions(Random random) {
    List<Graph> drafts =
        IntStream.range(0, DRAFTS).mapToObj(i -> GraphDrafts.tangled(4 + i % 8, random)).toList();
    Set<Graph> graphs = new LinkedHashSet<>(List.of(drafts.get(0).from("T")));
    drafts.stream()
        .filter(graph -> !right.solve(graph).isSolved())
        .limit(CASES_FOR_A_MISTAKE)
        .forEach(graphs::add);
    for (var known : MistakenSearch.mistakes(right).all()) {
      MistakenSearch wrong = MistakenSearch.of(right, List.of(known.model()));
      drafts.stream()
          .filter(graph -> judge(graph, outcome(wrong, graph)).isPresent())
          .limit(CASES_FOR_A_MISTAKE)
          .forEach(graphs::add);
    }
    drafts.stream()
        .filter(graph -> right.solve(graph).path().size() > 2)
        .takeWhile(graph -> graphs.size() < CASES)
        .forEach(graphs::add);
    return graphs.stream().sorted(Comparator.comparingInt(graph -> graph.edges().size())).toList();
  }

  @Override
  protected Outcome ask(CodeRunner runner, Graph graph) {
    return runner.call(
        () -> {
          Watched problem = new Watched(graph);
          List<?> path = Objects.requireNonNullElse(code.search(problem), List.of());
          return new Outcome(
              path.stream().map(String::valueOf).toList(), Set.copyOf(problem.asked));
        },
        () -> View.of(graph));
  }

  @Override
  protected Optional<CodeFault> judge(Graph graph, Outcome got) {
    List<String> reversed = new ArrayList<>(got.path);
    Collections.reverse(reversed);
    List<String> completed = Stream.concat(Stream.of(graph.start()), got.path.stream()).toList();
    return flaw(graph, got.path, got.expanded)
        .map(
            flaw -> {
              CodeFault fault = new CodeFault(flaw, () -> Routes.drawn(graph, got.path));
              if (flaw(graph, reversed, got.expanded).isEmpty()) {
                return fault.because(BACKWARDS).halfIf(true);
              }
              return !got.path.isEmpty() && flaw(graph, completed, got.expanded).isEmpty()
                  ? fault.because(NO_START).halfIf(true)
                  : fault;
            });
  }

  private Optional<String> flaw(Graph graph, List<String> path, Set<String> expanded) {
    PathResult<String> best = right.solve(graph);
    if (path.isEmpty()) {
      return Optional.of(
              "Your code finds no path, but there is one: " + Routes.text(best.path()) + ".")
          .filter(any -> best.isSolved());
    }
    return Routes.flaw(graph, path)
        .or(
            () ->
                isAStar
                    ? tooDear(graph, path, best).or(() -> wasted(graph, expanded, best))
                    : tooLong(path, best));
  }

  private static Optional<String> tooLong(List<String> path, PathResult<String> best) {
    return Optional.of(
            Text.format(
                "Your path has %d moves, but %s has only %d.",
                path.size() - 1, Routes.text(best.path()), best.path().size() - 1))
        .filter(any -> path.size() > best.path().size());
  }

  private static Optional<String> tooDear(Graph graph, List<String> path, PathResult<String> best) {
    double cost = Routes.cost(graph, path);
    return Optional.of(
            Text.format(
                "Your path costs %s, but %s costs only %s.",
                Costs.text(cost), Routes.text(best.path()), Costs.text(best.cost())))
        .filter(any -> cost > best.cost());
  }

  /** A* never expands a state whose f must be above the cost of the cheapest path. */
  private static Optional<String> wasted(
      Graph graph, Set<String> expanded, PathResult<String> best) {
    return PathSearch.uniformCost().explore(graph).steps().stream()
        .map(PathStep::node)
        .filter(
            node ->
                expanded.contains(node.state())
                    && node.g() + graph.estimate(node.state()) > best.cost())
        .findFirst()
        .map(
            node ->
                Text.format(
                    "Your path is right, but your code expands %s. A* never does: its f is at least %s, and the goal's is %s.",
                    node,
                    Costs.text(node.g() + graph.estimate(node.state())),
                    Costs.text(best.cost())));
  }

  @Override
  protected boolean isEasy(Graph graph, Outcome got) {
    return got.path.size() <= 2;
  }

  /** Breadth-first search may test early, so what was expanded is evidence only for A*. */
  @Override
  protected boolean fits(
      List<UnaryOperator<MistakenSearch>> suspects, List<Evidence<Graph, Outcome>> evidence) {
    MistakenSearch variant = MistakenSearch.of(right, suspects);
    return evidence.stream()
        .allMatch(
            one ->
                Stream.of(Ties.values())
                    .map(
                        ties ->
                            outcome(
                                MistakenSearch.changed(search -> search.ties(ties)).apply(variant),
                                one.question()))
                    .anyMatch(
                        model ->
                            isAStar
                                ? model.equals(one.answer())
                                : model.path.equals(one.answer().path)));
  }

  private static Outcome outcome(MistakenSearch variant, Graph graph) {
    PathResult<String> result = variant.solve(graph);
    return new Outcome(
        result.path(),
        result.expanded().stream()
            .filter(state -> !graph.isGoal(state))
            .collect(Collectors.toSet()));
  }

  /**
   * The graph as the student's code sees it. It notes what is expanded, and ends an endless search.
   */
  private static final class Watched implements PathProblem<String> {
    private final Graph graph;
    private final Set<String> asked = new HashSet<>();
    private int calls;

    Watched(Graph graph) {
      this.graph = graph;
    }

    @Override
    public String start() {
      return graph.start();
    }

    @Override
    public boolean isGoal(String state) {
      return graph.isGoal(state);
    }

    @Override
    public List<String> successors(String state) {
      if (++calls > MOST_CALLS) {
        String message =
            Text.format(
                "Your code has expanded %,d nodes in a graph of %d states, and goes on.",
                MOST_CALLS, graph.states().size());
        throw new CodeFault(message, () -> View.of(graph)).because(NO_MEMORY);
      }
      if (!graph.isGoal(state)) {
        asked.add(state);
      }
      return new ArrayList<>(graph.successors(state));
    }

    @Override
    public double cost(String from, String to) {
      return graph.cost(from, to);
    }

    @Override
    public double estimate(String state) {
      return graph.estimate(state);
    }
  }
}
