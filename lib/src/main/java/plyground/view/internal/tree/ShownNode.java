package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import plyground.core.internal.Interrupts;
import plyground.view.internal.scene.Scene;

/** The part of a tree that is drawn: all of it, or the top levels of one that is too large. */
final class ShownNode {
  private static final int MOST_NODES = 250;
  private static final int MOST_NODES_WHEN_FOLDED = 30;
  private static final int MOST_LEVELS = 30;

  private final NodeLabels glyph;
  private final List<ShownNode> children = new ArrayList<>();
  private final Scene thumbnail;
  private final int folded;

  private <N> ShownNode(
      N node, TreeShape<N> outline, int levelsBelow, int mostChildren, Map<N, ShownNode> figures) {
    Interrupts.check();
    if (figures.put(node, this) != null) {
      throw new IllegalArgumentException("Two nodes of one tree are equal: " + node);
    }
    glyph = outline.glyph(node);
    List<? extends N> below = outline.children(node);
    for (N child : below.subList(0, levelsBelow == 0 ? 0 : Math.min(below.size(), mostChildren))) {
      children.add(new ShownNode(child, outline, levelsBelow - 1, mostChildren, figures));
    }
    thumbnail = children.isEmpty() ? glyph.picture().get() : Scene.EMPTY;
    folded = children.isEmpty() ? outline.size(node) - 1 : 0;
  }

  /** The figure of a root. Each node that is drawn goes into {@code figures}, parents first. */
  static <N> ShownNode of(N root, TreeShape<N> outline, Map<N, ShownNode> figures) {
    if (outline.size(root) <= MOST_NODES) {
      return new ShownNode(root, outline, MOST_LEVELS, MOST_NODES, figures);
    }
    int levels = 0;
    int count = 1;
    List<N> level = List.of(root);
    while (levels < MOST_LEVELS) {
      count += level.stream().mapToInt(node -> outline.children(node).size()).sum();
      if (count > MOST_NODES_WHEN_FOLDED) {
        break;
      }
      level = level.stream().<N>flatMap(node -> outline.children(node).stream()).toList();
      levels++;
    }
    return new ShownNode(root, outline, Math.max(levels, 1), MOST_NODES_WHEN_FOLDED, figures);
  }

  NodeLabels glyph() {
    return glyph;
  }

  List<ShownNode> children() {
    return children;
  }

  Scene thumbnail() {
    return thumbnail;
  }

  boolean isLeaf() {
    return glyph.symbol() == NodeLabels.Symbol.LEAF;
  }

  /** How many nodes lie below this one, if its children are all left out. */
  int folded() {
    return folded;
  }

  int height() {
    return children.stream().mapToInt(child -> child.height() + 1).max().orElse(0);
  }
}
