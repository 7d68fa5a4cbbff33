package plyground.exercise.internal.credit;

import java.util.List;
import java.util.stream.Stream;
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

  /** The same hint after some opening words. */
  public Hint after(String opening) {
    return new Hint(opening + text, mistake);
  }

  /** The verdict on an answer that has only this one item, which is wrong. */
  public Verdict wrong() {
    List<Item<?>> items = List.of(new Item<>("answer", Mark.WRONG, 1));
    return new Verdict(
        Verdict.Status.WRONG, 0, text, items, Stream.ofNullable(mistake).toList(), null);
  }
}
