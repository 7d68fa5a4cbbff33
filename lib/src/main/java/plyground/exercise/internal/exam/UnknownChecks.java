package plyground.exercise.internal.exam;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.WhatIf;
import plyground.adversarial.WhatIf.Piece;
import plyground.adversarial.internal.unknown.Polyline;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Intervals;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.exam.Clauses.Clause;
import plyground.game.Tree;
import plyground.view.internal.Drawing;
import plyground.view.internal.exam.NumberLine;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.TreeDrawing;

/** Checks of answers about an unknown. A wrong answer gets a value that refutes it. */
public final class UnknownChecks {

  private UnknownChecks() {}

  public static Verdict prunes(WhatIf whatIf, String node, @Nullable String answer) {
    return set(whatIf, whatIf.prunes(node), answer, pruned(whatIf.tree().node(node)));
  }

  public static Verdict isBest(WhatIf whatIf, String move, @Nullable String answer) {
    return set(whatIf, whatIf.isBest(move), answer, best(whatIf.tree().node(move)));
  }

  public static Verdict isOnlyBest(WhatIf whatIf, String move, @Nullable String answer) {
    return set(whatIf, whatIf.isOnlyBest(move), answer, onlyBest(whatIf.tree().node(move)));
  }

  /** Says that a node is pruned, or with false that it is not. */
  static Function<Boolean, String> pruned(Tree.Node node) {
    return isSo -> node + (isSo ? " is pruned" : " is visited");
  }

  static Function<Boolean, String> best(Tree.Node move) {
    return isSo ->
        (isSo ? "no move is better than " : "another move is better than ") + nameOf(move);
  }

  static Function<Boolean, String> onlyBest(Tree.Node move) {
    return isSo ->
        isSo
            ? nameOf(move) + " is the only best move"
            : "another move is at least as good as " + nameOf(move);
  }

  private static String nameOf(Tree.Node move) {
    return move.label().isPresent() && move.depth() == 1 ? move.move() : move.toString();
  }

  /** Values that the unknown cannot take do not count, so "p ≥ 3/8" needs no "≤ 1". */
  private static Verdict set(
      WhatIf whatIf, NumberSet truth, @Nullable String answer, Function<Boolean, String> fact) {
    String unknown = whatIf.variable();
    TypedList<NumberSet> sets =
        Intervals.read(Intervals.of(unknown, ends(truth.intervals())), answer);
    NumberSet typed = whatIf.domain().and(union(whatIf, sets.values()));
    if (!sets.faults().isEmpty()) {
      return ranges(typed, truth, new Hint("")).unread(sets.faults()).verdict("");
    }
    String yours = Text.shorten(typed.toString(), 200);
    if (typed.equals(truth)) {
      String claim =
          truth.isEmpty()
              ? "Whatever " + unknown + " is, " + fact.apply(false)
              : "For " + yours + ", " + fact.apply(true);
      return ranges(typed, truth, new Hint(""))
          .verdict(claim + ".")
          .showing(new Drawing(NumberLine.of(typed, List.of()), "Your answer: " + yours + "."));
    }
    NumberSet wrong = typed.without(truth).or(truth.without(typed));
    Fraction x = simpleMember(wrong);
    String opening =
        Text.format(
            "Your answer is: %s. Try %s = %s. Then %s, but your answer %s this value. ",
            yours,
            unknown,
            Text.signed(x),
            fact.apply(truth.contains(x)),
            typed.contains(x) ? "includes" : "leaves out");
    return ranges(typed, truth, cause(whatIf, typed, truth).after(opening))
        .verdict("")
        .showing(refutation(whatIf, typed, "Your answer: " + yours, x));
  }

  /** Each interval is an item. One with the right ends, but open for closed, counts half. */
  private static MarkSheet<Interval> ranges(NumberSet typed, NumberSet truth, Hint hint) {
    MarkSheet<Interval> sheet = new MarkSheet<>("ranges");
    List<Interval> missing = new ArrayList<>(truth.intervals());
    for (Interval range : typed.intervals()) {
      boolean isFound = missing.removeIf(one -> ends(List.of(one)).equals(ends(List.of(range))));
      boolean isRight = truth.intervals().contains(range);
      sheet.add(range, isRight ? Mark.RIGHT : isFound ? Mark.HALF : Mark.EXTRA, () -> hint);
    }
    missing.forEach(range -> sheet.add(range, Mark.MISSING, () -> hint));
    return sheet;
  }

  private static Hint cause(WhatIf whatIf, NumberSet typed, NumberSet truth) {
    String advice = "Work through the tree with it.";
    return Catalogue.<NumberSet>empty()
        .with(
            "open or closed end",
            "Only such single values are wrong. Think about what happens when two values are equal.",
            truth)
        .with("the opposite range", advice, whatIf.domain().without(truth))
        .hint(
            set ->
                !truth.isEmpty()
                    && !set.isEmpty()
                    && ends(set.intervals()).equals(ends(typed.intervals())),
            advice);
  }

