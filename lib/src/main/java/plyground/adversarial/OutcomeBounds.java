package plyground.adversarial;

import java.util.HashMap;
import java.util.Map;
import plyground.adversarial.ChanceSum.Range;
import plyground.core.Fraction;
import plyground.game.Tree;

/**
 * Bounds on each outcome of a chance node, and their weighted sums, lo and hi. Star2 comes to an
 * outcome twice, so it must remember them. The formulas are otherwise those of {@link Star1}.
 */
final class OutcomeBounds {
  private final Recorder log;
  private final Range unseen;
  private final Map<Tree.Node, Range> outcomes = new HashMap<>();
  private Fraction lo;
  private Fraction hi;

  /** At first, each outcome may be worth anything from {@code least} to {@code most}. */
  OutcomeBounds(Recorder log, Fraction least, Fraction most) {
    this.log = log;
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

  /** An outcome's own α and β: the values at which it would lower hi to α, or raise lo to β. */
  Range windowFor(Tree.Node outcome, Fraction alpha, Fraction beta) {
    Fraction a = of(outcome).high().minus(hi.minus(alpha).dividedBy(p(outcome)));
    Fraction b = of(outcome).low().plus(beta.minus(lo).dividedBy(p(outcome)));
    Range window = new Range(a.max(unseen.low()), b.min(unseen.high()));
    log.narrow(outcome, window.low(), window.high());
    return window;
  }

  /** Takes in that an outcome's value lies in a range. */
  void tighten(Tree.Node outcome, Range worth) {
    Range old = of(outcome);
    Range now = new Range(old.low().max(worth.low()), old.high().min(worth.high()));
    outcomes.put(outcome, now);
    lo = lo.plus(p(outcome).times(now.low().minus(old.low())));
    hi = hi.minus(p(outcome).times(old.high().minus(now.high())));
    log.update(outcome, now, new Range(lo, hi));
  }

  private Range of(Tree.Node outcome) {
    return outcomes.getOrDefault(outcome, unseen);
  }

  private static Fraction p(Tree.Node outcome) {
    return outcome.probability().orElseThrow();
  }
}
