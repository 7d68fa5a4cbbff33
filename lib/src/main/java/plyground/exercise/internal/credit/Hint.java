package plyground.exercise.internal.credit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a student is told about the first slip in an answer. Every sentence must be true of that
 * answer.
 *
 * @param mistake the name of the cause, if the answer proves one
 */
public record Hint(String text, @Nullable String mistake) {
  /** A hint that says where the slip is, and names no cause. */
  public Hint(String text) {
    this(text, null);
  }

  /** The hint of a known mistake or, if there is none, some advice that names no cause. */
  public static Hint of(Optional<? extends Catalogue.Known<?>> cause, String advice) {
    return cause
        .map(known -> new Hint(known.mistake().hint(), known.mistake().name()))
        .orElse(new Hint(advice));
  }

  /** The same hint after some opening words. */
  public Hint after(String opening) {
    return new Hint(opening + text, mistake);
  }

  /** The verdict on an answer that has only this one item, which is wrong. */
  public Verdict wrong() {
    return new MarkSheet<String>("answer").add("answer", Mark.WRONG, () -> this).verdict("");
  }
}
