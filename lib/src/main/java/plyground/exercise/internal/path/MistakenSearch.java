package plyground.exercise.internal.path;

import java.util.List;
import java.util.function.UnaryOperator;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.path.Graph;
import plyground.path.PathProblem;
import plyground.path.PathResult;
import plyground.path.PathSearch;
import plyground.path.Ties;

/**
 * A search as some student does it. Each classic mistake is a change to the right search, so the
 * library's own loop shows what the mistake would give.
 *
 * @param addsEstimates whether each h is added into g, and so is carried along the path
 */
record MistakenSearch(PathSearch search, boolean addsEstimates) {
  static final int MOST_EXPANSIONS = 200;
  static final Mistake IGNORES_ESTIMATE =
      Mistake.omission(
          "ignores the heuristic",
          "The frontier is sorted by g alone, as in uniform-cost search. This search must use h.");

  /** The mistakes that a search can be done with. */
  static Catalogue<UnaryOperator<MistakenSearch>> mistakes(PathSearch right) {
    Catalogue<UnaryOperator<MistakenSearch>> all = Catalogue.empty();
    String letter = right.sortsBy();
    if (letter.equals("f") || letter.equals("h")) {
      all = all.with(IGNORES_ESTIMATE, instead(PathSearch.uniformCost()));
    }
    if (letter.equals("f")) {
      all =
          all.with(
                  Mistake.omission(
                      "ignores the cost so far",
                      "The frontier is sorted by h alone, as in greedy search. A* sorts by f = g + h."),
                  instead(PathSearch.greedy()))
              .with(
                  "adds up the estimates",
                  "A child's f is built on its parent's f. Build it on the parent's g, so that only the child's own h counts.",
                  any -> new MistakenSearch(PathSearch.uniformCost(), true));
    } else if (letter.equals("h")) {
      all =
          all.with(
              "adds the cost so far",
              "The frontier is sorted by g + h, as in A*. Greedy search uses h alone.",
              instead(PathSearch.aStar()));
    } else if (right.equals(PathSearch.breadthFirst())) {
      Mistake stack =
          Mistake.omission(
              "takes the newest node",
              "The newest node is taken, as from a stack. Breadth-first search takes the oldest, from a queue.");
      all =
          all.with(stack, instead(PathSearch.depthFirst()))
              .with(stack, instead(PathSearch.depthFirst().keepFirstPath()))
              .with(
                  Mistake.omission(
                      "sorts by cost",
                      "The cheapest node is taken. Breadth-first search ignores the costs."),
                  instead(PathSearch.uniformCost()));
    }
    return all.with(
            "tests for the goal too early",
            "The search stops when the goal is generated. It must go on until the goal leaves the frontier.",
            changed(PathSearch::earlyGoalTest))
        .with(
            "never reopens",
            "A state that was expanded is never taken again. If a better path to it turns up, it must go back into the frontier.",
            changed(PathSearch::neverReopen))
        .with(
            "keeps the first path",
            "A state is skipped whenever it was reached before. "
                + (letter.isEmpty()
                    ? "If it still waits, this search may move it up in the frontier."
                    : "A cheaper path must replace the first one."),
            changed(PathSearch::keepFirstPath));
  }

  static UnaryOperator<MistakenSearch> changed(UnaryOperator<PathSearch> change) {
    return variant -> new MistakenSearch(change.apply(variant.search), variant.addsEstimates);
  }

  private static UnaryOperator<MistakenSearch> instead(PathSearch other) {
    return any -> new MistakenSearch(other, false);
  }

  /** The right search with some mistakes. */
  static MistakenSearch of(PathSearch right, List<UnaryOperator<MistakenSearch>> mistakes) {
    MistakenSearch variant = new MistakenSearch(right, false);
    for (UnaryOperator<MistakenSearch> mistake : mistakes) {
      variant = mistake.apply(variant);
    }
    return variant;
  }

  PathResult<String> solve(Graph graph) {
    return search.budget(MOST_EXPANSIONS).solve(addsEstimates ? new Tolls(graph) : graph);
  }

  /** A graph in which each move also costs the h of the state that it leads to. */
  private record Tolls(Graph graph) implements PathProblem<String> {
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
      return graph.successors(state);
    }

    @Override
    public double cost(String from, String to) {
      return graph.cost(from, to) + graph.estimate(to);
    }

    @Override
    public Ties ties() {
      return graph.ties();
    }
  }
}
