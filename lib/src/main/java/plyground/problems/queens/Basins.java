package plyground.problems.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;

/**
 * Where hill climbing ends from every board of a problem: always to the best successor, ties to the
 * lower board number, never sideways. The starts that end on one board are that board's basin.
 */
public final class Basins {
  private static final int MOST_QUEENS = 7;

  private final Queens problem;

  // Boards are indexed from 0 in the order of their numbers.
  private final int[] next;
  private final int[] basinSizes;
  private final List<Board> strictMinima = new ArrayList<>();

  private Basins(Queens problem) {
    this.problem = problem;
    this.next = new int[(int) Math.pow(problem.size(), problem.size())];
    this.basinSizes = new int[next.length];
    for (int index = 0; index < next.length; index++) {
      Successors step = Successors.of(problem.boardAt(index));
      next[index] = index(step.next());
      if (step.isStrictLocalMinimum()) {
        strictMinima.add(step.board());
      }
    }
    for (int index = 0; index < next.length; index++) {
      basinSizes[endOf(index)]++;
    }
  }

  /** Climbs from all n^n boards of a problem of 2 to 7 queens. */
  public static Basins of(Queens problem) {
    if (problem.size() < 2 || problem.size() > MOST_QUEENS) {
      throw new BadInputException(
          Text.format(
              "Basins climbs from all n^n boards, so it takes 2 to %d queens, not %,d. For more,"
                  + " sample random starts with Batch.run.",
              MOST_QUEENS, problem.size()));
    }
    return new Basins(problem);
  }

  /** The problem whose boards were climbed from. */
  public Queens problem() {
    return problem;
  }

  /** The number of boards. */
  public int starts() {
    return next.length;
  }

  /** The number of starts from which hill climbing reaches a solution. */
  public int solvedStarts() {
    return solutions().stream().mapToInt(this::size).sum();
  }

  /** The solutions, by board number. */
  public List<Board> solutions() {
    return ends(Board::isSolved);
  }

  /** The boards that are no solutions and that no move improves, by board number. */
  public List<Board> localMinima() {
    return ends(board -> !board.isSolved());
  }

  /** The board on which hill climbing ends from a start. */
  public Board end(Board start) {
    return problem.boardAt(endOf(index(start)));
  }

  /** The number of starts that end on a board, itself included; 0 if it can be improved. */
  public int size(Board end) {
    return basinSizes[index(end)];
  }

  private List<Board> ends(Predicate<Board> wanted) {
    return IntStream.range(0, next.length)
        .filter(index -> next[index] == index)
        .mapToObj(problem::boardAt)
        .filter(wanted)
        .toList();
  }

  private int endOf(int start) {
    int index = start;
    while (next[index] != index) {
      index = next[index];
    }
    return index;
  }

  private int index(Board board) {
    problem.requireOwn(board.size());
    int index = 0;
    for (int column = board.size(); column >= 1; column--) {
      index = index * board.size() + board.row(column) - 1;
    }
    return index;
  }

  @Override
  public String toString() {
    return Text.format(
        "%s: %s (%s strict) and %s. Hill climbing solves %,d of the %,d starts, or %s.",
        problem,
        Text.count(localMinima().size(), "local minimum", "local minima"),
        strictMinima.isEmpty() ? "none" : Text.format("%,d", strictMinima.size()),
        Text.count(solutions().size(), "solution"),
        solvedStarts(),
        starts(),
        Text.percent((double) solvedStarts() / starts()));
  }
}
