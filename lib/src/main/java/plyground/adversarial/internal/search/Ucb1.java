package plyground.adversarial.internal.search;

import java.util.DoubleSummaryStatistics;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * The rule by which Monte Carlo tree search selects a child: its average, plus a bonus for having
 * been tried little. The rule needs averages from 0 to 1, so other utilities are scaled: the least
 * to 0 and the greatest to 1. Totals are MAX's, so MIN takes 1 minus the average.
 *
 * @param exploration the constant C, which weighs the bonus
 * @param least the least utility known
 * @param most the greatest utility known
 * @param isPlain whether averages are used as they are, whatever their range
 */
public record Ucb1(double exploration, double least, double most, boolean isPlain) {
  /** The constant that the theory suggests. */
  public static final double USUAL_EXPLORATION = Math.sqrt(2);

  /** Sums that differ by less than this differ only by rounding, and are tied. */
  public static final double TIE = 1e-11;

  private static final double GREATEST_EXPLORATION = 1000;

  /** The rule before any utility is known. */
  public static Ucb1 of(double exploration) {
    if (!(exploration >= 0 && exploration <= GREATEST_EXPLORATION)) {
      throw new BadInputException(
          "The exploration constant must be from 0 to 1,000, not "
              + Text.number(exploration)
              + ". The usual one is Math.sqrt(2).");
    }
    return new Ucb1(exploration, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, false);
  }

  /** The rule for a tree, whose utilities are all known from the start. */
  public static Ucb1 of(double exploration, Tree tree) {
    DoubleSummaryStatistics utilities =
        tree.leaves().stream()
            .mapToDouble(leaf -> leaf.utility().doubleValue())
            .summaryStatistics();
    return of(exploration).knowing(utilities.getMin()).knowing(utilities.getMax());
  }

  /** This rule, once a game has ended with this utility. */
  public Ucb1 knowing(double utility) {
    if (utility >= least && utility <= most) {
      return this;
    }
    if (Math.abs(utility) > ValueRange.LARGEST) {
      throw new BadInputException(
          "Monte Carlo tree search adds utilities up, so they must lie within ±1e100. Scale them down.");
    }
    return new Ucb1(exploration, Math.min(least, utility), Math.max(most, utility), isPlain);
  }

  /** This rule with no scaling. */
  public Ucb1 plain() {
    return new Ucb1(exploration, least, most, true);
  }

  /** Whether averages are scaled, because some utility lies outside 0 to 1. */
  public boolean isScaled() {
    return !isPlain && (least < 0 || most > 1);
  }

  /** Whether averages lie from 0 to 1. If not, MIN takes the negative average. */
  boolean hasShares() {
    return !isPlain || (least >= 0 && most <= 1);
  }

  /** How good a child has been for the player who chooses it. */
  public double average(double total, int visits, Player chooser) {
    double mean = total / visits;
    double forMax = !isScaled() ? mean : least == most ? 0.5 : (mean - least) / (most - least);
    return chooser == Player.MAX ? forMax : (hasShares() ? 1 : 0) - forMax;
  }

  /** The bonus C × √(ln N / n), for a child with n visits under a parent with N. */
  public double bonus(double logOfParentVisits, int visits) {
    return exploration * Math.sqrt(logOfParentVisits / visits);
  }

  /** The average plus the bonus. It is infinite for a child that was never visited. */
  public double sum(double total, int visits, double logOfParentVisits, Player chooser) {
    return visits == 0
        ? Double.POSITIVE_INFINITY
        : average(total, visits, chooser) + bonus(logOfParentVisits, visits);
  }
}
