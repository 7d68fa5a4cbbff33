package plyground.adversarial.internal.search;

import java.util.Collection;
import java.util.Collections;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;

/**
 * Writes out the UCB1 sums of one node's children, as on paper.
 *
 * @param parentVisits the visits of the node whose children they are
 */
public record Ucb1Working(Ucb1 rule, Player chooser, int parentVisits) {
  private static final int USUAL_DECIMALS = 2;
  private static final int MOST_DECIMALS = 12;
  private static final int LONGEST_TOTAL = 13;

  public double sum(Fraction total, int visits) {
    return rule.sum(total.doubleValue(), visits, StrictMath.log(parentVisits), chooser);
  }

  /** As in "3/4 + 1.41 × √(ln(7) / 4) ≈ 0.75 + 0.99 ≈ 1.74". */
  public String of(Fraction total, int visits, int decimals) {
    if (visits == 0) {
      return "not visited yet, so ∞";
    }
    return Text.format(
        "%s + %s × √(ln(%d) / %d) ≈ %s + %s ≈ %s",
        average(total, visits),
        Text.number(rule.exploration()),
        parentVisits,
        visits,
        rounded(rule.average(total.doubleValue(), visits, chooser), decimals),
        rounded(rule.bonus(StrictMath.log(parentVisits), visits), decimals),
        rounded(sum(total, visits), decimals));
  }

  private String average(Fraction total, int visits) {
    String exact = total.toString();
    String top = exact.length() > LONGEST_TOTAL ? Text.number(total.doubleValue()) : exact;
    String mean =
        (top.contains("/") ? "(" + Text.signed(top) + ")" : Text.signed(top)) + "/" + visits;
    if (rule.isScaled()) {
      String shift = (rule.least() < 0 ? " + " : " − ") + Text.number(Math.abs(rule.least()));
      mean =
          rule.least() == rule.most()
              ? "1/2"
              : "("
                  + mean
                  + (rule.least() == 0 ? "" : shift)
                  + ")/"
                  + Text.number(rule.most() - rule.least());
    }
    return chooser == Player.MAX ? mean : rule.hasShares() ? "1 − " + mean : "−(" + mean + ")";
  }

  /** Two decimals, or as many more as it takes to tell the largest sum from the others. */
  public static int decimalsFor(Collection<Double> sums) {
    double largest = Collections.max(sums);
    double next =
        sums.stream()
            .mapToDouble(sum -> sum)
            .filter(sum -> sum < largest - Ucb1.TIE)
            .max()
            .orElse(Double.NaN);
    int decimals = USUAL_DECIMALS;
    while (decimals < MOST_DECIMALS && rounded(largest, decimals).equals(rounded(next, decimals))) {
      decimals++;
    }
    return decimals;
  }

  public static String rounded(double number, int decimals) {
    return Double.isInfinite(number)
        ? "∞"
        : Text.signed(Text.format("%." + decimals + "f", number).replaceFirst("^-(?=[0.]*$)", ""));
  }
}
