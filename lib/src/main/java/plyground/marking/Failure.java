package plyground.marking;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.credit.Verdict;

/**
 * Why a snippet did not run to its end.
 *
 * @param discreet the message for a hidden test. It quotes no source, and no text of a student's
 * @param missing the names that the snippet needed, and that nothing declared
 * @param verdict the verdict, if a check failed
 */
record Failure(
    Kind kind, String message, String discreet, Set<String> missing, @Nullable Verdict verdict) {
  enum Kind {
    NOT_COMPILED,
    ERROR,
    NOT_ALLOWED,
    TIMED_OUT,
    NOT_ANSWERED
  }

  /** A failure whose message may be shown anywhere. */
  static Failure of(Kind kind, String message) {
    return new Failure(kind, message, message, Set.of(), null);
  }

  Failure forWantOf(Set<String> names) {
    return new Failure(kind, message, discreet, names, verdict);
  }

  Verdict asVerdict(boolean isHidden) {
    Verdict.Status status =
        switch (kind) {
          case NOT_COMPILED, ERROR -> Verdict.Status.WRONG;
          case NOT_ALLOWED -> Verdict.Status.NOT_ALLOWED;
          case TIMED_OUT -> Verdict.Status.TIMED_OUT;
          case NOT_ANSWERED -> Verdict.Status.BLANK;
        };
    return verdict != null ? verdict : Verdict.nothing(status, isHidden ? discreet : message);
  }
}
