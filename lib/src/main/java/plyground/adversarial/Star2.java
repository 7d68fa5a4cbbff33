package plyground.adversarial;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.adversarial.ChanceSum.Range;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * Ballard's Star2: Star1 that first probes every outcome. One move of MAX is a lower bound on its
 * node and one move of MIN an upper bound, and these cheap bounds may already be enough to cut.
 * Probing pays when the best moves come first; otherwise it can visit more than Star1.
 *
 * <p>Follows Ballard, "The *-minimax search procedure for trees containing chance nodes",
 * <i>Artificial Intelligence</i> 21 (1983). No leaf is read twice, so at worst it takes
 * expectiminimax's time, O((bn)^m) for m moves with b choices and n outcomes each. It keeps the
 * result of each probe, and the recorded steps take memory for each node visited.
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
    var sum = new OutcomeBounds(log, least, most); // the node is worth from sum.lo() to sum.hi()
    for (Tree.Node outcome : toProbe(node)) { // first, only one move of each outcome
      sum.tighten(outcome, probe(outcome, sum.windowFor(outcome, alpha, beta)));
      if (sum.hi().isAtMost(alpha)) {
        return log.cut(sum.hi());
      }
      if (sum.lo().isAtLeast(beta)) {
        return log.cut(sum.lo());
      }
    }
    for (Tree.Node outcome : toSearch(node)) { // then all the rest, as Star1 does
      sum.tighten(outcome, search(outcome, sum.windowFor(outcome, alpha, beta)));
      if (sum.hi().isAtMost(alpha)) {
        return log.cut(sum.hi());
      }
      if (sum.lo().isAtLeast(beta)) {
        return log.cut(sum.lo());
      }
    }
    return log.leave(sum.lo()); // lo equals hi by now
  }

  /** What an outcome's first move proves: MAX gets at least that, and MIN allows at most that. */
  private Range probe(Tree.Node outcome, Range window) {
    if (outcome.isLeaf()) {
      return search(outcome, window);
    }
    log.enterToProbe(outcome);
    Tree.Node first = outcome.children().get(0);
    Fraction v = log.leave(value(first, window.low(), window.high()));
    probed.put(first, v);
    Range worth = proved(first, v, window);
    if (outcome.children().size() == 1) {
      return worth; // the move is forced
    }
    return outcome.player() == Player.MAX
        ? new Range(worth.low(), most)
        : new Range(least, worth.high());
  }

  /** Starts the first pass. It leaves out chance, which has no move to probe. */
  private List<Tree.Node> toProbe(Tree.Node node) {
    log.probing(true);
    return node.children().stream().filter(n -> n.isLeaf() || n.player() != Player.CHANCE).toList();
  }

  /** Starts the second pass. It leaves out the leaves, which the first has read. */
  private List<Tree.Node> toSearch(Tree.Node node) {
    log.probing(false);
    return node.children().stream().filter(n -> !n.isLeaf()).toList();
  }
}
