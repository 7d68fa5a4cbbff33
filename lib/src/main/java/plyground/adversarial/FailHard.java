package plyground.adversarial;

import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Alpha-beta in which a node returns nothing below α or above β, as some courses teach it. It
 * visits the same nodes as {@link AlphaBeta}, at the same cost, but it proves weaker bounds.
 *
 * <p>Follows Knuth and Moore, "An analysis of alpha-beta pruning" (1975).
 */
public final class FailHard {
  private final Recorder log;
  private final VisitingOrder order;

  private FailHard(Recorder log, VisitingOrder order) {
    this.log = log;
    this.order = order;
  }

  /** Searches a tree without chance from left to right, cutting on equality. */
  public static Derivation solve(Tree tree) {
    return solve(tree, AlphaBeta.Order.LEFT_TO_RIGHT);
  }

  /** Searches a tree without chance in some order, cutting on equality. */
  public static Derivation solve(Tree tree, AlphaBeta.Order order) {
    Recorder.requireNoChance(tree, "Alpha-beta", "Expectiminimax.solve(tree)");
    Recorder log =
        new Recorder(Pseudocode.FAIL_HARD, tree, Fraction.NEGATIVE_INFINITY, Fraction.INFINITY);
    new FailHard(log, VisitingOrder.named(order))
        .value(tree.root(), Fraction.NEGATIVE_INFINITY, Fraction.INFINITY);
    return log.derivation();
  }

  private Fraction value(Tree.Node node, Fraction alpha, Fraction beta) {
    if (node.isLeaf()) {
      return log.leaf(node);
    }
    return node.player() == Player.MAX ? maxValue(node, alpha, beta) : minValue(node, alpha, beta);
  }

  private Fraction maxValue(Tree.Node node, Fraction alpha, Fraction beta) {
    Fraction v = log.enter(node, Fraction.NEGATIVE_INFINITY);
    for (Tree.Node child : order.childrenOf(node)) {
      v = v.max(value(child, alpha, beta));
      log.update(child, v);
      if (v.isAtLeast(beta)) {
        return log.cut(v, beta);
      }
      alpha = alpha.max(v);
      log.narrow(alpha, beta);
    }
    return log.leave(alpha);
  }

  private Fraction minValue(Tree.Node node, Fraction alpha, Fraction beta) {
    Fraction v = log.enter(node, Fraction.INFINITY);
    for (Tree.Node child : order.childrenOf(node)) {
      v = v.min(value(child, alpha, beta));
      log.update(child, v);
      if (v.isAtMost(alpha)) {
        return log.cut(v, alpha);
      }
      beta = beta.min(v);
      log.narrow(alpha, beta);
    }
    return log.leave(beta);
  }
}
