package plyground.adversarial.internal.search;

import java.util.List;
import plyground.game.Position;

/**
 * Expectiminimax with alpha-beta pruning on positions: Ballard's Star1. The players' nodes are
 * alpha-beta's. A chance node gives each outcome a window of its own, outside which the average
 * leaves the node's window whatever the other outcomes turn out to be.
 *
 * <p>Follows Ballard, "The *-minimax search procedure for trees containing chance nodes",
 * <i>Artificial Intelligence</i> 21 (1983). With depth d, b choices at each move and n outcomes
 * after it, it takes O((bn)^d) time at worst, and O((b + n)d) memory.
 */
public class Star1Search<P extends Position<P, M>, M> extends ChanceSearch<P, M> {
  /** The α and β with which one outcome is searched. */
  record Window(double a, double b) {}

  Star1Search(Horizon<?> horizon, ValueRange range) {
    super(horizon, range);
  }

  public static <P extends Position<P, M>, M> SearchResult decide(
      Position<P, M> root, Horizon<?> horizon, ValueRange range) {
    return new Star1Search<P, M>(horizon, range).search(root);
  }

  final SearchResult search(Position<P, M> root) {
    return result(fromRoot(() -> value(Node.root(root), range.least(), range.most())));
  }

  /** The node's value if that lies inside the window, and otherwise a bound on the same side. */
  final Best<M> value(Node<P, M> node, double alpha, double beta) {
    visit(node);
    if (isLeaf(node)) {
      return new Best<>(leafValue(node), null);
    }
    return switch (player(node)) {
      case MAX -> maxValue(bestFirst(node), alpha, beta);
      case MIN -> minValue(bestFirst(node), alpha, beta);
      case CHANCE -> new Best<>(chanceValue(outcomes(node), alpha, beta), null);
    };
  }

  final Best<M> maxValue(List<Node<P, M>> children, double alpha, double beta) {
    Best<M> best = new Best<>(Double.NEGATIVE_INFINITY, null);
    for (Node<P, M> child : children) {
      double v = value(child, alpha, beta).value();
      if (v > best.value()) {
        best = new Best<>(v, child.move());
      }
      if (v >= beta || v >= range.most()) {
        return best;
      }
      alpha = Math.max(alpha, v);
    }
    return best;
  }

  final Best<M> minValue(List<Node<P, M>> children, double alpha, double beta) {
    Best<M> best = new Best<>(Double.POSITIVE_INFINITY, null);
    for (Node<P, M> child : children) {
      double v = value(child, alpha, beta).value();
      if (v < best.value()) {
        best = new Best<>(v, child.move());
      }
      if (v <= alpha || v <= range.least()) {
        return best;
      }
      beta = Math.min(beta, v);
    }
    return best;
  }

  /** The average of the outcomes. One that is not searched yet may be worth any utility. */
  double chanceValue(List<Node<P, M>> outcomes, double alpha, double beta) {
    var known = new ChanceBounds(outcomes, range.least(), range.most());
    for (int i = 0; i < outcomes.size(); i++) {
      Window window = windowFor(i, known, alpha, beta);
      double v = value(outcomes.get(i), window.a, window.b).value();
      if (v <= window.a) {
        return alpha; // too low, even if every later outcome is the greatest utility
      }
      if (v >= window.b) {
        return beta; // too high, even if every later outcome is the least utility
      }
      known.learn(i, v, window.a, window.b); // its low and its high are now both v
    }
    return known.least(); // every outcome is known, so this is the exact average
  }

  /**
   * If outcome i is worth a, and all the others their highs, the average is just α. If it is worth
   * b, and all the others their lows, the average is just β.
   */
  static Window windowFor(int i, ChanceBounds known, double alpha, double beta) {
    double missingToAlpha = 0; // what the others lack, and outcome i must make up
    double missingToBeta = 0;
    for (int other = 0; other < known.weights.length; other++) {
      if (other != i) {
        missingToAlpha += known.weights[other] * (alpha - known.highs[other]);
        missingToBeta += known.weights[other] * (beta - known.lows[other]);
      }
    }
    double a = alpha + missingToAlpha / known.weights[i];
    double b = beta + missingToBeta / known.weights[i];
    return new Window(a, Math.max(b, Math.nextUp(a))); // rounding must not close the window
  }
}
