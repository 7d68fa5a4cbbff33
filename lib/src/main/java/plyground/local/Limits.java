package plyground.local;

import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** How long a search may go on. */
record Limits(int steps, long evaluations) {
  /** The most steps of a search that follows one state. */
  static final int MOST_STEPS = 1_000_000;

  /** The most rounds or generations; fewer, because the run keeps a state for each. */
  static final int MOST_ROUNDS = 100_000;

  private static final int UNSET = -1;
  static final Limits NONE = new Limits(UNSET, Long.MAX_VALUE);

  Limits withSteps(int count, int most) {
    return new Limits(Require.between("The number of steps", count, 0, most), evaluations);
  }

  Limits withBudget(long count) {
    if (count < 1) {
      throw new BadInputException("A budget must be at least 1 evaluation, not " + count + ".");
    }
    return new Limits(steps, count);
  }

  /** With no limit on steps given, a budget alone decides; with neither, the usual steps do. */
  Limits orElse(int usualSteps, int mostSteps) {
    return steps == UNSET ? new Limits(hasBudget() ? mostSteps : usualSteps, evaluations) : this;
  }

  /** Refuses a budget too small to evaluate the states that a search starts with. */
  void requireRoomFor(int states) {
    if (evaluations < states) {
      throw new BadInputException(
          Text.format(
              "A budget of %s does not cover the %,d states that this search starts with."
                  + " Raise the budget, or start with fewer.",
              Text.count(evaluations, "evaluation"), states));
    }
  }

  boolean hasBudget() {
    return evaluations != Long.MAX_VALUE;
  }

  /** The limits that were set, to follow a search's other settings. */
  @Override
  public String toString() {
    return (steps == UNSET ? "" : ", at most " + Text.count(steps, "step"))
        + (hasBudget() ? ", at most " + Text.count(evaluations, "evaluation") : "");
  }
}
