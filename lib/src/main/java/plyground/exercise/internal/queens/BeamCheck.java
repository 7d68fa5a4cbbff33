package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/** Checks rounds of beam search. A round may go on from the boards that the student circled. */
public final class BeamCheck {
  /** What was found in a round, and the student's own beam before it, if that is followed. */
  private record Marked(Findings findings, Optional<BeamRound> own) {
    QueensPictures.Round drawn(boolean isRight) {
      List<AnswerBoard> tiles = BeamChoice.onList(findings.tiles(), isRight);
      return own.map(round -> round.drawn(tiles, isRight))
          .orElse(new QueensPictures.Round(List.of(), List.of(), tiles));
    }
  }

  private BeamCheck() {}

  /** Marks every round. */
  public static Verdict rounds(List<Board> beam, int k, List<String> answers) {
    Require.atLeast("The number of boards in a beam", beam.size(), 1);
    return isBlank(answers, 0) ? Verdict.blank() : from(0, beam, Optional.empty(), k, answers);
  }

  private static boolean isBlank(List<String> answers, int first) {
    if (answers.isEmpty() || answers.size() % 2 != 0) {
      throw new BadInputException(
          "Give two answers for each round: the boards that you listed, and those that you circled.");
    }
    return answers.stream().skip(2L * first).allMatch(Answer::isBlank);
  }

  /** Marks only the last round. A board that is no local minimum is a wrong item of the first. */
  public static Verdict lastRound(Board start, String minimum, int k, List<String> answers) {
    int first = answers.size() / 2 - 1;
    if (isBlank(answers, first)) {
      return Verdict.blank();
    }
    if (Answer.isBlank(minimum)) {
      return new Hint("The beam starts with your local minimum. Give that first.").wrong();
    }
    Board second = new Boards(start.problem()).one(minimum).board();
    Findings findings = BoardChecks.asLocalMinimum(TypedBoard.of(second));
    Optional<Hint> slip =
        findings.lines().stream()
            .filter(line -> line.mark().isSlip())
            .findFirst()
            .map(line -> line.hint().get());
    if (slip.isPresent() && (second.isSolved() || second.equals(start))) {
      return findings.verdict("").showing(QueensPictures.steps(findings.tiles()));
    }
    return from(first, List.of(start, second), slip.filter(any -> first == 0), k, answers);
  }

  private static Verdict from(
      int first, List<Board> beam, Optional<Hint> slipBefore, int k, List<String> answers) {
    Queens problem = beam.get(0).problem();
    Boards reader = new Boards(problem);
    List<Marked> rounds = new ArrayList<>();
    List<Findings> all = new ArrayList<>();
    slipBefore.ifPresent(hint -> all.add(Findings.of(Mark.WRONG, hint)));
    List<Board> truly = beam;
    List<Board> own = beam;
    for (int i = 0; 2 * i < answers.size(); i++) {
      Function<String, TypedList<TypedBoard>> read = i < first ? reader::earlier : reader::list;
      TypedList<TypedBoard> circled = read.apply(answers.get(2 * i + 1));
      BeamRound truth = new BeamRound(truly, k);
      Marked round = mark(truth, own, k, read.apply(answers.get(2 * i)), circled);
      if (i >= first) {
        rounds.add(round);
        all.add(
            round.findings.after(answers.size() / 2 - first > 1 ? "Round " + (i + 1) + ": " : ""));
      }
      truly = truth.nextBeam();
      own = followed(round, TypedBoard.boards(Findings.different(circled.values())), truly);
    }
    Verdict verdict =
        all.stream()
            .reduce(Findings::and)
            .orElseThrow()
            .verdict("The next beam is " + Text.and(truly, 10) + ".");
    // A wrong answer is drawn as far as its first slip.
    long right = rounds.stream().takeWhile(round -> round.findings.sheet().isRight()).count();
    return verdict.showing(
        QueensPictures.rounds(
            problem,
            rounds.stream()
                .limit(right + 1)
                .map(round -> round.drawn(verdict.isRight()))
                .toList()));
  }

  private static Marked mark(
      BeamRound truth,
      List<Board> own,
      int k,
      TypedList<TypedBoard> listed,
      TypedList<TypedBoard> circled) {
    if (truth.startsFrom(own)) {
      return new Marked(truth.mark(listed, circled), Optional.of(truth));
    }
    Findings truly = truth.markInSecret(listed, circled);
    if (own.isEmpty()) {
      return new Marked(truly, Optional.empty());
    }
    BeamRound mine = new BeamRound(own, k);
    return new Marked(truly.orCarried(mine.mark(listed, circled)), Optional.of(mine));
  }

  /** The circled boards, or none if they are not followed. Too few or the same leave no work. */
  private static List<Board> followed(Marked round, List<Board> circled, List<Board> truly) {
    Verdict verdict = round.findings.verdict("");
    boolean leavesWork =
        circled.size() == truly.size()
            && round.own.filter(own -> own.startsFrom(circled)).isEmpty();
    boolean isRight = verdict.isRight() || Set.copyOf(circled).equals(Set.copyOf(truly));
    return isRight || (verdict.isWorthFollowing() && leavesWork) ? circled : List.of();
  }
}
