package plyground.exercise.internal.queens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens.Board;

/**
 * One crossover, to compare a student's two children with.
 *
 * @param pool the boards that the draws pick from; none if the parents are given
 */
record CrossoverAnswer(List<Board> parents, int cut, List<Board> pool) {
  /** Marks two children, in either order. {@code name} is as in "crossover 1". */
  Findings mark(List<TypedBoard> typed, String name) {
    List<Board> boards = TypedBoard.boards(typed);
    List<Board> right = children(parents, cut);
    List<Board> unmet = new ArrayList<>(right);
    boards.forEach(unmet::remove);
    return Findings.compare(
        typed,
        right,
        wrong -> {
          int column = firstWrongColumn(wrong.board(), unmet);
          String fact =
              Text.format(
                  "In %s, the child %s first goes wrong in column %d. ",
                  name, wrong.board(), column);
          return Findings.Line.extra(wrong, List.of(column), () -> cause(boards).after(fact));
        },
        missing -> new Hint("A child of " + name + " is missing. Each crossover makes two."));
  }

  /** A wrong child is compared with the most similar of those that were not given. */
  private static int firstWrongColumn(Board typed, List<Board> unmet) {
    return unmet.stream()
        .map(child -> TypedBoard.changedColumns(typed, child))
        .min(Comparator.comparingInt(List::size))
        .orElseThrow()
        .get(0);
  }

  private static List<Board> children(List<Board> parents, int cut) {
    return Generation.cross(parents.get(0), parents.get(1), cut);
  }

  /** The model of a mistake is the two children that it gives. */
  private Hint cause(List<Board> typed) {
    Catalogue<List<Board>> known =
        Catalogue.<List<Board>>empty()
            .with(
                "parents not crossed",
                "Your two boards are the parents themselves. Swap their parts to the right of the cut.",
                parents);
    for (int other = 1; other < typed.get(0).size(); other++) {
      known =
          known.with(
              "cut in another place",
              "Your two children come from a cut in another place. A cut of 1 leaves one column on its left.",
              children(parents, other));
    }
    for (Board one : pool) {
      for (Board other : pool) {
        known =
            known.with(
                "other parents picked",
                "Your two children come from other parents than the draws pick.",
                children(List.of(one, other), cut));
      }
    }
    return known.hint(
        children -> typed.size() == 2 && Set.copyOf(children).equals(Set.copyOf(typed)),
        "A child takes the columns up to the cut from one parent, and the rest from the other.");
  }
}
