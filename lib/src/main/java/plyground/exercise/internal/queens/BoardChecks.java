package plyground.exercise.internal.queens;

import java.util.List;
import java.util.Optional;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Successors;
import plyground.view.internal.queens.AnswerBoard;
import plyground.view.internal.queens.QueensPictures;

/** Checks of one queens board: its count, and whether it is a local minimum. */
public final class BoardChecks {
  private BoardChecks() {}

  public static Verdict count(Board board, String answer) {
    TypedBoard given = TypedBoard.of(board).counted(Answer.one(Numbers.COUNT, answer));
    return given.ownCount() == board.cost()
        ? Verdict.right(describe(board))
            .showing(QueensPictures.steps(List.of(AnswerBoard.counted(board))))
        : given
            .countHint(List.of(given))
            .wrong()
            .showing(QueensPictures.steps(List.of(given.tile().framed(List.of()))));
  }

  static String describe(Board board) {
    return board + " has " + board.problem().count().describe(board.cost()) + ".";
  }

  public static Verdict localMinimum(Queens problem, String answer) {
    TypedBoard given = new Boards(problem).one(answer);
    Findings findings = asLocalMinimum(given);
    Verdict verdict = findings.verdict(describe(given.board()));
    return verdict.showing(
        verdict.isRight() ? Successors.of(given.board()) : QueensPictures.steps(findings.tiles()));
  }

  static Findings asLocalMinimum(TypedBoard given) {
    Board board = given.board();
    Successors successors = Successors.of(board);
    List<Integer> column =
        board.problem().moves(board).stream()
            .filter(move -> successors.cost(move.column(), move.row()) < board.cost())
            .map(Queens.Move::column)
            .limit(1)
            .toList();
    Findings.Line line =
        successors.isLocalMinimum()
            ? Findings.Line.right(given)
            : new Findings.Line(
                Optional.of(given.tile().framed(column)), Mark.WRONG, () -> whyNot(board, column));
    return new Findings(List.of(line), List.of(), false);
  }

  private static Hint whyNot(Board board, List<Integer> column) {
    return Mistakes.explain(
        board.isSolved()
            ? board + " is a solution."
            : Text.format(
                "%s is no local minimum: a move in column %d lowers its count.",
                board, column.get(0)),
        Mistakes.suspects()
            .with(
                "a solution for a local minimum",
                "A local minimum still has attacks, but no better successor.",
                board.isSolved())
            .with(
                Mistakes.otherWay(board, "It is one"),
                Successors.of(Mistakes.countedOtherwise(board)).isLocalMinimum()));
  }
}
