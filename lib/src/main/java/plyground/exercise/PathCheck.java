package plyground.exercise;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.path.RangeChecks;
import plyground.exercise.internal.path.SearchChecks;
import plyground.path.Graph;
import plyground.path.PathSearch;
import plyground.view.View;

/**
 * Checks of your answers and your code on searching for paths. They reply as {@link Check} does. A
 * list of states is written as "S, A, G" or "S -> A -> G".
 */
public final class PathCheck {
  private PathCheck() {}

  /** Checks the states in the order in which they leave the frontier. The goal may be left out. */
  public static View expanded(PathSearch search, Graph graph, @Nullable String answer) {
    return Replies.to(() -> new SearchChecks(search, graph).expanded(answer));
  }

  /** Checks the path that a search returns, or "none". */
  public static View path(PathSearch search, Graph graph, @Nullable String answer) {
    return Replies.to(() -> new SearchChecks(search, graph).path(answer));
  }

  /** Checks the cost of the path that a search returns. */
  public static View cost(PathSearch search, Graph graph, @Nullable String answer) {
    return cost(search, graph, "", answer);
  }

  /** The same after your own answer for the path. If that is another path, its cost counts too. */
  public static View cost(
      PathSearch search, Graph graph, @Nullable String path, @Nullable String answer) {
    return Replies.to(() -> new SearchChecks(search, graph).cost(path, answer));
  }

  /**
   * Checks the frontier after a step, where step 1 expands the start. Give each state with its g, h
   * or f, as in "A = 7, G = 9". For a queue or a stack, list the states in the order of leaving.
   */
  public static View frontier(PathSearch search, Graph graph, int step, @Nullable String answer) {
    return Replies.to(() -> new SearchChecks(search, graph).frontier(step, answer));
  }

  /**
   * Checks the values of one state's h for which the heuristic is admissible, as in "h &lt;= 5".
   */
  public static View admissibleValues(Graph graph, String state, @Nullable String answer) {
    return Replies.to(() -> RangeChecks.admissible(graph, state, answer));
  }

  /** Checks the values of one state's h for which it is consistent, as in "2 &lt;= h &lt;= 5". */
  public static View consistentValues(Graph graph, String state, @Nullable String answer) {
    return Replies.to(() -> RangeChecks.consistent(graph, state, answer));
  }

  /** Like {@link Check#hiddenCases}, for the checks of code below. */
  public static CodeCheck hiddenCases(long seed) {
    return CodeCheck.ALONE.hiddenCases(seed);
  }

  /** Checks your breadth-first search: pass {@code problem -> breadthFirst(problem)}. */
  public static View breadthFirstSearch(Code.Searcher code) {
    return CodeCheck.ALONE.breadthFirstSearch(code);
  }

  /** Checks your A*. The heuristics are admissible, but not all are consistent. */
  public static View aStarSearch(Code.Searcher code) {
    return CodeCheck.ALONE.aStarSearch(code);
  }

  /**
   * Checks your heuristic for the 8-puzzle with the goal 0 1 2 / 3 4 5 / 6 7 8. It must be
   * admissible, and save A* as many nodes as Manhattan distance does.
   */
  public static View puzzleHeuristic(ToDoubleFunction<int[][]> code) {
    return CodeCheck.ALONE.puzzleHeuristic(code);
  }
}
