package plyground.path;

import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.path.PathSettings.Memory;
import plyground.path.PathSettings.Strategy;

/**
 * The searches for a path, from Russell and Norvig, 4th edition, chapter 3. All of them run one
 * loop, {@code BestFirst.search}. They differ in which node they take from the frontier next.
 *
 * <p>By default a search remembers the states that it has reached, and takes a state again if it
 * finds a better path to it. It tests for the goal when a node leaves the frontier. The costs below
 * are for b successors a state, a goal at depth d, and paths of up to m moves.
 *
 * <pre>{@code
 * PathSearch.aStar().neverReopen().ties(Ties.OLDEST).solve(graph)
 * }</pre>
 */
public final class PathSearch {
  private static final int USUAL_BUDGET = 2_000_000;
  private static final int LARGEST_BUDGET = 1_000_000_000;
  private static final double LARGEST_WEIGHT = 1_000;

  final PathSettings settings;

  private PathSearch(PathSettings settings) {
    this.settings = settings;
  }

  private static PathSearch of(Strategy strategy, double weight, int limit) {
    return new PathSearch(
        new PathSettings(strategy, weight, limit, Memory.REOPEN, false, null, USUAL_BUDGET));
  }

  /** Takes the node that has waited longest. It finds the fewest moves, with O(bᵈ) nodes. */
  public static PathSearch breadthFirst() {
    return of(Strategy.BREADTH_FIRST, 1, PathSettings.NO_LIMIT);
  }

  /** Takes the deepest node. Its frontier has only O(bm) nodes, but its path may be long. */
  public static PathSearch depthFirst() {
    return of(Strategy.DEPTH_FIRST, 1, PathSettings.NO_LIMIT);
  }

  /** Depth-first search among the paths of at most so many moves. */
  public static PathSearch depthLimited(int limit) {
    return of(Strategy.DEPTH_LIMITED, 1, Require.atLeast("The depth limit", limit, 0));
  }

  /** Depth-limited search with the limits 0, 1, 2 and so on. It finds the fewest moves. */
  public static PathSearch iterativeDeepening() {
    return of(Strategy.ITERATIVE_DEEPENING, 1, PathSettings.NO_LIMIT);
  }

  /** Takes the node with the lowest cost so far, g. It finds a cheapest path. */
  public static PathSearch uniformCost() {
    return of(Strategy.UNIFORM_COST, 1, PathSettings.NO_LIMIT);
  }

  /** Takes the node with the lowest estimate, h. It is often quick, and promises no cheap path. */
  public static PathSearch greedy() {
    return of(Strategy.GREEDY, 1, PathSettings.NO_LIMIT);
  }

  /** Takes the node with the lowest f = g + h. If h is admissible, it finds a cheapest path. */
  public static PathSearch aStar() {
    return weightedAStar(1);
  }

  /** Uses f = g + weight × h. If h is admissible, it pays at most weight times the lowest cost. */
  public static PathSearch weightedAStar(double weight) {
    if (!(weight >= 1 && weight <= LARGEST_WEIGHT)) {
      throw new BadInputException(
          "The weight must be from 1 to 1,000, not " + Text.number(weight) + ".");
    }
    return of(Strategy.A_STAR, weight, PathSettings.NO_LIMIT);
  }

  /** Remembers no states, so it may expand one many times, and may go round a cycle. */
  public PathSearch treeSearch() {
    return with(Memory.NONE, settings.testsEarly(), settings.ties(), settings.budget());
  }

  /** Tree search that skips a successor which is already on the node's own path. */
  public PathSearch treeSearchWithoutCycles() {
    return with(Memory.OWN_PATH, settings.testsEarly(), settings.ties(), settings.budget());
  }

  /** Expands no state twice. A better path still replaces a node that waits in the frontier. */
  public PathSearch neverReopen() {
    return with(Memory.NEVER_REOPEN, settings.testsEarly(), settings.ties(), settings.budget());
  }

  /** Lets a state join the frontier only once, so the first path to it stays. */
  public PathSearch keepFirstPath() {
    return with(Memory.FIRST_PATH, settings.testsEarly(), settings.ties(), settings.budget());
  }

  /** Stops as soon as a goal is generated. Uniform cost and A* may then miss the cheapest path. */
  public PathSearch earlyGoalTest() {
    return with(settings.memory(), true, settings.ties(), settings.budget());
  }

  /** Breaks ties by this rule, in place of the problem's own. */
  public PathSearch ties(Ties rule) {
    return with(settings.memory(), settings.testsEarly(), rule, settings.budget());
  }

  /** Gives up after expanding so many nodes. Without this, the budget is 2,000,000. */
  public PathSearch budget(int nodes) {
    return with(
        settings.memory(),
        settings.testsEarly(),
        settings.ties(),
        Require.between("The budget", nodes, 1, LARGEST_BUDGET));
  }

  private PathSearch with(Memory memory, boolean testsEarly, @Nullable Ties ties, int budget) {
    return new PathSearch(
        new PathSettings(
            settings.strategy(),
            settings.weight(),
            settings.limit(),
            memory,
            testsEarly,
            ties,
            budget));
  }

  /** Searches until it finds a goal, shows that none can be reached, or gives up. */
  public <S> PathResult<S> solve(PathProblem<S> problem) {
    return new BestFirst<>(this, problem, true).run();
  }

  /** Goes on past every goal, to visit all the states that can be reached. */
  public <S> PathResult<S> explore(PathProblem<S> problem) {
    return new BestFirst<>(this, problem, false).run();
  }

  /**
   * The letter by which the frontier is sorted: "g", "h" or "f". For a queue or a stack it is "".
   */
  public String sortsBy() {
    return settings.letter();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PathSearch that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return settings.toString();
  }
}
