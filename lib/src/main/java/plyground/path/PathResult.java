package plyground.path;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Text;
import plyground.path.internal.Costs;

/** What a search did: its path, its counts, and its first steps. */
public final class PathResult<S> implements Trial {
  private static final int MOST_STATES_IN_TEXT = 30;

  /** How a search ended. */
  public enum Outcome {
    /** It reached a goal. */
    FOUND,
    /** The frontier became empty, so there is no path. */
    NO_PATH,
    /** The problem said at once that there is no path. */
    HOPELESS,
    /** It found no path within its depth limit. A longer one may exist. */
    CUT_OFF,
    /** It expanded as many nodes as its budget allows. */
    OUT_OF_BUDGET,
    /** It had more nodes than fit in memory. */
    OUT_OF_MEMORY,
    /** It looked for no goal, and has visited all the states that can be reached. */
    EXPLORED
  }

  private final Outcome outcome;
  private final PathRecorder<S> log;

  PathResult(Outcome outcome, PathRecorder<S> log) {
    this.outcome = outcome;
    this.log = log;
  }

  /** The search that ran. */
  public PathSearch search() {
    return log.search;
  }

  /** The problem that was searched. */
  public PathProblem<S> problem() {
    return log.problem;
  }

  /** How it ended. */
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public boolean isSolved() {
    return outcome == Outcome.FOUND;
  }

  /** The node that ended the search, if one did. */
  public Optional<PathNode<S>> goal() {
    return Optional.ofNullable(log.goal);
  }

  /** The states from the start to the goal. The list is empty if no path was found. */
  public List<S> path() {
    return goal().map(PathNode::path).orElse(List.of());
  }

  /** The cost of the path. It is infinite if none was found. */
  @Override
  public double cost() {
    return goal().map(PathNode::g).orElse(Double.POSITIVE_INFINITY);
  }

  /** The states in the order in which they left the frontier. The goal is one of them. */
  public List<S> expanded() {
    if (!canListExpanded()) {
      throw new BadInputException(
          Text.format(
              "The search expanded %,d nodes, and only %,d can be listed. Ask for expansions().",
              log.expansions, log.expanded.size()));
    }
    return Collections.unmodifiableList(log.expanded);
  }

  /** Whether there are few enough states for {@link #expanded}. */
  public boolean canListExpanded() {
    return log.expanded.size() == log.expansions;
  }

  /** How many nodes left the frontier. */
  public int expansions() {
    return log.expansions;
  }

  /** How many nodes were made, with the start and the children that were dropped. */
  public long generated() {
    return log.generated;
  }

  /** The most nodes that waited at one time. */
  public int largestFrontier() {
    return log.largestFrontier;
  }

  /** The start, and the first steps. */
  public List<PathStep<S>> steps() {
    return Collections.unmodifiableList(log.steps);
  }

  /** Whether there were more steps than could be kept. The counts are still exact. */
  public boolean isCutShort() {
    return log.isCutShort;
  }

  /** The moves of the path and the counts, for a batch's table. */
  @Override
  public Map<String, Object> columns() {
    Map<String, Object> columns = new LinkedHashMap<>();
    goal().ifPresent(node -> columns.put("moves", node.depth()));
    columns.put("expanded", expansions());
    columns.put("generated", generated());
    columns.put("frontier", largestFrontier());
    return Collections.unmodifiableMap(columns);
  }

  /** What the search found, and after how much work. */
  public String summary() {
    String found =
        switch (outcome) {
          case FOUND ->
              "found a path of "
                  + Text.count(path().size() - 1L, "move")
                  + " that costs "
                  + Costs.text(cost());
          case NO_PATH -> "showed that there is no path";
          case HOPELESS -> "did not start: the goal cannot be reached";
          case CUT_OFF -> "found no path within its limit";
          case OUT_OF_BUDGET -> "gave up at the end of its budget";
          case OUT_OF_MEMORY ->
              Text.format("gave up, with over %,d nodes in memory", BestFirst.MOST_NODES);
          case EXPLORED -> "visited every state that can be reached";
        };
    return search() + " " + found + ". It expanded " + Text.count(expansions(), "node") + ".";
  }

  @Override
  public String toString() {
    List<S> path = path();
    return path.isEmpty() || path.size() > MOST_STATES_IN_TEXT
        ? summary()
        : summary() + "\n" + path.stream().map(String::valueOf).collect(Collectors.joining(" → "));
  }
}
