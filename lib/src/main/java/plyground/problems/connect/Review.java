package plyground.problems.connect;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import plyground.adversarial.Match;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.connect.internal.Bitboard;
import plyground.problems.connect.internal.Solver;

/**
 * A game of Connect Four judged against perfect play: which moves threw away a win or a draw. Late
 * positions are the easy ones, so it works back from the end until its budget of nodes is spent.
 */
public final class Review {
  private static final long USUAL_BUDGET = 25_000_000;

  /**
   * A move that made its player's result under perfect play worse. Results are for that player: 1
   * for a win, 0 for a draw and -1 for a loss.
   *
   * @param number which move of the match it was, counted from 1
   * @param column where it was played
   * @param better a column that would have kept the result
   * @param before the result that was to be had
   * @param after the result that was left
   */
  public record Mistake(int number, Player player, int column, int better, int before, int after) {
    @Override
    public String toString() {
      return Text.format(
          "Move %d: %s played column %d and turned a %s into a %s. Column %d keeps the %s.",
          number,
          player == Player.MAX ? "X" : "O",
          column,
          word(before),
          word(after),
          better,
          word(before));
    }

    private static String word(int result) {
      return result > 0 ? "win" : result < 0 ? "loss" : "draw";
    }
  }

  private final Match<ConnectK, Integer> match;
  private final List<Mistake> mistakes;

  /** The values of the last positions, as far back as they were solved. */
  private final List<Integer> values;

  private final long nodes;

  private Review(
      Match<ConnectK, Integer> match, Deque<Mistake> mistakes, Deque<Integer> values, long nodes) {
    this.match = match;
    this.mistakes = List.copyOf(mistakes);
    this.values = List.copyOf(values);
    this.nodes = nodes;
  }

  /** Reviews a match within 25 million nodes, which take a few seconds. */
  public static Review of(Match<ConnectK, Integer> match) {
    return of(match, USUAL_BUDGET);
  }

  /** Reviews a match within a budget of nodes. A larger one reaches further into the opening. */
  public static Review of(Match<ConnectK, Integer> match, long budget) {
    if (budget < 0) {
      throw new BadInputException("The budget must be at least 0 nodes, not " + budget + ".");
    }
    Bitboard end = ConnectFour.bitboard(match.end());
    Deque<Mistake> mistakes = new ArrayDeque<>();
    Deque<Integer> values = new ArrayDeque<>();
    try (var solver = new Solver(end.rows(), end.columns(), budget)) {
      try {
        values.push(ConnectFour.forX(match.end(), solver.outcome(end)));
        for (int number = match.moves().size(); number >= 1; number--) {
          ConnectK board = match.positions().get(number - 1);
          int after = ConnectFour.forX(board, values.getFirst());
          Optional<Mistake> mistake = judge(solver, match, number, after);
          mistake.ifPresent(mistakes::push);
          values.push(ConnectFour.forX(board, mistake.map(Mistake::before).orElse(after)));
        }
      } catch (Solver.OutOfNodesException e) {
        // The moves not yet judged stay unsolved.
      }
      return new Review(match, mistakes, values, solver.nodes());
    }
  }

  /** Looks for a column that does better than the move, which left its player this result. */
  private static Optional<Mistake> judge(
      Solver solver, Match<ConnectK, Integer> match, int number, int after) {
    ConnectK board = match.positions().get(number - 1);
    Bitboard bits = ConnectFour.bitboard(board);
    int played = match.moves().get(number - 1);
    for (int result = 1; result > after; result--) {
      OptionalInt better = solver.moveThatKeeps(bits, result);
      if (better.isPresent()) {
        return Optional.of(
            new Mistake(number, board.toMove(), played, better.getAsInt(), result, after));
      }
    }
    return Optional.empty();
  }

  /** The match that was reviewed. */
  public Match<ConnectK, Integer> match() {
    return match;
  }

  /** The mistakes among the solved moves, the earliest first. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** How many opening moves the budget did not reach. Any of them may be a mistake too. */
  public int unsolvedMoves() {
    return Math.min(firstSolved(), match.moves().size());
  }

  /** Who wins under perfect play after so many moves: 1 for X, -1 for O, 0 for a draw. */
  public OptionalInt valueAfter(int moves) {
    Require.between("The number of moves", moves, 0, match.moves().size());
    return moves < firstSolved()
        ? OptionalInt.empty()
        : OptionalInt.of(values.get(moves - firstSolved()));
  }

  private int firstSolved() {
    return match.positions().size() - values.size();
  }

  /** The nodes that the solver searched. */
  public long nodes() {
    return nodes;
  }

  /** How many mistakes were found, and which moves were left unsolved. */
  public String summary() {
    int unsolved = unsolvedMoves();
    int solved = match.moves().size() - unsolved;
    String found =
        Text.format(
            "%s in %s%s.",
            mistakes.isEmpty() ? "No mistake" : Text.count(mistakes.size(), "mistake"),
            unsolved == 0 ? "" : "the last ",
            Text.count(solved, "move"));
    if (unsolved == 0) {
      return found;
    }
    return Text.format(
        "%s%s left unsolved after %s.",
        solved == 0 ? "" : found + " ",
        unsolved == 1
            ? "Move 1 is"
            : "Moves 1 " + (unsolved == 2 ? "and " : "to ") + unsolved + " are",
        Text.count(nodes, "node"));
  }

  @Override
  public String toString() {
    return Stream.concat(Stream.of(summary()), mistakes.stream().map(Mistake::toString))
        .collect(joining("\n"));
  }
}
