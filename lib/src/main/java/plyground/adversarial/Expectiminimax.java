package plyground.adversarial;

import plyground.core.Fraction;
import plyground.game.Tree;

/**
 * Minimax with chance: a chance node is worth its outcomes, weighted by their probabilities.
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 5.5. With m moves in a line of play, b choices at each and n outcomes after it, it takes
 * O((bn)^m) time. The search itself keeps one line of play; the recorded steps take memory for each
 * node visited.
 */
public final class Expectiminimax {
  private final Recorder log;

  private Expectiminimax(Recorder log) {
    this.log = log;
  }

  /** The value of every node of any tree, and every best move. */
  public static Derivation solve(Tree tree) {
    Recorder log = new Recorder(Pseudocode.EXPECTIMINIMAX, tree);
    new Expectiminimax(log).value(tree.root());
    return log.derivation();
  }

  /** Each call of log records a step. If it is given a value, it returns that value. */
  private Fraction value(Tree.Node node) {
    if (node.isLeaf()) {
      return log.leaf(node); // the leaf's utility
    }
    return switch (node.player()) {
      case MAX -> maxValue(node);
      case MIN -> minValue(node);
      case CHANCE -> chanceValue(node);
    };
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

  private Fraction chanceValue(Tree.Node node) {
    Fraction v = log.enter(node, Fraction.ZERO);
    for (Tree.Node child : node.children()) {
      Fraction p = child.probability().orElseThrow();
      v = v.plus(p.times(value(child)));
      log.update(child, v);
    }
    return log.leave(v);
  }
}
