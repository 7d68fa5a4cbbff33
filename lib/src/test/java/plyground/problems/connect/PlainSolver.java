package plyground.problems.connect;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Scores by the definition: every line of play to its end, with no bitboards and no pruning. */
final class PlainSolver {
  private final Map<ConnectK, Integer> known = new HashMap<>();

  /** A random game, stopped when so many cells are left or one move before someone wins. */
  static ConnectK randomBoard(int rows, int columns, int emptyCells, Random random) {
    ConnectK board = ConnectK.empty(rows, columns, 4);
    for (int left = rows * columns; left > emptyCells; left--) {
      var open = board.successors().stream().filter(next -> !next.isOver()).toList();
      var quiet =
          open.stream()
              .filter(next -> next.successors().stream().allMatch(last -> last.utility() == 0))
              .toList();
      if (quiet.isEmpty()) {
        return randomBoard(rows, columns, emptyCells, random);
      }
      board = quiet.get(random.nextInt(quiet.size()));
    }
    return board;
  }

  int score(ConnectK board) {
    Integer score = known.get(board);
    if (score == null) {
      score =
          board.isOver()
              ? finalScore(board)
              : board.successors().stream().mapToInt(next -> -score(next)).max().orElseThrow();
      known.put(board, score);
    }
    return score;
  }

  private static int finalScore(ConnectK board) {
    if (board.utility() == 0) {
      return 0;
    }
    int winner = board.utility() > 0 ? ConnectK.X : ConnectK.O;
    long pieces =
        Arrays.stream(board.cells()).flatMapToInt(Arrays::stream).filter(c -> c == winner).count();
    return (int) pieces - ((board.rows() * board.columns() + 1) / 2 + 1);
  }
}
