package plyground.adversarial;

import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Tree;

/** What Star1 and Star2 share: alpha-beta at MAX and MIN, and known bounds on every utility. */
abstract class StarSearch {
  final Recorder log;
  final Fraction least;
  final Fraction most;
  private final Tree tree;

  StarSearch(Pseudocode code, Tree tree, Fraction least, Fraction most) {
    requireBounds(tree, least, most);
    this.log = new Recorder(code, tree, least, most);
    this.tree = tree;
    this.least = least;
    this.most = most;
  }

  /** Every leaf is checked: a wrong bound could prune the very leaf that breaks it. */
  private static void requireBounds(Tree tree, Fraction least, Fraction most) {
    if (!least.isFinite() || !most.isFinite() || least.isGreaterThan(most)) {
      throw new BadInputException(
          Text.format(
              "The bounds on the utilities must be two numbers, the lower first, not %s and %s.",
              least, most));
    }
    for (Tree.Node leaf : tree.leaves()) {
      if (leaf.utility().isLessThan(least) || leaf.utility().isGreaterThan(most)) {
        throw new BadInputException(
            Text.format(
                "The leaf at %s is worth %s, outside the stated bounds %s to %s. Widen the bounds.",
                leaf, leaf.utility(), least, most));
      }
    }
  }

  Derivation search() {
    value(tree.root(), least, most);
    return log.derivation();
  }

  Fraction value(Tree.Node node, Fraction alpha, Fraction beta) {
    if (node.isLeaf()) {
      return log.leaf(node);
    }
    return switch (node.player()) {
      case MAX -> maxValue(node, alpha, beta);
      case MIN -> minValue(node, alpha, beta);
      case CHANCE -> chanceValue(node, alpha, beta);
    };
  }

  abstract Fraction chanceValue(Tree.Node node, Fraction alpha, Fraction beta);

  private Fraction maxValue(Tree.Node node, Fraction alpha, Fraction beta) {
    Fraction v = log.enter(node, Fraction.NEGATIVE_INFINITY);
    for (Tree.Node child : node.children()) {
      v = v.max(value(child, alpha, beta));
      log.update(child, v);
      if (v.isAtLeast(beta)) {
        return log.cut(v);
      }
      alpha = alpha.max(v);
      log.narrow(alpha, beta);
    }
    return log.leave(v);
  }

  private Fraction minValue(Tree.Node node, Fraction alpha, Fraction beta) {
    Fraction v = log.enter(node, Fraction.INFINITY);
    for (Tree.Node child : node.children()) {
      v = v.min(value(child, alpha, beta));
      log.update(child, v);
      if (v.isAtMost(alpha)) {
        return log.cut(v);
      }
      beta = beta.min(v);
      log.narrow(alpha, beta);
    }
    return log.leave(v);
  }

  /** Whether a node that returned v is worth at least v. At or below α it may be worth less. */
  static boolean isFloor(Tree.Node node, Fraction v, Fraction alpha) {
    return node.isLeaf() || v.isGreaterThan(alpha);
  }

  /** Whether a node that returned v is worth at most v. At or above β it may be worth more. */
  static boolean isCeiling(Tree.Node node, Fraction v, Fraction beta) {
    return node.isLeaf() || v.isLessThan(beta);
  }
}
