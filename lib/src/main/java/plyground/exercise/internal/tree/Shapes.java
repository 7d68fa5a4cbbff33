package plyground.exercise.internal.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/**
 * Numbers subtrees so that two get the same number if they are the same game. Names, labels and the
 * order of children do not count. A chance node is its distribution: equal outcomes may be merged,
 * and two dice may be thrown together or one after the other.
 */
final class Shapes {
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Map<Node, Integer> shapes = new HashMap<>();
  private final Map<Node, Map<Integer, Fraction>> distributions = new HashMap<>();

  Shapes(Tree one, Tree other) {
    for (Tree tree : List.of(one, other)) {
      for (int id = tree.size() - 1; id >= 0; id--) {
        Interrupts.check();
        Node node = tree.nodes().get(id);
        shapes.put(node, numbers.computeIfAbsent(describe(node), added -> numbers.size()));
      }
    }
  }

  static boolean areSame(Tree one, Tree other) {
    Shapes shapes = new Shapes(one, other);
    return shapes.of(one.root()) == shapes.of(other.root());
  }

  int of(Node node) {
    return Objects.requireNonNull(shapes.get(node));
  }

  /** How likely each shape is to come of a node. Only chance leads to another than its own. */
  Map<Integer, Fraction> outcomes(Node node) {
    Map<Integer, Fraction> distribution = distributions.get(node);
    return distribution != null ? distribution : Map.of(of(node), Fraction.ONE);
  }

  private Object describe(Node node) {
    if (node.isLeaf()) {
      return node.utility();
    }
    if (node.player() != Player.CHANCE) {
      return List.of(node.player(), node.children().stream().map(this::of).sorted().toList());
    }
    Map<Integer, Fraction> distribution = new HashMap<>();
    for (Node child : node.children()) {
      Fraction p = child.probability().orElseThrow();
      outcomes(child).forEach((shape, q) -> distribution.merge(shape, p.times(q), Fraction::plus));
    }
    distributions.put(node, distribution);
    return distribution;
  }
}
