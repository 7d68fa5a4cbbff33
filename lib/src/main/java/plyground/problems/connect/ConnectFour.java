package plyground.problems.connect;

import java.util.List;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.connect.internal.Bitboard;
import plyground.problems.connect.internal.Solver;

/**
 * Perfect play at Connect Four, on boards of up to 6 rows and 7 columns.
 *
 * <p>A score is for the player to move. It is 0 for a draw, positive for a win and negative for a
 * loss. On the full board its size is 22 less the pieces that the winner will have played, so a
 * sooner win scores more; on any board, a win with X's last piece scores 1.
 *
 * <p>On the full board a position with a dozen pieces takes a fraction of a second, and the empty
 * board ten to twenty seconds. An interrupt stops the search.
 */
public final class ConnectFour {
  private static final int K = 4;

  private ConnectFour() {}

  /** The score after some moves on the full board, such as {@code "4455"}. */
  public static int score(String moves) {
    return score(empty().after(moves));
  }

  /** The score of a board for the player to move. */
  public static int score(ConnectK board) {
    Bitboard bits = bitboard(board);
    try (var solver = new Solver(board.rows(), board.columns())) {
      return solver.score(bits);
    }
  }

  /** Every move that keeps the score, from the left. A finished game has none. */
  public static List<Integer> bestMoves(ConnectK board) {
    Bitboard bits = bitboard(board);
    try (var solver = new Solver(board.rows(), board.columns())) {
      int score = solver.score(bits);
      return board.moves().stream().filter(column -> solver.keeps(bits, column, score)).toList();
    }
  }

  /** Wins as soon and loses as late as is possible. Of equal moves it takes the most central. */
  public static Agent<ConnectK> agent() {
    return Agent.of("perfect play", (board, random) -> decide(board));
  }

  private static Decision decide(ConnectK board) {
    Bitboard bits = bitboard(board);
    try (var solver = new Solver(board.rows(), board.columns())) {
      int score = solver.score(bits);
      int column = solver.moveThatKeeps(bits, score).orElseThrow();
      return new Decision(column, forX(board, Integer.signum(score)), solver.nodes(), 0);
    }
  }

  static ConnectK empty() {
    return ConnectK.empty(Bitboard.MOST_ROWS, Bitboard.MOST_COLUMNS, K);
  }

  /** Turns a value for the player to move into one for X, and back. */
  static int forX(ConnectK board, int value) {
    return board.toMove() == Player.MAX ? value : -value;
  }

  static Bitboard bitboard(ConnectK board) {
    int rows = board.rows();
    int columns = board.columns();
    if (board.k() != K || rows > Bitboard.MOST_ROWS || columns > Bitboard.MOST_COLUMNS) {
      throw new BadInputException(
          Text.format(
              "The solver's limit is k = %d on at most %d rows and %d columns, but this board has"
                  + " k = %d, %s and %s. Agent.alphaBeta(depth) plays on any board.",
              K,
              Bitboard.MOST_ROWS,
              Bitboard.MOST_COLUMNS,
              board.k(),
              Text.count(rows, "row"),
              Text.count(columns, "column")));
    }
    int[][] cells = board.cells();
    int mover = board.toMove() == Player.MAX ? ConnectK.X : ConnectK.O;
    long own = 0;
    long taken = 0;
    for (int column = 1; column <= columns; column++) {
      for (int row = 1; row <= board.height(column); row++) {
        taken |= Bitboard.cell(row, column);
        own |= cells[rows - row][column - 1] == mover ? Bitboard.cell(row, column) : 0;
      }
    }
    return new Bitboard(rows, columns, own, taken);
  }
}
