package plyground.problems.queens;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Move;

/** One step of hill climbing: the cost of every successor of a board, and the best of them. */
public final class Successors {
  private final Board board;
  private final Queens problem;
  private final List<Move> bestMoves = new ArrayList<>();
  private final int lowestCost;

  private Successors(Board board) {
    this.board = board;
    this.problem = board.problem();
    int lowest = Integer.MAX_VALUE;
    for (Move move : problem.moves(board)) {
      int cost = (int) problem.costAfter(board, move);
      if (cost < lowest) {
        lowest = cost;
        bestMoves.clear();
      }
      if (cost == lowest) {
        bestMoves.add(move);
      }
    }
    this.lowestCost = lowest;
    bestMoves.sort(Comparator.comparingInt(this::changeOfNumber));
  }

  /** Looks at every move on a board, in the board's way of counting. */
  public static Successors of(Board board) {
    if (board.size() == 1) {
      throw new BadInputException("A single queen cannot move, so its board has no successors.");
    }
    Interrupts.check();
    return new Successors(board);
  }

  /** The board that the moves start from. */
  public Board board() {
    return board;
  }

  /** The cost once the queen of a column has gone to a row. */
  public int cost(int column, int row) {
    return (int) problem.costAfter(board, new Move(column, row));
  }

  /** The cost of the best successors. */
  public int lowestCost() {
    return lowestCost;
  }

  /** Every move to a successor of the lowest cost, the lowest board number first. */
  public List<Move> bestMoves() {
    return Collections.unmodifiableList(bestMoves);
  }

  /** The successor of the lowest cost and, among those, the lowest number. It may be no better. */
  public Board best() {
    return problem.apply(board, bestMoves.get(0));
  }

  /** Whether the best successor is better than the board, so that hill climbing moves there. */
  public boolean isImproving() {
    return lowestCost < board.cost();
  }

  /** Where hill climbing stands after this step: on the best successor, or where it was. */
  public Board next() {
    return isImproving() ? best() : board;
  }

  /** Whether the board is no solution, and yet no move improves it. */
  public boolean isLocalMinimum() {
    return !board.isSolved() && !isImproving();
  }

  /** Whether the board is no solution, and every move makes it worse. */
  public boolean isStrictLocalMinimum() {
    return !board.isSolved() && lowestCost > board.cost();
  }

  /**
   * Stands in for (new row - old row) × n^column, in the same order and without overflow: a change
   * in a later column outweighs any in an earlier one.
   */
  private int changeOfNumber(Move move) {
    int rise = move.row() - board.row(move.column());
    return Integer.signum(rise) * move.column() * board.size() + rise;
  }

  /** What hill climbing does here, and why. */
  @Override
  public String toString() {
    String from = Text.shorten(board.toString(), 40);
    if (board.isSolved()) {
      return from + " is a solution, so hill climbing stops.";
    }
    String lowest = problem.count().describe(lowestCost);
    if (!isImproving()) {
      return Text.format(
          "%s is a %slocal minimum: it has %s, and no successor has fewer than %,d.",
          from,
          isStrictLocalMinimum() ? "strict " : "",
          problem.count().describe(board.cost()),
          lowestCost);
    }
    String to = Text.shorten(best().toString(), 40);
    return bestMoves.size() == 1
        ? Text.format("The best successor of %s is %s, with %s.", from, to, lowest)
        : Text.format(
            "%,d successors of %s tie with %s; %s has the lowest board number.",
            bestMoves.size(), from, lowest, to);
  }
}
