package plyground.exercise.internal.credit;

/** What one item of an answer comes to. */
public enum Mark {
  RIGHT(1),
  /** It follows rightly from an earlier slip, which has been paid for. */
  CARRIED(1),
  /** The right thing with one wrong detail, such as a cut with a wrong inequality. */
  HALF(0.5),
  WRONG(0),
  MISSING(0),
  /** It was not asked for. It takes the place of a missing item, or else cancels a right one. */
  EXTRA(0);

  private final double credit;

  Mark(double credit) {
    this.credit = credit;
  }

  /** The share of its worth that an item keeps. */
  public double credit() {
    return credit;
  }

  public boolean isSlip() {
    return credit < 1;
  }
}
