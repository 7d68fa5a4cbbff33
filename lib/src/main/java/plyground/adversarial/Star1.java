package plyground.adversarial;

import plyground.core.Fraction;
import plyground.game.Tree;

/**
 * Ballard's Star1: alpha-beta that also prunes at chance nodes. If every utility lies between two
 * bounds, so does every unseen outcome, and a few outcomes can put the whole sum outside α and β.
 */
public final class Star1 extends StarSearch {
  private Star1(Tree tree, Fraction least, Fraction most) {
    super(Pseudocode.STAR1, tree, least, most);
  }

  /** Searches any tree whose utilities all lie from {@code least} to {@code most}. */
  public static Derivation solve(Tree tree, double least, double most) {
    return solve(tree, Fraction.of(least), Fraction.of(most));
  }

  /** Searches any tree whose utilities all lie from {@code least} to {@code most}. */
  public static Derivation solve(Tree tree, Fraction least, Fraction most) {
    return new Star1(tree, least, most).search();
  }

  @Override
  Fraction chanceValue(Tree.Node node, Fraction alpha, Fraction beta) {
    log.enter(node);
    // The sum lies from lo to hi: every unseen outcome at its lowest, or at its highest.
    OutcomeBounds sum = new OutcomeBounds(least, most);
    for (Tree.Node child : node.children()) {
      Fraction a = sum.valueThatLowersHiTo(alpha, child).max(least);
      Fraction b = sum.valueThatRaisesLoTo(beta, child).min(most);
      log.narrow(child, a, b);
      Fraction v = value(child, a, b);
      sum.tighten(child, isFloor(child, v, a) ? v : least, isCeiling(child, v, b) ? v : most);
      log.update(child, sum.of(child), sum.total());
      if (sum.hi().isAtMost(alpha)) {
        return log.cut(sum.hi());
      }
      if (sum.lo().isAtLeast(beta)) {
        return log.cut(sum.lo());
      }
    }
    return log.leave(sum.lo());
  }
}
