package plyground.path;

import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * The nodes that wait. A replaced node stays in the heap, and is dropped when it comes to the top.
 */
final class Frontier<S> {
  private final PriorityQueue<PathNode<S>> heap;
  private int size;

  /** Each start is a step, and so is each node that is taken. */
  private int step = -1;

  Frontier(Comparator<PathNode<?>> order) {
    heap = new PriorityQueue<>(order);
  }

  int size() {
    return size;
  }

  /** Empties it for a start. */
  void clear() {
    heap.clear();
    size = 0;
    step++;
  }

  void add(PathNode<S> node) {
    heap.add(node);
    size++;
  }

  /** Takes the first node, in O(log n). */
  PathNode<S> takeFirst() {
    step++;
    PathNode<S> node = heap.remove();
    while (!node.isWaiting()) {
      node = heap.remove();
    }
    remove(node);
    return node;
  }

  void remove(PathNode<S> node) {
    node.leftAt = step;
    size--;
  }
}
