package plyground.exercise.internal.answer;

import plyground.core.internal.Text;

/**
 * A piece of an answer that cannot be read.
 *
 * @param advice how to write it instead
 */
public record Fault(Span place, String advice) {
  /** What the student is told. It ends in their line, with a caret under the piece. */
  public String message() {
    String piece = place.isEmpty() ? "this" : Text.quote(place.toString().replace('\n', ' '));
    return "Cannot read " + piece + ". " + advice + "\n" + place.pointer();
  }
}
