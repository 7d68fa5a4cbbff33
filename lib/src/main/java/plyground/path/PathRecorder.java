package plyground.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.path.PathStep.Child;
import plyground.path.PathStep.Fate;

/** Listens to a search. It keeps the first steps, and goes on counting after them. */
final class PathRecorder<S> {
  private static final int MOST_STEPS = 1_000;
  private static final int MOST_CHILDREN = 20_000;

  final PathSearch search;
  final PathProblem<S> problem;
  final Ties ties;
  final Comparator<PathNode<?>> order;
  final List<PathStep<S>> steps = new ArrayList<>();
  final List<S> expanded = new ArrayList<>();
  @Nullable PathNode<S> goal;
  boolean isCutShort;
  int expansions;
  long generated;
  int largestFrontier;
  private int limit;

  PathRecorder(PathSearch search, PathProblem<S> problem, Ties ties) {
    this.search = search;
    this.problem = problem;
    this.ties = ties;
    this.order = search.settings.order(ties);
  }

  void started(PathNode<S> root, int depthLimit) {
    limit = depthLimit;
    generated++;
    largestFrontier = Math.max(largestFrontier, 1);
    keep(root, true);
  }

  void taken(PathNode<S> node) {
    if (++expansions <= BestFirst.MOST_NODES) {
      expanded.add(node.state());
    }
    keep(node, false);
  }

  void generated(PathNode<S> child, Fate fate, @Nullable PathNode<S> known, int frontierSize) {
    generated++;
    largestFrontier = Math.max(largestFrontier, frontierSize);
    if (!isCutShort) {
      steps.get(steps.size() - 1).children.add(new Child<>(child, fate, known));
    }
  }

  void found(PathNode<S> node) {
    goal = node;
  }

  private void keep(PathNode<S> node, boolean isStart) {
    isCutShort |= steps.size() > MOST_STEPS || generated > MOST_CHILDREN;
    if (!isCutShort) {
      steps.add(new PathStep<>(this, steps.size(), node, isStart, limit));
    }
  }
}
