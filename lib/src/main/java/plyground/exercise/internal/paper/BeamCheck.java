package plyground.exercise.internal.paper;

import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.local.BeamSearch;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.Round;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.View;
import plyground.view.internal.queens.QueensPictures;

/** The check of rounds of beam search: the boards that were listed, and those that were circled. */
public final class BeamCheck {
  private BeamCheck() {}

  public static View run(Board start, String minimum, int k, List<String> answers) {
    return run(
        List.of(start, BoardChecks.requireLocalMinimum(start.problem(), minimum)), k, answers);
  }

  public static View run(List<Board> start, int k, List<String> answers) {
    Require.atLeast("The number of boards in a beam", start.size(), 1);
    if (answers.isEmpty() || answers.size() % 2 != 0) {
      throw new BadInputException(
          "Give two answers for each round: the boards that you listed, and those that you circled.");
    }
    Answers.given(answers.get(answers.size() - 2));
    Queens problem = start.get(0).problem();
    List<Board> beam = start;
    for (int i = 0; i < answers.size(); i += 2) {
      String place = answers.size() > 2 ? "Round " + (i / 2 + 1) + ": " : "";
      Round<Board> round = BeamSearch.bestOfEach(k).round(problem, beam);
      List<Board> listed = TypedBoards.all(problem, answers.get(i));
      requireListed(place, round, listed);
      beam = round.nextBeam();
      BoardChecks.requireBest(place, TypedBoards.all(problem, answers.get(i + 1)), listed, beam);
    }
    return Verdict.pass("The next beam is " + Text.and(beam, 10) + ".");
  }

  private static void requireListed(String place, Round<Board> round, List<Board> listed) {
    List<Board> right = round.candidates().stream().map(Candidate::state).toList();
    for (Board board : listed) {
      if (!right.contains(board)) {
        throw misplaced(place, round, board);
      }
    }
    for (Candidate<Board> candidate : round.candidates()) {
      if (!listed.contains(candidate.state())) {
        Board parent = round.beam().get(candidate.parent());
        throw Verdict.fail(
            place + "One of the best successors of " + parent + " is missing from your list.",
            QueensPictures.wrong(List.of(parent), List.of()));
      }
    }
  }

  private static AssertionError misplaced(String place, Round<Board> round, Board board) {
    for (int index = 0; index < round.beam().size(); index++) {
      Board parent = round.beam().get(index);
      List<Integer> moved = BoardChecks.changedColumns(parent, board);
      if (moved.size() == 1) {
        int from = index;
        boolean ties =
            round.candidates().stream()
                .anyMatch(kept -> kept.parent() == from && kept.cost() == board.cost());
        return Verdict.fail(
            Text.format(
                "%s%s is not among the best successors of %s. %s",
                place, board, parent, ties ? BoardChecks.TIE_RULE : "Others have lower counts."),
            QueensPictures.wrong(List.of(parent, board), moved));
      }
    }
    return Verdict.fail(
        place + board + " is no successor of a board in the beam. Move exactly one queen.",
        QueensPictures.wrong(List.of(board), List.of()));
  }
}
