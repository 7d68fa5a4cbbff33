package plyground.exercise.internal.paper;

import java.util.List;
import java.util.stream.IntStream;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;
import plyground.problems.queens.Successors;
import plyground.view.View;
import plyground.view.internal.queens.QueensPictures;

/** Checks of a queens board's count, of the steps of a climb, and of a local minimum. */
public final class BoardChecks {
  static final String TIE_RULE =
      "The lower board number wins a tie, and the rightmost column weighs most in it.";

  private BoardChecks() {}

  public static View count(Board board, String answer) {
    String text = Answers.oneNumber(answer);
    if (!text.matches("\\d+")) {
      throw Answers.unreadable(text, "Write the count as a whole number, in digits.");
    }
    Fraction count = Answers.number(text);
    if (!count.equals(Fraction.of(board.cost()))) {
      throw wrongCount(board, count);
    }
    return Verdict.pass(board + " has " + board.problem().count().describe(board.cost()) + ".");
  }

  static AssertionError wrongCount(Board board, Fraction count) {
    String hint;
    if (board.problem().count() == Count.ATTACKED_QUEENS) {
      hint = "Count each queen that shares a row or a diagonal with another, and only once.";
    } else if (count.equals(Fraction.of(2L * board.attackingPairs()))) {
      hint = "Two queens that attack each other are one pair, not two.";
    } else {
      hint =
          "Count pairs, not queens, along the rows and both diagonals. A queen in between blocks"
              + " nothing.";
    }
    return Verdict.fail(
        "The count of " + board + " is not " + Text.shorten(count.toString(), 20) + ". " + hint,
        QueensPictures.wrong(List.of(board), List.of()));
  }

  public static View climb(Board start, List<String> answers) {
    Require.atLeast("The number of steps to check", answers.size(), 1);
    Answers.given(answers.get(answers.size() - 1));
    Board board = start;
    for (int step = 1; step <= answers.size(); step++) {
      Board typed = TypedBoards.one(start.problem(), answers.get(step - 1));
      Successors truth = Successors.of(board);
      if (!typed.equals(truth.next())) {
        throw Verdict.fail(
            (answers.size() > 1 ? "Step " + step + " is wrong. " : "") + whyNot(truth, typed),
            QueensPictures.wrong(List.of(board, typed), changedColumns(board, typed)));
      }
      board = typed;
    }
    return Verdict.pass(board + " has " + board.problem().count().describe(board.cost()) + ".");
  }

  private static String whyNot(Successors truth, Board typed) {
    Board board = truth.board();
    int moved = changedColumns(board, typed).size();
    if (moved > 1) {
      return Text.format(
          "From %s to %s, %d queens move. A successor moves only one.", board, typed, moved);
    }
    if (typed.cost() >= board.cost()) {
      return Text.format(
          "%s is no better than %s. Hill climbing stays where it is only if no successor is better.",
          typed, board);
    }
    return typed.cost() > truth.lowestCost()
        ? Text.format("Another successor of %s has a lower count than %s.", board, typed)
        : Text.format("%s has the lowest count, but so has another successor. %s", typed, TIE_RULE);
  }

  public static View localMinimum(Queens problem, String answer) {
    Board board = requireLocalMinimum(problem, answer);
    Successors successors = Successors.of(board);
    return View.column(Verdict.pass(successors.toString()), successors);
  }

  static Board requireLocalMinimum(Queens problem, String answer) {
    Board board = TypedBoards.one(problem, answer);
    if (board.isSolved()) {
      throw Verdict.fail(
          board + " is a solution. A local minimum still has attacks, but no better successor.",
          QueensPictures.wrong(List.of(board), List.of()));
    }
    Successors successors = Successors.of(board);
    for (Queens.Move move : problem.moves(board)) {
      if (successors.cost(move.column(), move.row()) < board.cost()) {
        throw Verdict.fail(
            Text.format(
                "%s is no local minimum: a move in column %d lowers its count.",
                board, move.column()),
            QueensPictures.wrong(List.of(board), List.of(move.column())));
      }
    }
    return board;
  }

  static List<Integer> changedColumns(Board one, Board other) {
    return IntStream.rangeClosed(1, one.size())
        .filter(column -> one.row(column) != other.row(column))
        .boxed()
        .toList();
  }

  /** Checks a choice of the best boards from some, in any order. */
  static void requireBest(String place, List<Board> typed, List<Board> all, List<Board> best) {
    Board last = best.get(best.size() - 1);
    for (Board board : typed) {
      if (!best.contains(board)) {
        String fault =
            !all.contains(board)
                ? " is not among the boards to choose from."
                : board.cost() > last.cost()
                    ? " is not among the best: count its attacks again, and those of the others."
                    : " ties with another board. " + TIE_RULE;
        throw Verdict.fail(place + board + fault, QueensPictures.wrong(List.of(board), List.of()));
      }
    }
    if (typed.size() != best.size() || !typed.containsAll(best)) {
      throw Verdict.fail(place + "Circle " + Text.count(best.size(), "different board") + ".");
    }
  }
}
