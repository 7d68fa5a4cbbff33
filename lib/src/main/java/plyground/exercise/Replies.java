package plyground.exercise;

import java.util.function.Supplier;
import plyground.core.internal.Listener;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;

/** Where a pure check meets the student. Every public check ends here. */
final class Replies {
  private Replies() {}

  /** Returns a right verdict, for the cell to show. Any other is shown now, and fails the cell. */
  static View to(Supplier<Verdict> check) {
    Verdict verdict = Verdict.of(check);
    if (verdict.isRight()) {
      return verdict;
    }
    Listener.current().show(verdict);
    throw new CheckFailed(verdict);
  }
}
