package plyground.path;

import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * The nodes that wait. A replaced node stays in the heap, and is dropped when it comes to the top.
 */
final class Frontier<S> {
  private final PriorityQueue<PathNode<S>> heap;
  private int size;

  Frontier(Comparator<PathNode<?>> order) {
    heap = new PriorityQueue<>(order);
  }

  int size() {
    return size;
  }

  void add(PathNode<S> node) {
    heap.add(node);
    size++;
  }

  /** Takes the first node, in O(log n). */
  PathNode<S> pop(int step) {
    PathNode<S> node = heap.remove();
    while (!node.isWaiting()) {
      node = heap.remove();
    }
    remove(node, step);
    return node;
  }

  void remove(PathNode<S> node, int step) {
    node.leftAt = step;
    size--;
  }
}
