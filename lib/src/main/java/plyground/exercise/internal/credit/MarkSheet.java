package plyground.exercise.internal.credit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Fault;
import plyground.exercise.internal.credit.Verdict.Status;

/**
 * Marks an answer item by item. Each item that is asked for has the same share. An item that is not
 * asked for, or cannot be read, takes the place of a missing one, or else cancels a right one. Only
 * the first slip is explained. {@link Markers} fill a sheet in the usual ways.
 *
 * @param <K> what an item is about
 */
public final class MarkSheet<K> {
  private final String plural;
  private final List<Item<K>> items = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();
  private @Nullable Supplier<Hint> firstHint;
  private String whyNothing = "";

  /** {@code plural} says what the items are, such as "nodes". */
  public MarkSheet(String plural) {
    this.plural = plural;
  }

  /** Notes the pieces of the answer that cannot be read. */
  public MarkSheet<K> unread(List<Fault> more) {
    faults.addAll(more);
    return this;
  }

  public MarkSheet<K> right(K subject) {
    return add(subject, Mark.RIGHT, () -> new Hint(""));
  }

  /** Adds an item. Its hint is asked for only if it is the first slip. */
  public MarkSheet<K> add(K subject, Mark mark, Supplier<Hint> hint) {
    return add(new Item<>(subject, mark, 1), hint);
  }

  public MarkSheet<K> add(Item<K> item, Supplier<Hint> hint) {
    items.add(item);
    firstHint = firstHint == null && item.mark().isSlip() ? hint : firstHint;
    return this;
  }

  /** Notes that a wrong answer avoids the work, as one does that lists everything. */
  public MarkSheet<K> earnsNothing(String why) {
    whyNothing = why;
    return this;
  }

  public List<Item<K>> items() {
    return List.copyOf(items);
  }

  public Optional<Item<K>> firstSlip() {
    return items.stream().filter(item -> item.mark().isSlip()).findFirst();
  }

  public boolean isRight() {
    return firstHint == null && faults.isEmpty();
  }

  /** The share of the points, from 0 to 1. */
  public double share() {
    return isRight() ? 1 : asked() == 0 ? 0 : credited() / asked();
  }

  private double asked() {
    return items.stream().mapToDouble(Item::weight).sum() - weightOf(Mark.EXTRA);
  }

  private double credited() {
    double earned = items.stream().mapToDouble(item -> item.weight() * item.mark().credit()).sum();
    return whyNothing.isEmpty() ? Math.max(0, earned - cancelled()) : 0;
  }

  private double cancelled() {
    return Math.max(0, weightOf(Mark.EXTRA) + faults.size() - weightOf(Mark.MISSING));
  }

  private double weightOf(Mark mark) {
    return items.stream().filter(item -> item.mark() == mark).mapToDouble(Item::weight).sum();
  }

  /** The verdict, with no picture yet. {@code praise} is what a right answer is told. */
  public Verdict verdict(String praise) {
    if (isRight()) {
      return new Verdict(Status.RIGHT, 1, praise, List.copyOf(items), List.of(), null);
    }
    // What seems to be missing is most often the very piece that cannot be read.
    boolean isExplained =
        !faults.isEmpty() && firstSlip().filter(slip -> slip.mark() != Mark.MISSING).isEmpty();
    Hint hint = firstHint == null || isExplained ? new Hint("") : firstHint.get();
    String fault = faults.isEmpty() ? "" : faults.get(0).message();
    return new Verdict(
        faults.isEmpty() ? Status.WRONG : Status.UNREADABLE,
        share(),
        String.join(
            "\n", Stream.of(fault, hint.text(), tally()).filter(s -> !s.isEmpty()).toList()),
        List.copyOf(items),
        Stream.ofNullable(hint.mistake()).toList(),
        null);
  }

  /** Why the share is what it is. With a share of 0, the count would only give something away. */
  private String tally() {
    if (!whyNothing.isEmpty() || asked() <= 1 || credited() == 0) {
      return whyNothing;
    }
    return Text.format(
            "The answer earns %s of %s %s.", Text.number(credited()), Text.number(asked()), plural)
        + (weightOf(Mark.CARRIED) > 0 ? " What follows from your own slip counts as right." : "")
        + (weightOf(Mark.HALF) > 0 ? " One with a wrong detail counts half." : "")
        + (cancelled() > 0 ? " Each extra or unreadable one cancels a right one." : "");
  }
}
