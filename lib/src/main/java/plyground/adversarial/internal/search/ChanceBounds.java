package plyground.adversarial.internal.search;

import java.util.Arrays;
import java.util.List;
import plyground.adversarial.internal.search.ChanceSearch.Node;

/** What a search knows so far of a chance node's value: a low and a high for each outcome. */
final class ChanceBounds {
  final double[] weights;
  final double[] lows;
  final double[] highs;
  private double total;

  /** At first, every outcome has this low and this high. */
  ChanceBounds(List<? extends Node<?, ?>> outcomes, double low, double high) {
    weights = new double[outcomes.size()];
    lows = new double[weights.length];
    highs = new double[weights.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (double) outcomes.get(i).weight();
      total += weights[i];
    }
    Arrays.fill(lows, low);
    Arrays.fill(highs, high);
  }

  /** Takes in what a search with this window returned: a bound, or inside it the exact value. */
  void learn(int outcome, double v, double alpha, double beta) {
    double known = Math.max(lows[outcome], Math.min(highs[outcome], v));
    if (v > alpha) {
      lows[outcome] = known;
    }
    if (v < beta) {
      highs[outcome] = known;
    }
  }

  boolean isExact(int outcome) {
    return lows[outcome] == highs[outcome];
  }

  /** The node is worth at least this, and exactly this once every outcome is exact. */
  double least() {
    return mean(lows);
  }

  /** The node is worth at most this. */
  double most() {
    return mean(highs);
  }

  /** Kept between the least and the greatest value, so that equal values have just that mean. */
  private double mean(double[] values) {
    double sum = 0;
    double least = values[0];
    double greatest = values[0];
    for (int i = 0; i < values.length; i++) {
      sum += weights[i] * values[i];
      least = Math.min(least, values[i]);
      greatest = Math.max(greatest, values[i]);
    }
    return Math.max(least, Math.min(greatest, sum / total));
  }
}
