package plyground.adversarial;

import java.util.HashMap;
import java.util.Map;
import plyground.adversarial.Terms.Range;
import plyground.core.Fraction;
import plyground.game.Tree;

/** Bounds on each outcome of a chance node, and their weighted sums, lo and hi. */
final class OutcomeBounds {
  private final Range unseen;
  private final Map<Tree.Node, Range> outcomes = new HashMap<>();
  private Fraction lo;
  private Fraction hi;

  OutcomeBounds(Fraction least, Fraction most) {
    unseen = new Range(least, most);
    lo = least;
    hi = most;
  }

  Fraction lo() {
    return lo;
  }

  Fraction hi() {
    return hi;
  }

  Range total() {
    return new Range(lo, hi);
  }

  Range of(Tree.Node outcome) {
    return outcomes.getOrDefault(outcome, unseen);
  }

  Fraction valueThatLowersHiTo(Fraction alpha, Tree.Node outcome) {
    return of(outcome).high().minus(hi.minus(alpha).dividedBy(p(outcome)));
  }

  Fraction valueThatRaisesLoTo(Fraction beta, Tree.Node outcome) {
    return of(outcome).low().plus(beta.minus(lo).dividedBy(p(outcome)));
  }

  /** Takes in that an outcome is worth from {@code floor} to {@code ceiling}. */
  void tighten(Tree.Node outcome, Fraction floor, Fraction ceiling) {
    Range old = of(outcome);
    Range now = new Range(old.low().max(floor), old.high().min(ceiling));
    outcomes.put(outcome, now);
    lo = lo.plus(p(outcome).times(now.low().minus(old.low())));
    hi = hi.minus(p(outcome).times(old.high().minus(now.high())));
  }

  private static Fraction p(Tree.Node outcome) {
    return outcome.probability().orElseThrow();
  }
}
