package plyground.adversarial;

import plyground.adversarial.ChanceSum.Range;
import plyground.core.Fraction;
import plyground.game.Tree;

/**
 * Ballard's Star1: alpha-beta that also prunes at chance nodes. If every utility lies between two
 * bounds, so does every unseen outcome, and a few outcomes can put the whole sum outside α and β.
 *
 * <p>Follows Ballard, "The *-minimax search procedure for trees containing chance nodes",
 * <i>Artificial Intelligence</i> 21 (1983). At worst it takes expectiminimax's time, O((bn)^m) for
 * m moves with b choices and n outcomes each. The search itself keeps one line of play; the
 * recorded steps take memory for each node visited.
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
    OutcomeBounds sum = enter(node); // the weighted sum lies from sum.lo() to sum.hi()
    for (Tree.Node outcome : node.children()) {
      Range window = sum.windowFor(outcome, alpha, beta);
      sum.tighten(outcome, search(outcome, window));
      if (sum.hi().isAtMost(alpha)) {
        return log.cut(sum.hi()); // too low, even if the rest is as high as can be
      }
      if (sum.lo().isAtLeast(beta)) {
        return log.cut(sum.lo()); // too high, even if the rest is as low as can be
      }
    }
    return log.leave(sum.lo()); // lo equals hi by now
  }
}
