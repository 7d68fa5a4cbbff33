package plyground.problems.connect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import plyground.adversarial.Agent;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.problems.connect.internal.Bitboard;
import plyground.problems.connect.internal.Solver;

/**
 * Solved positions of Connect Four on which to try an agent. A move is perfect if it keeps the win
 * or the draw that its player has. The positions have 16 to 25 pieces and come from random play
 * that never allows a win in one move. In each, some move is a mistake for a deeper reason.
 *
 * <pre>{@code
 * PerfectMoves.sample(100, 7).foundBy(Agent.alphaBeta(4))
 * }</pre>
 */
public final class PerfectMoves {
  private static final int MOST_POSITIONS = 10_000;
  private static final int FEWEST_PIECES = 16;
  private static final int MOST_PIECES = 25;

  /** A board, and the columns that keep its win or draw. */
  public record Question(ConnectK board, List<Integer> perfect) {
    /** A question with its own copy of the columns. */
    public Question {
      perfect = List.copyOf(perfect);
    }

    @Override
    public String toString() {
      return board + "\nPerfect: " + Text.and(perfect);
    }
  }

  private final List<Question> questions;
  private final long seed;

  private PerfectMoves(List<Question> questions, long seed) {
    this.questions = List.copyOf(questions);
    this.seed = seed;
  }

  /** Draws and solves so many positions. The same seed gives the same ones. */
  public static PerfectMoves sample(int positions, long seed) {
    Require.between("The number of positions", positions, 1, MOST_POSITIONS);
    var random = new Random(seed);
    List<Question> questions = new ArrayList<>();
    while (questions.size() < positions) {
      Interrupts.check();
      midGame(random).flatMap(PerfectMoves::question).ifPresent(questions::add);
    }
    return new PerfectMoves(questions, seed);
  }

  private static Optional<ConnectK> midGame(RandomGenerator random) {
    ConnectK board = ConnectFour.empty();
    int pieces = FEWEST_PIECES + random.nextInt(MOST_PIECES - FEWEST_PIECES + 1);
    for (int i = 0; i < pieces; i++) {
      List<Integer> safe = safeMoves(board);
      if (safe.isEmpty()) {
        return Optional.empty();
      }
      board = board.play(safe.get(random.nextInt(safe.size())));
    }
    return Optional.of(board);
  }

  private static List<Integer> safeMoves(ConnectK board) {
    return board.moves().stream()
        .filter(column -> board.play(column).successors().stream().noneMatch(ConnectK::isOver))
        .toList();
  }

  /** The board as a question, unless its safe moves are all equally good. */
  private static Optional<Question> question(ConnectK board) {
    List<Integer> safe = safeMoves(board);
    if (safe.size() < 2) {
      return Optional.empty();
    }
    Bitboard bits = ConnectFour.bitboard(board);
    try (var solver = new Solver(board.rows(), board.columns())) {
      int outcome = solver.outcome(bits);
      if (outcome < 0) {
        return Optional.empty();
      }
      List<Integer> perfect =
          safe.stream().filter(column -> solver.keeps(bits, column, outcome)).toList();
      return perfect.equals(safe) ? Optional.empty() : Optional.of(new Question(board, perfect));
    }
  }

  /** The positions, each with its perfect moves. */
  public List<Question> questions() {
    return questions;
  }

  /** The share of the positions, from 0 to 1, in which the agent plays a perfect move. */
  public double foundBy(Agent<? super ConnectK> agent) {
    var random = new Random(seed);
    long found =
        questions.stream()
            .filter(asked -> asked.perfect().contains(column(agent, asked.board(), random)))
            .count();
    return (double) found / questions.size();
  }

  private static Integer column(
      Agent<? super ConnectK> agent, ConnectK board, RandomGenerator random) {
    return (Integer) agent.decide(board, random).move();
  }

  @Override
  public String toString() {
    return Text.count(questions.size(), "solved position") + " of Connect Four from seed " + seed;
  }
}
