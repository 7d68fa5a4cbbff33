package plyground.core;

import plyground.core.internal.Traces;

/**
 * The library cannot work with what it was given. The message names the cause and the way out, and
 * the stack trace holds only the caller's own code.
 */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** A refusal whose message is written for a student. */
  public BadInputException(String message) {
    super(message);
    Traces.keepCallersOnly(this);
  }
}
