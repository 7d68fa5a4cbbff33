package plyground.exercise.internal.credit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Refusal;
import plyground.view.View;

/**
 * What a check makes of an answer. It is only data: the public entry of a check shows it.
 *
 * @param earned the share of the points, from 0 to 1. Only a right answer earns 1
 * @param message what the student is told, under the headline
 * @param items the lines of the {@link MarkSheet}
 * @param mistakes the names of the mistakes that the answer is proved to hold
 * @param picture the student's answer, or the case that it fails
 */
public record Verdict(
    Status status,
    double earned,
    String message,
    List<Item<?>> items,
    List<String> mistakes,
    @Nullable View picture)
    implements View {
  /** The type under which a cell's output holds the {@link #data}. */
  public static final String MIME_TYPE = "application/vnd.plyground.verdict+json";

  /** How a check came out. */
  public enum Status {
    RIGHT,
    WRONG,
    BLANK,
    /** Some of the answer, or all of it, cannot be read. The rest earns its share. */
    UNREADABLE,
    /** The student's code did not return. */
    TIMED_OUT,
    /** The student's code made a call that marking refuses. */
    NOT_ALLOWED
  }

  public Verdict {
    if (!(status == Status.RIGHT ? earned == 1 : earned >= 0 && earned < 1)) {
      throw new IllegalArgumentException("A " + status + " answer cannot earn " + earned + ".");
    }
  }

  /** The verdict of a check, which may end early at an answer that the reader refuses. */
  public static Verdict of(Supplier<Verdict> check) {
    try {
      return check.get();
    } catch (Refusal refused) {
      return refused.isBlank()
          ? blank()
          : nothing(Status.UNREADABLE, String.valueOf(refused.getMessage()));
    }
  }

  public static Verdict right(String message) {
    return new Verdict(Status.RIGHT, 1, message, List.of(), List.of(), null);
  }

  /** A verdict that earns no points, and has no items. */
  public static Verdict nothing(Status status, String message) {
    return new Verdict(status, 0, message, List.of(), List.of(), null);
  }

  public static Verdict blank() {
    return nothing(
        Status.BLANK, "This is not answered yet. Fill in the answer cell, and run it first.");
  }

  /** This verdict with a picture, or with any result that draws itself. */
  public Verdict showing(Object result) {
    return new Verdict(status, earned, message, items, mistakes, View.of(result));
  }

  public Verdict saying(String other) {
    return new Verdict(status, earned, other, items, mistakes, picture);
  }

  /** This verdict, on an answer that was judged on the student's own earlier answer. */
  public Verdict carried() {
    return saying(
        isRight()
            ? "This follows from your earlier answer. The slip there costs nothing more here."
            : message + "\nThis is judged on your earlier answer, which has a slip.");
  }

  /** The verdict that earns more. A tie goes to this one, unless only the other could be read. */
  public Verdict orBetter(Verdict other) {
    boolean isClearer = status == Status.UNREADABLE && other.status == Status.WRONG;
    return other.earned > earned || (other.earned == earned && isClearer) ? other : this;
  }

  public boolean isRight() {
    return status == Status.RIGHT;
  }

  /** Whether later parts are judged on this answer too. It must earn at least half. */
  public boolean isWorthFollowing() {
    return earned >= Mark.HALF.credit();
  }

  /** The name of the first mistake that is proved, if any is. */
  public @Nullable String mistake() {
    return mistakes.isEmpty() ? null : mistakes.get(0);
  }

  /** The first words that the student reads, which say what was earned. */
  public String headline() {
    // Rounding never makes a part look like none or all.
    long percent = Math.max(1, Math.min(99, Math.round(100 * earned)));
    return switch (status) {
      case RIGHT -> "✓ Correct.";
      case BLANK -> "No answer.";
      default ->
          earned == 0
              ? "✗ Not right yet. This earns no points."
              : "✗ Partly right. This earns " + percent + "% of the points.";
    };
  }

  /** What other programs read, as JSON. It counts the items, and so gives none of them away. */
  public Map<String, @Nullable Object> data() {
    Map<String, Integer> counts = new TreeMap<>();
    items.forEach(item -> counts.merge(Text.words(item.mark().name()), 1, Integer::sum));
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("earned", earned);
    data.put("status", Text.words(status.name()));
    data.put("message", message);
    data.put("mistake", mistake());
    data.put("items", counts);
    return data;
  }

  @Override
  public String html() {
    String bar = isRight() ? "#1a9e77" : status == Status.BLANK ? "#8a929e" : "#e0475c";
    List<String> lines = new ArrayList<>(message.lines().toList());
    String praise = isRight() && !lines.isEmpty() ? " " + lines.remove(0) : "";
    return VerdictPage.html(bar, headline(), praise, lines, picture);
  }

  @Override
  public String toString() {
    return (headline() + " " + message).strip() + (picture == null ? "" : "\n\n" + picture);
  }
}
