package plyground.path;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.path.PathResult.Outcome;
import plyground.path.PathSettings.Memory;
import plyground.path.PathSettings.Strategy;
import plyground.path.PathStep.Fate;
import plyground.path.internal.Costs;

/**
 * One search in progress. With the right order of the frontier, best-first search is any of them.
 */
final class BestFirst<S> {
  /** So many nodes fit in a heap of 512 MB. */
  static final int MOST_NODES = 1_500_000;

  private final PathSettings settings;
  private final PathProblem<S> problem;
  private final boolean wantsGoal;
  private final PathRecorder<S> log;
  private final Map<S, PathNode<S>> reached = new HashMap<>();
  private final Frontier<S> frontier;
  private int budgetLeft;
  private long nodes;

  BestFirst(PathSearch search, PathProblem<S> problem, boolean wantsGoal) {
    this.settings = search.settings;
    this.problem = problem;
    this.wantsGoal = wantsGoal;
    Ties ties = Objects.requireNonNullElse(settings.ties(), problem.ties());
    this.frontier = new Frontier<>(settings.order(ties));
    this.log = new PathRecorder<>(search, problem, ties);
    this.budgetLeft = settings.budget();
  }

  PathResult<S> run() {
    if (wantsGoal && problem.isHopeless()) {
      return new PathResult<>(Outcome.HOPELESS, log);
    }
    Outcome outcome =
        settings.strategy() == Strategy.ITERATIVE_DEEPENING ? deepen() : search(settings.limit());
    return new PathResult<>(
        outcome == Outcome.NO_PATH && !wantsGoal ? Outcome.EXPLORED : outcome, log);
  }

  /** Iterative deepening: raise the limit for as long as it cuts something off. */
  private Outcome deepen() {
    Outcome outcome = Outcome.CUT_OFF;
    for (int limit = 0; outcome == Outcome.CUT_OFF; limit++) {
      outcome = search(limit);
    }
    return outcome;
  }

  /** Takes the first node of the frontier and adds its children, until it takes a goal. */
  private Outcome search(int depthLimit) {
    begin(depthLimit); // the frontier now holds only the start
    boolean isCutOff = false;
    while (frontier.size() > 0) {
      Interrupts.check(); // the notebook's stop button
      if (budgetLeft-- == 0) {
        return Outcome.OUT_OF_BUDGET;
      }
      PathNode<S> node = frontier.takeFirst(); // for A*, the one with the lowest g + h
      log.taken(node);
      if (isGoal(node)) {
        log.found(node);
        return Outcome.FOUND;
      }
      if (node.depth() == depthLimit) {
        isCutOff = true; // this node gets no children, so a longer path may be missed
        continue;
      }
      for (S state : CheckedProblem.successors(problem, node.state())) {
        PathNode<S> child = child(node, state); // its g is the node's g plus the move's cost
        PathNode<S> known = reached.get(state); // an earlier node with the same state, or null
        Fate fate = fate(child, known); // by default, a child joins if it is new or better
        if (known != null && fate == Fate.REPLACES) {
          frontier.remove(known);
        }
        if (fate.joins()) {
          addToFrontierAndReached(child);
        }
        log.generated(child, fate, known, frontier.size());
        if (settings.testsEarly() && isGoal(child)) {
          log.found(child);
          return Outcome.FOUND;
        }
      }
      if (reached.size() + frontier.size() + node.depth() > MOST_NODES) {
        return Outcome.OUT_OF_MEMORY;
      }
    }
    return isCutOff ? Outcome.CUT_OFF : Outcome.NO_PATH;
  }

  /** What becomes of a child, given the node that reached its state before, if any. */
  private Fate fate(PathNode<S> child, @Nullable PathNode<S> known) {
    if (known == null) {
      return settings.memory() == Memory.OWN_PATH && child.closesCycle() ? Fate.CYCLE : Fate.NEW;
    }
    if (!settings.isBetter(child, known)) {
      return Fate.NO_BETTER;
    }
    if (known.isWaiting()) {
      return settings.memory() == Memory.FIRST_PATH ? Fate.TOO_LATE : Fate.REPLACES;
    }
    return settings.memory() == Memory.REOPEN ? Fate.REOPENS : Fate.TOO_LATE;
  }

  private void begin(int limit) {
    reached.clear();
    frontier.clear();
    PathNode<S> root = node(CheckedProblem.start(problem), null, 0);
    addToFrontierAndReached(root);
    log.started(root, limit);
  }

  private void addToFrontierAndReached(PathNode<S> node) {
    frontier.add(node);
    if (settings.memory().keepsStates()) {
      reached.put(node.state(), node);
    }
  }

  private PathNode<S> child(PathNode<S> parent, S state) {
    return node(
        state, parent, Costs.sum(parent.g(), CheckedProblem.cost(problem, parent.state(), state)));
  }

  private PathNode<S> node(S state, @Nullable PathNode<S> parent, double g) {
    double h =
        settings.usesEstimate() ? CheckedProblem.estimate(state, problem.estimate(state)) : 0;
    return new PathNode<>(state, parent, g, h, settings, nodes++);
  }

  private boolean isGoal(PathNode<S> node) {
    return wantsGoal && problem.isGoal(node.state());
  }
}
