package plyground.adversarial;

import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Minimax: MAX takes its greatest child and MIN its least, from the leaves up.
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 5.2.1. With b moves a node and m levels, it takes O(b^m) time. The search itself keeps
 * one line of play; the recorded steps take memory for each node visited.
 */
public final class Minimax {
  private final Recorder log;

  private Minimax(Recorder log) {
    this.log = log;
  }

  /** The value of every node of a tree without chance, and every best move. */
  public static Derivation solve(Tree tree) {
    Recorder.requireNoChance(tree, "Minimax", "Expectiminimax.solve(tree)");
    Recorder log = new Recorder(Pseudocode.MINIMAX, tree);
    new Minimax(log).value(tree.root());
    return log.derivation();
  }

  /** Each call of log records a step. If it is given a value, it returns that value. */
  private Fraction value(Tree.Node node) {
    if (node.isLeaf()) {
      return log.leaf(node); // the leaf's utility
    }
    return node.player() == Player.MAX ? maxValue(node) : minValue(node);
  }

  private Fraction maxValue(Tree.Node node) {
    Fraction v = log.enter(node, Fraction.NEGATIVE_INFINITY);
    for (Tree.Node child : node.children()) {
      v = v.max(value(child));
      log.update(child, v);
    }
    return log.leave(v);
  }

  private Fraction minValue(Tree.Node node) {
    Fraction v = log.enter(node, Fraction.INFINITY);
    for (Tree.Node child : node.children()) {
      v = v.min(value(child));
      log.update(child, v);
    }
    return log.leave(v);
  }
}
