package plyground.path;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.path.PathResult.Outcome;
import plyground.path.PathStep.Fate;
import plyground.path.Rules.Memory;
import plyground.path.Rules.Strategy;
import plyground.path.internal.Costs;

/**
 * One search in progress. With the right order of the frontier, best-first search is any of them.
 */
final class BestFirst<S> {
  /** So many nodes fit in a heap of 512 MB. */
  static final int MOST_NODES = 1_500_000;

  private final Rules rules;
  private final PathProblem<S> problem;
  private final boolean wantsGoal;
  private final PathRecorder<S> log;
  private final Map<S, PathNode<S>> reached = new HashMap<>();
  private Frontier<S> frontier;
  private int budgetLeft;
  private int step = -1;
  private long nodes;

  BestFirst(PathSearch search, PathProblem<S> problem, boolean wantsGoal) {
    this.rules = search.rules;
    this.problem = problem;
    this.wantsGoal = wantsGoal;
    this.log = new PathRecorder<>(search, problem);
    this.frontier = new Frontier<>(log.order);
    this.budgetLeft = rules.budget();
  }

  PathResult<S> run() {
    if (wantsGoal && problem.isHopeless()) {
      return new PathResult<>(Outcome.HOPELESS, log);
    }
    Outcome outcome =
        rules.strategy() == Strategy.ITERATIVE_DEEPENING ? deepen() : search(rules.limit());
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
      for (S state : Contract.successors(problem, node.state())) {
        PathNode<S> child = child(node, state);
        offer(child);
        if (rules.testsEarly() && isGoal(child)) {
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
      return rules.memory() == Memory.OWN_PATH && child.closesCycle() ? Fate.CYCLE : Fate.NEW;
    }
    if (!rules.isBetter(child, known)) {
      return Fate.NO_BETTER;
    }
    if (known.isWaiting()) {
      return rules.memory() == Memory.FIRST_PATH ? Fate.TOO_LATE : Fate.REPLACES;
    }
    return rules.memory() == Memory.REOPEN ? Fate.REOPENS : Fate.TOO_LATE;
  }

  private void begin(int limit) {
    reached.clear();
    frontier = new Frontier<>(log.order);
    PathNode<S> root = node(Contract.start(problem), null, 0);
    add(root);
    step++;
    log.started(root, limit);
  }

  private void add(PathNode<S> node) {
    frontier.add(node);
    if (rules.memory().keepsStates()) {
      reached.put(node.state(), node);
    }
  }

  private PathNode<S> child(PathNode<S> parent, S state) {
    return node(
        state, parent, Costs.sum(parent.g(), Contract.cost(problem, parent.state(), state)));
  }

  private PathNode<S> node(S state, @Nullable PathNode<S> parent, double g) {
    double h = rules.usesEstimate() ? Contract.estimate(state, problem.estimate(state)) : 0;
    return new PathNode<>(state, parent, g, h, rules, nodes++);
  }

  private boolean isGoal(PathNode<S> node) {
    return wantsGoal && problem.isGoal(node.state());
  }
}
