package plyground.adversarial;

import plyground.adversarial.ChanceSum.Range;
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

  /** Searches a node with a window, and gives the range in which that proves its value to lie. */
  Range search(Tree.Node node, Range window) {
    return proved(node, value(node, window.low(), window.high()), window);
  }

  /** Inside its window, v is exact. At or below α it is a ceiling, and at or above β a floor. */
  Range proved(Tree.Node node, Fraction v, Range window) {
    boolean isFloor = node.isLeaf() || v.isGreaterThan(window.low());
    boolean isCeiling = node.isLeaf() || v.isLessThan(window.high());
    return new Range(isFloor ? v : least, isCeiling ? v : most);
  }
}
