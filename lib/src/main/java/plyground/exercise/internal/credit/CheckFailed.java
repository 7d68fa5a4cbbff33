package plyground.exercise.internal.credit;

import plyground.core.internal.Traces;

/** How a cell ends unless its check passes. The stack trace holds only the student's own lines. */
public final class CheckFailed extends AssertionError {
  private static final long serialVersionUID = 1L;

  private final transient Verdict verdict;

  public CheckFailed(Verdict verdict) {
    super(verdict.message() + (verdict.earned() > 0 ? "\n" + verdict.headline() : ""));
    this.verdict = verdict;
    Traces.keepCallersOnly(this);
  }

  public Verdict verdict() {
    return verdict;
  }
}
