package plyground.exercise.internal;

import plyground.core.internal.Listener;
import plyground.core.internal.Traces;
import plyground.view.View;

/** How every check ends: it returns a pass, or throws a failure. */
public final class Verdict {
  /** The handout and the grader recognise an unanswered check by these words. */
  public static final String NOT_ANSWERED = "not answered yet";

  private Verdict() {}

  /** The confirmation that a cell shows, after the word "Correct." */
  public static View pass(String sentence) {
    return View.text(("✓ Correct. " + sentence).strip());
  }

  /** A failure to throw, whose stack trace holds only the student's own lines. */
  public static AssertionError fail(String message) {
    return Traces.keepCallersOnly(new AssertionError(message));
  }

  /** Shows a picture, or any result that draws itself, and gives the failure to throw. */
  public static AssertionError fail(String message, Object picture) {
    Listener.current().show(picture);
    return fail(message);
  }

  /** The failure of a check whose answer is still blank. */
  public static AssertionError notAnswered() {
    return fail("This is " + NOT_ANSWERED + ". Fill in the answer cell, and run it first.");
  }
}
