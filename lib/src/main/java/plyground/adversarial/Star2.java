package plyground.adversarial;

import java.util.HashMap;
import java.util.Map;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Ballard's Star2: Star1 that first probes every outcome. One move of MAX is a lower bound on its
 * node and one move of MIN an upper bound, and these cheap bounds may already be enough to cut.
 * Probing pays when the best moves come first; otherwise it can visit more than Star1.
 */
public final class Star2 extends StarSearch {
  /** What each probed move returned. Its window only narrows afterwards, so the answer holds. */
  private final Map<Tree.Node, Fraction> probed = new HashMap<>();

  private Star2(Tree tree, Fraction least, Fraction most) {
    super(Pseudocode.STAR2, tree, least, most);
  }

  /** Searches any tree whose utilities all lie from {@code least} to {@code most}. */
  public static Derivation solve(Tree tree, double least, double most) {
    return solve(tree, Fraction.of(least), Fraction.of(most));
  }

  /** Searches any tree whose utilities all lie from {@code least} to {@code most}. */
  public static Derivation solve(Tree tree, Fraction least, Fraction most) {
    return new Star2(tree, least, most).search();
  }

  @Override
  Fraction value(Tree.Node node, Fraction alpha, Fraction beta) {
    Fraction known = probed.get(node);
    return known != null ? known : super.value(node, alpha, beta);
  }

  @Override
  Fraction chanceValue(Tree.Node node, Fraction alpha, Fraction beta) {
    log.enter(node);
    OutcomeBounds sum = new OutcomeBounds(least, most);
    for (boolean probing : new boolean[] {true, false}) {
      log.probing(probing);
      for (Tree.Node child : node.children()) {
        if (probing ? !canProbe(child) : child.isLeaf()) {
          continue; // chance has no move to probe, and a probe has read all there is of a leaf
        }
        Fraction a = sum.valueThatLowersHiTo(alpha, child).max(least);
        Fraction b = sum.valueThatRaisesLoTo(beta, child).min(most);
        log.narrow(child, a, b);
        if (probing && !child.isLeaf()) {
          probe(child, a, b, sum);
        } else {
          search(child, a, b, sum);
        }
        log.update(child, sum.of(child), sum.total());
        if (sum.hi().isAtMost(alpha)) {
          return log.cut(sum.hi());
        }
        if (sum.lo().isAtLeast(beta)) {
          return log.cut(sum.lo());
        }
      }
    }
    return log.leave(sum.lo());
  }

  private void search(Tree.Node node, Fraction a, Fraction b, OutcomeBounds sum) {
    Fraction v = value(node, a, b);
    sum.tighten(node, isFloor(node, v, a) ? v : least, isCeiling(node, v, b) ? v : most);
  }

  private void probe(Tree.Node node, Fraction a, Fraction b, OutcomeBounds sum) {
    log.enterToProbe(node);
    Tree.Node first = node.children().get(0);
    Fraction v = log.leave(value(first, a, b));
    probed.put(first, v);
    boolean forced = node.children().size() == 1;
    if ((forced || node.player() == Player.MAX) && isFloor(first, v, a)) {
      sum.tighten(node, v, most);
    }
    if ((forced || node.player() == Player.MIN) && isCeiling(first, v, b)) {
      sum.tighten(node, least, v);
    }
  }

  private static boolean canProbe(Tree.Node node) {
    return node.isLeaf() || node.player() != Player.CHANCE;
  }
}
