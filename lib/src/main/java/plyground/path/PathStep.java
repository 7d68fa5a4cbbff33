package plyground.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a search: it starts, or it takes a node from the frontier and deals with it. */
public final class PathStep<S> {
  /** What became of a child. */
  public enum Fate {
    /** It joins the frontier. */
    NEW,
    /** It takes the place of a node that waits with the same state. */
    REPLACES,
    /** It joins the frontier, although its state was expanded before. */
    REOPENS,
    /** It is dropped: its state was reached before, by a path that is as good. */
    NO_BETTER,
    /** It is better, but the rules of the search drop it. */
    TOO_LATE,
    /** It is dropped: its state is on its own path. */
    CYCLE;

    /** Whether the child joins the frontier. */
    public boolean joins() {
      return this == NEW || this == REPLACES || this == REOPENS;
    }
  }

  /**
   * A child of the node that was taken.
   *
   * @param known the node that had reached the same state before, if the search remembers one
   */
  public record Child<S>(PathNode<S> node, Fate fate, @Nullable PathNode<S> known) {}

  final PathRecorder<S> log;
  final int limit;
  final List<Child<S>> children = new ArrayList<>();
  private final int number;
  private final PathNode<S> node;
  private final boolean isStart;

  PathStep(PathRecorder<S> log, int number, PathNode<S> node, boolean isStart, int limit) {
    this.log = log;
    this.number = number;
    this.node = node;
    this.isStart = isStart;
    this.limit = limit;
  }

  /** Its place among the steps. The start is step 0. */
  public int number() {
    return number;
  }

  /**
   * Whether it only puts the start in the frontier. Iterative deepening does that for each limit.
   */
  public boolean isStart() {
    return isStart;
  }

  /** The node that is taken, or the start's node. */
  public PathNode<S> node() {
    return node;
  }

  /** The children that are generated, in that order. */
  public List<Child<S>> children() {
    return Collections.unmodifiableList(children);
  }

  /** The steps from the latest start up to this one. */
  public List<PathStep<S>> sinceStart() {
    int first = number;
    while (!log.steps.get(first).isStart) {
      first--;
    }
    return List.copyOf(log.steps.subList(first, number + 1));
  }

  /** The frontier after this step, in the order in which its nodes would leave. */
  public List<PathNode<S>> frontier() {
    return sinceStart().stream()
        .flatMap(PathStep::added)
        .filter(waiting -> waiting.leftAt > number)
        .sorted(log.order)
        .toList();
  }

  /** The frontier as an exam writes it, such as "B (6), A (7)". A long one is cut short. */
  public String frontierText() {
    return PathStepExplainer.frontier(this);
  }

  /** What happens, and why. */
  public String reason() {
    return new PathStepExplainer<>(this).reason();
  }

  private Stream<PathNode<S>> added() {
    return isStart
        ? Stream.of(node)
        : children.stream().filter(child -> child.fate.joins()).map(Child::node);
  }

  @Override
  public String toString() {
    return reason();
  }
}
