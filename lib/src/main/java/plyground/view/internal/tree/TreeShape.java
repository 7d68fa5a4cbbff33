package plyground.view.internal.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import plyground.core.internal.Interrupts;

/**
 * How to walk and draw one kind of tree. No two nodes of a tree may be equal.
 *
 * @param <N> the type of its nodes
 */
public interface TreeShape<N> {
  List<? extends N> children(N node);

  NodeLabels glyph(N node);

  /** The number of nodes in a subtree, its top included. */
  default int size(N top) {
    int size = 0;
    Deque<N> waiting = new ArrayDeque<>(List.of(top));
    while (!waiting.isEmpty()) {
      Interrupts.check();
      size++;
      waiting.addAll(children(waiting.pop()));
    }
    return size;
  }

  /** What to tell the reader of a picture that is folded. */
  default String howToUnfold() {
    return "";
  }

  static <N> TreeShape<N> of(
      Function<N, List<? extends N>> children, Function<N, NodeLabels> glyph) {
    return new TreeShape<>() {
      @Override
      public List<? extends N> children(N node) {
        return children.apply(node);
      }

      @Override
      public NodeLabels glyph(N node) {
        return glyph.apply(node);
      }
    };
  }
}
