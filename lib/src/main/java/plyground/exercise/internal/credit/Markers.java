package plyground.exercise.internal.credit;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.TypedEntries;

/** The four ways to fill a {@link MarkSheet}: one value, a set, a sequence, a value for each. */
public final class Markers {
  /** The mark of one item, and what to say if it is the first slip. */
  public record Finding(Mark mark, Supplier<Hint> hint) {
    public static final Finding RIGHT = new Finding(Mark.RIGHT, () -> new Hint(""));
    public static final Finding CARRIED = new Finding(Mark.CARRIED, () -> new Hint(""));

    public static Finding wrong(Hint hint) {
      return new Finding(Mark.WRONG, () -> hint);
    }

    public static Finding half(Hint hint) {
      return new Finding(Mark.HALF, () -> hint);
    }

    public static Finding extra(Hint hint) {
      return new Finding(Mark.EXTRA, () -> hint);
    }
  }

  private Markers() {}

  /**
   * One number. A right verdict shows its exact value.
   *
   * @param what starts a sentence, such as "The root's value"
   * @param mistakes the number that each known mistake gives
   */
  public static Verdict number(
      String what, Quantity typed, Fraction truth, Catalogue<Fraction> mistakes, String advice) {
    return number(new MarkSheet<>("numbers"), what, typed, truth, mistakes, advice)
        .verdict(what + " is " + Text.signed(truth) + ".");
  }

  /** One number, as one item of a larger sheet. */
  public static MarkSheet<String> number(
      MarkSheet<String> sheet,
      String what,
      Quantity typed,
      Fraction truth,
      Catalogue<Fraction> mistakes,
      String advice) {
    return sheet.add(
        what,
        typed.is(truth) ? Mark.RIGHT : Mark.WRONG,
        () ->
            mistakes
                .hint(typed::is, advice + typed.roundingAdvice(truth))
                .after(what + " is not " + typed + ". "));
  }

  /**
   * A set. The members that do not belong come first on the sheet, then the missing ones.
   *
   * @param whyNot says why a typed member does not belong
   * @param missing says that a member is missing, and should not give it away
   */
  public static <K> MarkSheet<K> set(
      MarkSheet<K> sheet,
      Collection<K> typed,
      Collection<K> truth,
      Function<K, Hint> whyNot,
      Function<K, Hint> missing) {
    Set<K> given = new LinkedHashSet<>(typed);
    Set<K> wanted = new LinkedHashSet<>(truth);
    for (K member : given) {
      sheet.add(
          member, wanted.remove(member) ? Mark.RIGHT : Mark.EXTRA, () -> whyNot.apply(member));
    }
    wanted.forEach(member -> sheet.add(member, Mark.MISSING, () -> missing.apply(member)));
    return sheet;
  }

  /**
   * A sequence. The most items that are in the right order count as right.
   *
   * @param hintAt explains the first index at which the two differ. It may lie past the typed end
   */
  public static <K> MarkSheet<K> sequence(
      MarkSheet<K> sheet, List<K> typed, List<K> truth, IntFunction<Hint> hintAt) {
    // common[i][j] is the longest common subsequence of what is left after i and j items.
    int[][] common = new int[typed.size() + 1][truth.size() + 1];
    for (int i = typed.size() - 1; i >= 0; i--) {
      for (int j = truth.size() - 1; j >= 0; j--) {
        common[i][j] =
            typed.get(i).equals(truth.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    for (int i = 0, j = 0; i < typed.size() || j < truth.size(); ) {
      int place = i;
      if (i < typed.size() && j < truth.size() && typed.get(i).equals(truth.get(j))) {
        sheet.right(typed.get(i++));
        j++;
      } else if (i < typed.size() && (j == truth.size() || common[i + 1][j] >= common[i][j + 1])) {
        sheet.add(typed.get(i++), Mark.EXTRA, () -> hintAt.apply(place));
      } else {
        sheet.add(truth.get(j++), Mark.MISSING, () -> hintAt.apply(place));
      }
    }
    return sheet;
  }

  /**
   * A value for each of some things, such as nodes. A value that was not asked for is judged too:
   * it earns nothing if it is right, and is one too many if it is not.
   *
   * @param asked in the order of working, so that the first slip is the earliest
   */
  public static <K, V> MarkSheet<K> each(
      MarkSheet<K> sheet,
      TypedEntries<K, V> typed,
      List<K> asked,
      BiFunction<K, V, Finding> judge,
      Function<K, Hint> missing) {
    sheet.unread(typed.faults());
    Set<K> wanted = Set.copyOf(asked);
    typed
        .values()
        .forEach(
            (key, value) -> {
              Finding finding = wanted.contains(key) ? Finding.RIGHT : judge.apply(key, value);
              if (finding.mark.isSlip()) {
                sheet.add(key, Mark.EXTRA, finding.hint);
              }
            });
    for (K key : asked) {
      Finding finding =
          typed
              .get(key)
              .map(value -> judge.apply(key, value))
              .orElse(new Finding(Mark.MISSING, () -> missing.apply(key)));
      sheet.add(key, finding.mark, finding.hint);
    }
    return sheet;
  }
}
