package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.List;
import plyground.game.Player;
import plyground.game.Position;

/**
 * Ballard's Star2 on positions: Star1, after a probe of one move in each outcome. Any one move is a
 * low for MAX and a high for MIN, which may cut at once and otherwise narrows Star1's windows.
 *
 * <p>Follows Ballard, "The *-minimax search procedure for trees containing chance nodes",
 * <i>Artificial Intelligence</i> 21 (1983). With depth d, b choices at each move and n outcomes
 * after it, it takes O((bn)^d) time at worst, and O(bnd) memory.
 */
public final class Star2Search<P extends Position<P, M>, M> extends Star1Search<P, M> {
  /** What an outcome's first move gave, and the moves that are left. */
  private record Probe<P extends Position<P, M>, M>(double value, List<Node<P, M>> rest) {}

  private Star2Search(Horizon<?> horizon, ValueRange range) {
    super(horizon, range);
  }

  public static <P extends Position<P, M>, M> SearchResult decide(
      Position<P, M> root, Horizon<?> horizon, ValueRange range) {
    return new Star2Search<P, M>(horizon, range).search(root);
  }

  @Override
  double chanceValue(List<Node<P, M>> outcomes, double alpha, double beta) {
    if (outcomes.stream().anyMatch(node -> isLeaf(node) || player(node) == Player.CHANCE)) {
      return super.chanceValue(outcomes, alpha, beta); // not all have a move to probe
    }
    var known = new ChanceBounds(outcomes, range.least(), range.most());
    List<Probe<P, M>> probes = new ArrayList<>();
    for (int i = 0; i < outcomes.size(); i++) {
      Window window = windowFor(i, known, alpha, beta);
      probes.add(probe(outcomes.get(i), window.a(), window.b()));
      double v = probes.get(i).value;
      if (player(outcomes.get(i)) == Player.MAX) {
        if (v >= window.b()) {
          return beta;
        }
        known.learn(i, v, window.a(), Double.NEGATIVE_INFINITY); // at best a low
      } else {
        if (v <= window.a()) {
          return alpha;
        }
        known.learn(i, v, Double.POSITIVE_INFINITY, window.b()); // at best a high
      }
    }
    for (int i = 0; i < outcomes.size(); i++) {
      Window window = windowFor(i, known, alpha, beta);
      double v = finish(player(outcomes.get(i)), probes.get(i), window.a(), window.b());
      if (v <= window.a()) {
        return alpha;
      }
      if (v >= window.b()) {
        return beta;
      }
      known.learn(i, v, window.a(), window.b());
    }
    return known.least();
  }

  private Probe<P, M> probe(Node<P, M> outcome, double alpha, double beta) {
    visit(outcome);
    List<Node<P, M>> children = bestFirst(outcome);
    return new Probe<>(
        value(children.get(0), alpha, beta).value(), children.subList(1, children.size()));
  }

  /** Goes on where the probe stopped. Windows only narrow, so its move needs no second search. */
  private double finish(Player player, Probe<P, M> probe, double alpha, double beta) {
    double first = probe.value;
    if (player == Player.MAX) {
      return first >= Math.min(beta, range.most())
          ? first
          : Math.max(first, maxValue(probe.rest, Math.max(alpha, first), beta).value());
    }
    return first <= Math.max(alpha, range.least())
        ? first
        : Math.min(first, minValue(probe.rest, alpha, Math.min(beta, first)).value());
  }
}
