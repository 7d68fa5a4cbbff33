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

  /** Every utility lies from least to most. So does each outcome that is not searched yet. */
  @Override
  Fraction chanceValue(Tree.Node node, Fraction alpha, Fraction beta) {
    log.enter(node);
    Fraction lo = least; // the node is worth from lo to hi
    Fraction hi = most;
    for (Tree.Node outcome : node.children()) {
      Fraction p = outcome.probability().orElseThrow();
      Fraction othersLo = lo.minus(p.times(least)); // the other outcomes' part of lo
      Fraction othersHi = hi.minus(p.times(most)); // and their part of hi
      // The outcome's own window: othersHi + p × a = α, and othersLo + p × b = β.
      Fraction a = alpha.minus(othersHi).dividedBy(p).max(least);
      Fraction b = beta.minus(othersLo).dividedBy(p).min(most);
      log.narrow(outcome, a, b);
      Range worth = search(outcome, new Range(a, b)); // exact inside the window, else a bound
      lo = othersLo.plus(p.times(worth.low()));
      hi = othersHi.plus(p.times(worth.high()));
      log.update(outcome, worth, new Range(lo, hi));
      if (hi.isAtMost(alpha)) {
        return log.cut(hi); // too low, even if the rest is as high as can be
      }
      if (lo.isAtLeast(beta)) {
        return log.cut(lo); // too high, even if the rest is as low as can be
      }
    }
    return log.leave(lo); // no cut, so every outcome was exact: lo equals hi
  }
}
