package plyground.path;

import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.path.internal.Costs;

/**
 * All that makes one search differ from another.
 *
 * @param weight what A* multiplies h by
 * @param limit the depth below which no node is expanded
 * @param ties null for the problem's own rule
 */
record PathSettings(
    Strategy strategy,
    double weight,
    int limit,
    Memory memory,
    boolean testsEarly,
    @Nullable Ties ties,
    int budget) {
  static final int NO_LIMIT = Integer.MAX_VALUE;

  /** The order in which nodes are taken. */
  enum Strategy {
    BREADTH_FIRST,
    DEPTH_FIRST,
    DEPTH_LIMITED,
    ITERATIVE_DEEPENING,
    UNIFORM_COST,
    GREEDY,
    A_STAR
  }

  /** What is done about a state that is met again. */
  enum Memory {
    REOPEN(""),
    NEVER_REOPEN("never reopening"),
    FIRST_PATH("keeping first paths"),
    OWN_PATH("tree search without cycles"),
    NONE("tree search");

    private final String words;

    Memory(String words) {
      this.words = words;
    }

    boolean keepsStates() {
      return this != OWN_PATH && this != NONE;
    }
  }

  /** The f of a node. The lowest is taken first. */
  double priority(int depth, double g, double h) {
    return switch (strategy) {
      case BREADTH_FIRST -> depth;
      case DEPTH_FIRST, DEPTH_LIMITED, ITERATIVE_DEEPENING -> -depth;
      case UNIFORM_COST -> g;
      case GREEDY -> h;
      case A_STAR -> Costs.sum(g, weight * h);
    };
  }

  /** Whether a new path to a state is better than the one that is known. */
  boolean isBetter(PathNode<?> child, PathNode<?> known) {
    return switch (strategy) {
      case BREADTH_FIRST -> false; // the first path has the fewest moves
      case DEPTH_FIRST -> known.isWaiting(); // it goes on from where it is, as recursion would
      case DEPTH_LIMITED, ITERATIVE_DEEPENING -> child.depth() < known.depth();
      case UNIFORM_COST, GREEDY, A_STAR -> child.g() < known.g();
    };
  }

  /** The order of the frontier. Breadth-first search has a queue, so only siblings can tie. */
  Comparator<PathNode<?>> order(Ties tieRule) {
    boolean isQueue = strategy == Strategy.BREADTH_FIRST;
    return (a, b) -> {
      int order =
          isQueue ? Integer.compare(a.joinedAt(), b.joinedAt()) : Double.compare(a.f(), b.f());
      return order != 0 ? order : tieRule.compare(a, b);
    };
  }

  boolean usesEstimate() {
    return strategy == Strategy.GREEDY || strategy == Strategy.A_STAR;
  }

  /** The letter by which the frontier is sorted, or "" for a queue or a stack. */
  String letter() {
    return switch (strategy) {
      case UNIFORM_COST -> "g";
      case GREEDY -> "h";
      case A_STAR -> "f";
      default -> "";
    };
  }

  @Override
  public String toString() {
    String name =
        switch (strategy) {
          case BREADTH_FIRST -> "Breadth-first search";
          case DEPTH_FIRST -> "Depth-first search";
          case DEPTH_LIMITED -> "Depth-first search to depth " + limit;
          case ITERATIVE_DEEPENING -> "Iterative deepening";
          case UNIFORM_COST -> "Uniform-cost search";
          case GREEDY -> "Greedy search";
          case A_STAR -> weight == 1 ? "A*" : "A* with weight " + Costs.text(weight);
        };
    String options =
        Stream.of(
                memory.words,
                testsEarly ? "early goal test" : "",
                ties == null ? "" : "ties: " + Text.words(ties.name()))
            .filter(option -> !option.isEmpty())
            .collect(Collectors.joining(", "));
    return options.isEmpty() ? name : name + " (" + options + ")";
  }
}
