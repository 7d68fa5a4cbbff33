package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Successors;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/** Checks of hill climbing by hand. A step may go on from the student's own board before it. */
public final class StepChecks {
  private static final Pattern DENIAL =
      Pattern.compile("(?i)\\A(?:no[,.:;] *+)?(?:(?:it is )?not a local minimum[,.:;] *+)?");

  private StepChecks() {}

  /** Marks every answer. */
  public static Verdict climb(Board start, List<String> answers) {
    return from(0, start, answers);
  }

  /** Marks only the last answer. */
  public static Verdict lastStep(Board start, List<String> answers) {
    return from(answers.size() - 1, start, answers);
  }

  private static Verdict from(int first, Board start, List<String> answers) {
    Require.atLeast("The number of steps to check", answers.size(), 1);
    if (answers.stream().skip(first).allMatch(Answer::isBlank)) {
      return Verdict.blank();
    }
    Boards reader = new Boards(start.problem());
    List<Findings> steps = new ArrayList<>();
    Optional<Board> shown = Optional.empty();
    Optional<Board> own = Optional.of(start);
    Board truly = start;
    for (int i = 0; i < answers.size(); i++) {
      String answer = answers.get(i);
      Optional<TypedBoard> given = read(reader, answer, own.orElse(truly));
      shown = i == first ? own : shown;
      if (i >= first) {
        Findings step = given.isPresent() ? step(truly, own, given.get()) : missing(reader, answer);
        steps.add(answers.size() - first > 1 ? step.after("Step " + (i + 1) + ": ") : step);
      }
      own = given.map(TypedBoard::board);
      truly = Successors.of(truly).next();
    }
    Findings all = steps.stream().reduce(Findings::and).orElseThrow();
    return drawn(all.verdict(own.map(BoardChecks::describe).orElse("")), shown, all.tiles());
  }

  /** After "No," the answer denies that the climb ends here, so its board must be another. */
  private static Optional<TypedBoard> read(Boards reader, String answer, Board before) {
    return Answer.ifReadable(() -> reader.one(answer))
        .or(
            () ->
                Answer.ifReadable(
                        () -> reader.one(DENIAL.matcher(Answer.text(answer)).replaceFirst("")))
                    .filter(given -> !given.board().equals(before)));
  }

  private static Findings missing(Boards reader, String answer) {
    return Findings.of(Mark.MISSING, new Hint("Give the board after this step."))
        .unread(Answer.isBlank(answer) ? List.of() : List.of(reader.fault(answer)));
  }

  /** No hint names the board where a right climb stands, unless the student stands there too. */
  private static Findings step(Board truly, Optional<Board> own, TypedBoard given) {
    Successors truth = Successors.of(truly);
    if (own.equals(Optional.of(truly))) {
      return judge(truth, given);
    }
    Optional<Successors> mine = own.map(Successors::of);
    boolean leavesWork = mine.filter(one -> one.isImproving() || !truth.isImproving()).isPresent();
    String text =
        own.isEmpty() || leavesWork
            ? "This is not the board after this step. Answer the step before it first."
            : Text.format(
                "Your board before this step, %s, has no better successor. A right climb has not"
                    + " ended there, so mend the earlier step first.",
                own.get());
    Findings findings = judge(truth, given, List.of(), () -> new Hint(text));
    return leavesWork ? findings.orCarried(judge(mine.orElseThrow(), given)) : findings;
  }

  private static Findings judge(Successors step, TypedBoard given) {
    List<Integer> moved = TypedBoard.changedColumns(step.board(), given.board());
    return judge(step, given, moved, () -> whyNot(step, given.board(), moved.size()));
  }

  private static Findings judge(
      Successors step, TypedBoard given, List<Integer> columns, Supplier<Hint> hint) {
    return Findings.compare(
        List.of(given),
        List.of(step.next()),
        wrong -> Findings.Line.extra(wrong, columns, hint),
        right -> hint.get());
  }

  /** Attack lines would give away the count of the first board, so they wait until all is right. */
  private static Verdict drawn(Verdict verdict, Optional<Board> before, List<AnswerBoard> steps) {
    Stream<AnswerBoard> first =
        before.map(board -> AnswerBoard.plain(board).noting("attacks hidden")).stream();
    List<AnswerBoard> tiles =
        Stream.concat(first, steps.stream())
            .map(tile -> verdict.isRight() ? AnswerBoard.counted(tile.board()) : tile)
            .toList();
    return steps.isEmpty() ? verdict : verdict.showing(QueensPictures.steps(tiles));
  }

  private static Hint whyNot(Successors step, Board typed, int moved) {
    Board board = step.board();
    boolean isUpsideDown = Mistakes.upsideDown(typed).equals(step.next());
    boolean isBetter = typed.cost() < board.cost();
    return Mistakes.explain(
        whatIsWrong(step, typed, moved),
        Mistakes.suspects()
            .with(Mistakes.UPSIDE_DOWN, isUpsideDown)
            .with("several queens moved", "A successor moves only one.", moved > 1 && !isUpsideDown)
            .with("stopped too early", "So hill climbing does not stay there.", moved == 0)
            .with(
                "move that is no better",
                "Hill climbing moves only to a lower count.",
                moved == 1 && !isBetter)
            .with(Mistakes.TIE, moved == 1 && isBetter && typed.cost() == step.lowestCost())
            .with(
                Mistakes.otherWay(board, "It is the step"),
                typed.equals(Successors.of(Mistakes.countedOtherwise(board)).next())));
  }

  private static String whatIsWrong(Successors step, Board typed, int moved) {
    Board board = step.board();
    if (moved != 1) {
      return moved == 0
          ? board + " has a better successor."
          : Text.format("From %s to %s, %d queens move.", board, typed, moved);
    }
    if (typed.cost() >= board.cost()) {
      return typed + " is no better than " + board + ".";
    }
    return typed.cost() > step.lowestCost()
        ? Text.format("Another successor of %s has a lower count than %s.", board, typed)
        : typed + " has the lowest count, but so has another successor with a lower board number.";
  }
}
