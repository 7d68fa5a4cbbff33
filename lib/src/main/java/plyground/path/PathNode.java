package plyground.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;

/** A node of the search tree: a state, and one path that leads to it. */
public final class PathNode<S> {
  private static final int WAITING = Integer.MAX_VALUE;

  private final S state;
  private final @Nullable PathNode<S> parent;
  private final int depth;
  private final double g;
  private final double h;
  private final double f;

  /** Nodes are numbered in the order in which they are generated. */
  final long number;

  /** The step at which it left the frontier: it was taken, or a better node replaced it. */
  int leftAt = WAITING;

  PathNode(
      S state,
      @Nullable PathNode<S> parent,
      double g,
      double h,
      PathSettings settings,
      long number) {
    this.state = state;
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.g = g;
    this.h = h;
    this.f = settings.priority(depth, g, h);
    this.number = number;
  }

  /** Where the path ends. */
  public S state() {
    return state;
  }

  /** The number of moves from the start. */
  public int depth() {
    return depth;
  }

  /** The cost of the path. */
  public double g() {
    return g;
  }

  /** The estimate of the rest of the way. It is 0 in a search that uses no heuristic. */
  public double h() {
    return h;
  }

  /** The priority: the node with the lowest f leaves the frontier first. */
  public double f() {
    return f;
  }

  /** The states from the start to this one. */
  public List<S> path() {
    List<S> path = new ArrayList<>();
    for (PathNode<S> node = this; node != null; node = node.parent) {
      path.add(node.state);
    }
    Collections.reverse(path);
    return Collections.unmodifiableList(path);
  }

  boolean isWaiting() {
    return leftAt == WAITING;
  }

  /** The step at which its parent was expanded. */
  int joinedAt() {
    return parent == null ? 0 : parent.leftAt;
  }

  /** Whether its path has been through its state before. */
  boolean closesCycle() {
    PathNode<S> earlier = parent;
    while (earlier != null && !earlier.state.equals(state)) {
      earlier = earlier.parent;
    }
    return earlier != null;
  }

  /** Its state, on one short line. */
  @Override
  public String toString() {
    return Text.shorten(state.toString().strip().replaceAll("\\s*\\R\\s*", " / "), 60);
  }
}
