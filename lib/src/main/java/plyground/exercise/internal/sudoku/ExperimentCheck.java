package plyground.exercise.internal.sudoku;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.Climb;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;

/**
 * The check of a student's experiment with hill climbing. The runs earn half of the points, and
 * each figure a quarter. The figures are judged on the student's own runs.
 */
public final class ExperimentCheck {

  /** So many random puzzles are never all the same. */
  private static final int MANY = 20;

  /** The puzzles that the question asks for. */
  public record Puzzles(int order, int clues) {
    static Puzzles of(Climb climb) {
      Sudoku puzzle = climb.state().puzzle();
      return new Puzzles(puzzle.order(), puzzle.clueCount());
    }

    @Override
    public String toString() {
      return "order " + order + " with " + Text.count(clues, "clue");
    }
  }

  /** What is wrong with the runs, and one that shows it. */
  private record Flaw(Hint hint, Optional<Climb> run, boolean leavesNoWork) {}

  private final List<Climb> climbs;
  private final long solved;
  private final double errors;

  private ExperimentCheck(List<Climb> climbs) {
    this.climbs = climbs;
    solved = climbs.stream().filter(Climb::isSolved).count();
    errors = climbs.stream().mapToDouble(Climb::cost).sum();
  }

  public static Verdict run(
      @Nullable List<Climb> climbs, Puzzles asked, int runs, double rate, double meanErrors) {
    if (climbs == null || climbs.isEmpty()) {
      return Verdict.blank();
    }
    return climbs.stream().anyMatch(climb -> climb == null)
        ? new Hint("Your list holds null. Add each run with Climb.of.").wrong()
        : new ExperimentCheck(climbs).judge(asked, runs, rate, meanErrors);
  }

  private Verdict judge(Puzzles asked, int runs, double rate, double meanErrors) {
    Optional<Flaw> flaw = judgeRuns(asked, runs);
    MarkSheet<String> sheet = new MarkSheet<>("shares: two for the runs, and one for each figure");
    sheet.add(
        new Item<>("runs", flaw.isEmpty() ? Mark.RIGHT : Mark.WRONG, 2),
        () -> flaw.orElseThrow().hint);
    judgeRate(sheet, figure(rate));
    judgeMean(sheet, figure(meanErrors));
    // Wrong runs that are all solved, or all alike, leave nothing to work out.
    boolean isTrivial = solved == 0 || solved == climbs.size() || climbs.size() < MANY;
    if (flaw.filter(one -> one.leavesNoWork || isTrivial).isPresent()) {
      sheet.earnsNothing("The figures of such runs earn nothing.");
    }
    Verdict verdict =
        sheet.verdict(
            Text.format(
                "Your search solved %,d of %s. On average, %.2f errors were left.",
                solved, Text.count(runs, "puzzle"), errors / runs));
    return flaw.flatMap(Flaw::run).map(verdict::showing).orElse(verdict);
  }

  private Optional<Flaw> judgeRuns(Puzzles asked, int runs) {
    return firstThat(
            climb -> !isDescent(climb),
            true,
            climb ->
                "This run is not plain hill climbing, which improves at every step until it is"
                    + " stuck.",
            "not plain hill climbing")
        .or(this::judgeStarts)
        .or(
            () ->
                firstThat(
                    climb -> !Puzzles.of(climb).equals(asked),
                    false,
                    climb ->
                        "This puzzle is of "
                            + Puzzles.of(climb)
                            + ". The question asks for "
                            + asked
                            + ".",
                    "other puzzles than asked"))
        .or(() -> judgeSample(runs));
  }

  private Optional<Flaw> firstThat(
      Predicate<Climb> isWrong,
      boolean leavesNoWork,
      Function<Climb, String> sentence,
      String mistake) {
    return climbs.stream()
        .filter(isWrong)
        .findFirst()
        .map(
            climb ->
                new Flaw(
                    new Hint(sentence.apply(climb), mistake), Optional.of(climb), leavesNoWork));
  }