  /** Checks the root's value as a function. Each straight piece of it is an item. */
  public static Verdict rootValue(WhatIf whatIf, @Nullable String answer) {
    List<Fraction> exact = new ArrayList<>();
    for (Piece piece : whatIf.pieces()) {
      exact.addAll(ends(piece.range().intervals()));
      exact.addAll(List.of(piece.slope(), piece.constant()));
    }
    TypedList<Clause> typed = new Clauses(whatIf, exact).read(answer);
    NumberSet wrong = whereWrong(whatIf, typed.values());
    boolean isRead = typed.faults().isEmpty();
    Supplier<Hint> hint =
        () -> isRead ? valueAt(whatIf, typed.values(), simpleMember(wrong)) : new Hint("");
    MarkSheet<Piece> sheet = new MarkSheet<Piece>("pieces").unread(typed.faults());
    List<Interval> points = new ArrayList<>(wrong.intervals());
    points.removeIf(UnknownChecks::hasLength);
    for (Piece piece : whatIf.pieces()) {
      if (wrong.and(piece.range()).intervals().stream().anyMatch(UnknownChecks::hasLength)) {
        sheet.add(piece, isRead ? Mark.WRONG : Mark.MISSING, hint);
      } else { // A single wrong value where two pieces meet costs only the first.
        boolean hasPoint = points.removeIf(point -> piece.range().contains(point.low()));
        sheet.add(piece, hasPoint ? Mark.HALF : Mark.RIGHT, hint);
      }
    }
    Verdict verdict =
        sheet.verdict("That is the root's value for every " + whatIf.variable() + ".");
    if (wrong.isEmpty() || !isRead) {
      return verdict.isRight() ? verdict.showing(whatIf) : verdict;
    }
    NumberSet covered = union(whatIf, typed.values().stream().map(Clause::range).toList());
    String caption = "Your answer covers these values of " + whatIf.variable();
    return verdict.showing(refutation(whatIf, covered, caption, simpleMember(wrong)));
  }

  /** Where the first clause that applies gives a wrong value, or where none applies. */
  private static NumberSet whereWrong(WhatIf whatIf, List<Clause> clauses) {
    NumberSet wrong = whatIf.domain();
    NumberSet rest = whatIf.domain();
    for (Clause clause : clauses) {
      for (Piece piece : whatIf.pieces()) {
        Polyline truth = Polyline.of(new Polyline.Line(piece.slope(), piece.constant()));
        NumberSet differs = truth.isBelow(clause.formula()).or(clause.formula().isBelow(truth));
        wrong = wrong.without(rest.and(clause.range()).and(piece.range()).without(differs));
      }
      rest = rest.without(clause.range());
    }
    return wrong;
  }

  private static Hint valueAt(WhatIf whatIf, List<Clause> clauses, Fraction x) {
    String value =
        clauses.stream()
            .filter(clause -> clause.range().contains(x))
            .findFirst()
            .map(
                clause ->
                    Text.shorten(Text.signed(clause.formula().at(x)), 40)
                        + " there, and the root is worth something else")
            .orElse("no value there");
    return new Hint(
        Text.format(
            "Try %s = %s. Your answer gives %s. Work through the tree with it.",
            whatIf.variable(), Text.signed(x), value));
  }

  private static NumberSet union(WhatIf whatIf, List<NumberSet> sets) {
    return sets.stream().reduce(NumberSet.of(whatIf.variable(), List.of()), NumberSet::or);
  }

  private static List<Fraction> ends(List<Interval> intervals) {
    return intervals.stream().flatMap(one -> Stream.of(one.low(), one.high())).toList();
  }

  private static boolean hasLength(Interval interval) {
    return !interval.low().equals(interval.high());
  }

  /** A member that is easy to work with. It is an end only if there is nothing else. */
  private static Fraction simpleMember(NumberSet set) {
    return Polyline.simpleInside(
        set.intervals().stream()
            .filter(UnknownChecks::hasLength)
            .findFirst()
            .orElse(set.intervals().get(0)));
  }

  private static Drawing refutation(WhatIf whatIf, NumberSet typed, String caption, Fraction x) {
    String value = whatIf.variable() + " = " + Text.signed(x);
    Scene line = NumberLine.of(typed, List.of(x)).captioned(caption);
    Scene tree = TreeDrawing.of(whatIf.at(x)).scene().captioned("The tree with " + value);
    return new Drawing(
        Scene.row(36, List.of(line, tree)), caption + ". The tree with " + value + ".");
  }
}
