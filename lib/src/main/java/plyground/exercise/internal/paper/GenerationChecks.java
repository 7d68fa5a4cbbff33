package plyground.exercise.internal.paper;

import java.util.List;
import java.util.regex.Pattern;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.Verdict;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.View;
import plyground.view.internal.queens.QueensPictures;

/** Checks of a generation by dice: its parents, its children, and the best two of those. */
public final class GenerationChecks {
  private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[\\s,;=:+]|b_?[12₁₂]|total|and");

  private GenerationChecks() {}

  public static View parents(Generation generation, String boards, String counts) {
    List<Board> typed = TypedBoards.exactly(2, problemOf(generation), boards);
    for (int i = 0; i < typed.size(); i++) {
      requireSame(
          typed.get(i),
          generation.parents().get(i).board(),
          "Board " + (i + 1),
          "Take the rolls in order, and skip each that is too high.");
    }
    List<String> numbers = Answers.pieces(BETWEEN_NUMBERS, Answers.tidy(counts));
    if (numbers.size() != 3) {
      throw Answers.unreadable(counts, "Give three numbers: the two boards' counts, then Total.");
    }
    for (int i = 0; i < typed.size(); i++) {
      BoardChecks.count(typed.get(i), numbers.get(i));
    }
    if (!Answers.number(numbers.get(2)).equals(Fraction.of(generation.total()))) {
      throw Verdict.fail("The counts are right, but Total is not. Add the two boards' shares.");
    }
    return Verdict.pass("Total is " + generation.total() + ".");
  }

  public static View children(Generation generation, String answer) {
    List<Board> typed =
        TypedBoards.exactly(generation.children().size(), problemOf(generation), answer);
    for (int i = 0; i < generation.matings().size(); i++) {
      requirePair(
          typed.subList(2 * i, 2 * i + 2),
          generation.matings().get(i).children(),
          "A child of crossover " + (i + 1),
          "Which boards do the two draws pick, and after which column is the cut?");
    }
    return Verdict.pass(typed.isEmpty() ? generation.summary() : "These are all the children.");
  }

  public static View crossover(Board first, Board second, int cut, String answer) {
    requirePair(
        TypedBoards.exactly(2, first.problem(), answer),
        Generation.cross(first, second, cut),
        "A child",
        "Each takes "
            + Text.count(cut, "column")
            + " from one parent, and the rest from the other.");
    return Verdict.pass("These are the two children.");
  }

  public static View bestTwo(Generation generation, String answer) {
    List<Board> best = generation.best();
    List<Board> all = generation.matings().isEmpty() ? best : generation.children();
    BoardChecks.requireBest("", TypedBoards.all(problemOf(generation), answer), all, best);
    return Verdict.pass(generation.summary());
  }

  /** Two children may come in either order: they are compared in the one that fits better. */
  private static void requirePair(List<Board> typed, List<Board> right, String what, String hint) {
    int swap = distance(typed, right, 1) < distance(typed, right, 0) ? 1 : 0;
    for (int i = 0; i < 2; i++) {
      requireSame(typed.get(i), right.get(i ^ swap), what, hint);
    }
  }

  private static int distance(List<Board> typed, List<Board> right, int swap) {
    return BoardChecks.changedColumns(typed.get(0), right.get(swap)).size()
        + BoardChecks.changedColumns(typed.get(1), right.get(1 - swap)).size();
  }

  private static void requireSame(Board typed, Board right, String what, String hint) {
    List<Integer> columns = BoardChecks.changedColumns(typed, right);
    if (!columns.isEmpty()) {
      throw Verdict.fail(
          Text.format(
              "%s, %s, first goes wrong in column %d. %s", what, typed, columns.get(0), hint),
          QueensPictures.wrong(List.of(typed), columns.subList(0, 1)));
    }
  }

  private static Queens problemOf(Generation generation) {
    return generation.parents().get(0).board().problem();
  }
}