  /** A list of final states alone would pass for runs that were stuck at once. */
  private Optional<Flaw> judgeStarts() {
    Random random = new Random(1);
    double own = climbs.stream().mapToDouble(climb -> climb.costs()[0]).sum();
    double usual = climbs.stream().mapToInt(c -> c.state().puzzle().initial(random).errors()).sum();
    if (usual < 10 * MANY || 2 * own >= usual) {
      return Optional.empty();
    }
    return Optional.of(
        new Flaw(
            new Hint(
                "Your runs begin with far fewer errors than random initial states have. Give Climb.of"
                    + " the whole list of states, from the initial one.",
                "runs do not begin at a random state"),
            Optional.of(climbs.get(0)),
            true));
  }

  private Optional<Flaw> judgeSample(int runs) {
    if (climbs.size() != runs) {
      return Optional.of(
          new Flaw(
              new Hint(
                  Text.format(
                      "The list must hold %s, stuck ones too. It holds %,d.",
                      Text.count(runs, "climb"), climbs.size()),
                  "wrong number of runs"),
              Optional.empty(),
              false));
    }
    boolean isOnePuzzle = climbs.stream().map(c -> c.state().puzzle()).distinct().count() == 1;
    return firstThat(
        climb -> isOnePuzzle && runs >= MANY && Puzzles.of(climb).clues() > 0,
        false,
        climb ->
            "Every run has the same puzzle. Make one Random before the loop, and a new puzzle"
                + " inside it.",
        "one puzzle for all runs");
  }

  /** A state where any-swap descent is stuck has no better clue-safe successor either. */
  private static boolean isDescent(Climb climb) {
    double[] costs = climb.costs(); // the final state may be listed twice
    SudokuState end = climb.state();
    return IntStream.range(1, costs.length)
            .noneMatch(
                i -> costs[i] > costs[i - 1] || (costs[i] == costs[i - 1] && i < costs.length - 1))
        && end.puzzle().moves(end).stream()
            .noneMatch(swap -> end.puzzle().costAfter(end, swap) < end.errors());
  }

  private void judgeRate(MarkSheet<String> sheet, Quantity rate) {
    Fraction exact = Fraction.of(solved, climbs.size());
    Markers.number(
        sheet,
        "The success rate of your runs",
        rate,
        exact,
        Catalogue.<Fraction>empty()
            .with(
                "rate from 0 to 100",
                "Give it as a share from 0 to 1.",
                exact.times(Fraction.of(100))),
        "It is the share of them that end with no errors."
            + (rate.is(Fraction.ZERO) ? " Note that in Java 1 / 2 is 0, and 1.0 / 2 is 0.5." : ""));
  }

  private void judgeMean(MarkSheet<String> sheet, Quantity mean) {
    long total = Math.round(errors);
    Markers.number(
        sheet,
        "The mean of your runs' final errors",
        mean,
        Fraction.of(total, climbs.size()),
        Catalogue.<Fraction>empty()
            .with(
                "mean of the stuck runs only",
                "That is the mean of the stuck runs. The solved runs count too, with 0 errors.",
                Fraction.of(total, Math.max(1, climbs.size() - solved)))
            .with(
                "mean rounded down",
                "That is the mean rounded down. In Java 3 / 2 is 1, and 3.0 / 2 is 1.5.",
                total < climbs.size() ? Fraction.of(-1) : Fraction.of(total / climbs.size())),
        "Add them up, and divide by the number of runs.");
  }

  /** A computed figure is read as a decimal. Six decimals forgive a float, and a long sum. */
  private static Quantity figure(double number) {
    if (!(Math.abs(number) < Integer.MAX_VALUE)) {
      return new Quantity(Fraction.INFINITY, Fraction.ZERO, Text.number(number));
    }
    BigDecimal decimal =
        new BigDecimal(number).setScale(6, RoundingMode.HALF_UP).stripTrailingZeros();
    Quantity rounded =
        Numbers.ANY
            .read(Span.of(decimal.setScale(Math.max(2, decimal.scale())).toPlainString()))
            .orElseThrow();
    return new Quantity(rounded.value(), rounded.slack(), Text.number(number));
  }
}
