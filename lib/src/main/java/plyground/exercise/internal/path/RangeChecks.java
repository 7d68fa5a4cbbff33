package plyground.exercise.internal.path;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Intervals;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.view.internal.Drawing;
import plyground.view.internal.exam.NumberLine;

/** Checks of the values that one state's h may take. The right answer is one range, or none. */
public final class RangeChecks {
  private static final NumberSet NOT_NEGATIVE =
      NumberSet.of("h", List.of(new Interval(Fraction.ZERO, true, Fraction.INFINITY, false)));

  private RangeChecks() {}

  public static Verdict admissible(Graph graph, String state, @Nullable String answer) {
    return check(
        Heuristic.of(graph).admissibleValues(state),
        state,
        "admissible",
        answer,
        Catalogue.empty(),
        "No h may be above the cost of the cheapest path from its state to a goal.");
  }

  public static Verdict consistent(Graph graph, String state, @Nullable String answer) {
    Heuristic<String> h = Heuristic.of(graph);
    NumberSet truth = h.consistentValues(state);
    Catalogue<NumberSet> mistakes =
        Catalogue.<NumberSet>empty()
            .with(
                "admissible for consistent",
                "Your values are those for which it is admissible. Consistency asks for more.",
                h.admissibleValues(state));
    for (Interval range : truth.intervals()) {
      NumberSet fromZero =
          NumberSet.of("h", List.of(new Interval(Fraction.ZERO, true, range.high(), true)));
      if (!fromZero.equals(h.admissibleValues(state))) {
        mistakes =
            mistakes.with(
                "arriving edges left out",
                "The edges that arrive at " + state + " count too. They give a lower end.",
                fromZero);
      }
    }
    return check(
        truth,
        state,
        "consistent",
        answer,
        mistakes,
        "Along each edge, h may fall by at most the cost. Write that down for every edge at "
            + state
            + ".");
  }

  /** No h is negative, so "h ≤ 5" needs no "0 ≤". */
  private static Verdict check(
      NumberSet truth,
      String state,
      String property,
      @Nullable String answer,
      Catalogue<NumberSet> mistakes,
      String advice) {
    String text =
        Answer.text(answer).replaceAll("(?i)\\bh ?\\( ?" + Pattern.quote(state) + " ?\\)", "h");
    TypedList<NumberSet> sets = Intervals.read(Intervals.of("h", List.of()), text);
    NumberSet typed =
        NOT_NEGATIVE.and(
            sets.values().stream().reduce(NumberSet.of("h", List.of()), NumberSet::or));
    String yours = Text.shorten(typed.toString(), 200);
    boolean hasRightEnds = closed(typed).equals(truth);
    Hint hint =
        hasRightEnds
            ? new Hint(
                "Only single values are wrong. Think about what happens when the two sides are equal.",
                "open or closed end")
            : mistakes.hint(typed::equals, advice);
    Mark mark = typed.equals(truth) ? Mark.RIGHT : hasRightEnds ? Mark.HALF : Mark.WRONG;
    MarkSheet<String> sheet = new MarkSheet<String>("ranges").unread(sets.faults());
    if (sets.values().isEmpty()) {
      return sheet.add(state, Mark.MISSING, () -> hint).verdict("");
    }
    return sheet
        .add(state, mark, () -> hint.after("Your answer is: " + yours + ". "))
        .verdict(
            truth.isEmpty()
                ? "No h(" + state + ") makes the heuristic " + property + "."
                : "At " + state + ", the heuristic is " + property + " for " + yours + ".")
        .showing(new Drawing(NumberLine.of(typed, List.of()), "Your answer: " + yours + "."));
  }

  private static NumberSet closed(NumberSet set) {
    return NumberSet.of(
        "h",
        set.intervals().stream()
            .map(one -> new Interval(one.low(), true, one.high(), true))
            .toList());
  }
}
