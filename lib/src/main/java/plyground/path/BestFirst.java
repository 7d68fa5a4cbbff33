package plyground.path;

import java.util.HashMap;
import java.util.Map;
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
  private Frontier<S> frontier;
  private int budgetLeft;
  private int step = -1;
  private long nodes;

  BestFirst(PathSearch search, PathProblem<S> problem, boolean wantsGoal) {
    this.settings = search.settings;
    this.problem = problem;
    this.wantsGoal = wantsGoal;
    this.log = new PathRecorder<>(search, problem);
    this.frontier = new Frontier<>(log.order);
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

  /** Takes the first node of the frontier and adds its children, until that node is a goal. */
  private Outcome search(int limit) {
    begin(limit);
    boolean isCutOff = false;
    while (frontier.size() > 0) {
      Interrupts.check();
      if (budgetLeft-- == 0) {
        return Outcome.OUT_OF_BUDGET;
      }
      PathNode<S> node = frontier.pop(++step);
      log.taken(node);
      if (isGoal(node)) {
        log.found(node);
        return Outcome.FOUND;
      }
      if (node.depth() == limit) {
        isCutOff = true;
        continue;
      }
      for (S state : CheckedProblem.successors(problem, node.state())) {
        PathNode<S> child = child(node, state);
        offer(child);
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

  /** Adds a child to the frontier, unless the search knows a path to its state that is as good. */
  private void offer(PathNode<S> child) {
    PathNode<S> known = reached.get(child.state());
    Fate fate = fate(child, known);
    if (known != null && fate == Fate.REPLACES) {
      frontier.remove(known, step);
    }
    if (fate.joins()) {
      add(child);
    }
    log.generated(child, fate, known, frontier.size());
  }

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
    frontier = new Frontier<>(log.order);
    PathNode<S> root = node(CheckedProblem.start(problem), null, 0);
    add(root);
    step++;
    log.started(root, limit);
  }

  private void add(PathNode<S> node) {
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
