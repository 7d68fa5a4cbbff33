package plyground.view.internal;

import java.util.List;
import java.util.function.IntFunction;
import plyground.view.internal.scene.Scene;

/**
 * What a stepper plays: one frame for each recorded step. Only the shapes that differ between
 * frames are sent to the browser, so keep whatever does not change in the same place. A picture
 * that is too large is cut in two at a gap of 12 pixels or more. Each part then follows what is
 * filled with {@code Ink.HIGHLIGHT}, or else what has changed.
 *
 * @param code lines of pseudocode, or none
 * @param length the number of frames, at least 1
 * @param frames draws frame 0 to {@code length - 1}, in any order
 */
public record Animation(List<String> code, int length, IntFunction<Frame> frames) {
  /** With no pseudocode. */
  public Animation(int length, IntFunction<Frame> frames) {
    this(List.of(), length, frames);
  }

  /**
   * One step.
   *
   * @param reason one sentence that says what happens and why
   * @param line the index of the line of pseudocode to highlight, or -1
   */
  public record Frame(Scene scene, String reason, int line) {
    /** With no line highlighted. */
    public Frame(Scene scene, String reason) {
      this(scene, reason, -1);
    }
  }
}
