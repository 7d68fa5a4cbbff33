package plyground.exercise;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import plyground.core.internal.Listener;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;

/** Where a pure check meets the student. Every public check ends here. */
final class Replies {
  private Replies() {}

  /** Returns a right verdict, for the cell to show. Any other is shown now, and fails the cell. */
  static View to(Supplier<? extends View> check) {
    View old;
    try {
      old = plyground.exercise.internal.Verdict.of(check::get);
    } catch (Refusal refused) {
      old =
          Verdict.of(
              () -> {
                throw refused;
              });
    }
    if (old instanceof plyground.exercise.internal.Verdict o) {
      old =
          o.picture() instanceof Verdict v
              ? v
              : new Verdict(
                  Verdict.Status.valueOf(o.status().name()),
                  o.earned(),
                  o.message(),
                  List.of(),
                  Stream.ofNullable(o.mistake()).toList(),
                  o.picture());
    }
    Verdict verdict = (Verdict) old;
    if (verdict.isRight()) {
      return verdict;
    }
    Listener.current().show(verdict);
    throw new CheckFailed(verdict);
  }
}
