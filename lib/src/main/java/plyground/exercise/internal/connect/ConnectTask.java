package plyground.exercise.internal.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import plyground.core.internal.Text;
import plyground.exercise.Choice;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.view.View;

/** One input to a student's max-value or min-value, whichever is to move. */
record ConnectTask(ConnectK board, int maxDepth) {
  /** So many random boards of one size, with a range of pieces, each at depths up to a limit. */
  private record Family(ConnectK empty, int boards, int fewest, int most, int deepest) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family(ConnectK.empty(2, 3, 3), 4, 0, 6, 3),
          new Family(ConnectK.empty(3, 3, 3), 12, 0, 7, 4),
          new Family(ConnectK.empty(3, 4, 3), 10, 3, 7, 4),
          new Family(ConnectK.empty(4, 4, 4), 6, 7, 9, 4),
          new Family(ConnectK.empty(4, 5, 4), 7, 1, 8, 4),
          new Family(ConnectK.empty(6, 7, 4), 3, 4, 11, 3));

  private static final int MISLEADING = 4;
  private static final int MOST_TRIES = 2000;

  /** The smallest boards first, and for each size the shallowest searches. */
  static List<ConnectTask> draw(Random random) {
    List<ConnectTask> tasks = new ArrayList<>();
    for (Family family : FAMILIES) {
      List<ConnectTask> ofFamily = new ArrayList<>();
      for (int i = 0; i < family.boards(); i++) {
        int pieces =
            family.fewest() + i * (family.most() - family.fewest()) / (family.boards() - 1);
        ConnectK board = afterRandomMoves(family.empty(), pieces, random);
        for (int depth = 1; depth <= family.deepest(); depth++) {
          ofFamily.add(new ConnectTask(board, depth));
        }
      }
      ofFamily.sort(
          Comparator.comparingInt(ConnectTask::maxDepth)
              .thenComparingLong(task -> emptyCells(task.board().cells())));
      tasks.addAll(ofFamily);
    }
    tasks.addAll(withMisleadingTies(random));
    return tasks;
  }

  /** Searches in which a cut makes a worse move seem as good as the best. Few random ones are. */
  private static List<ConnectTask> withMisleadingTies(Random random) {
    List<SearchMistake> slip =
        List.of(new SearchMistake(SearchMistake.Kind.LAST_BEST, SearchMistake.Side.BOTH));
    List<ConnectTask> tasks = new ArrayList<>();
    for (int i = 0; i < MOST_TRIES && tasks.size() < MISLEADING; i++) {
      // X and O take turns, so that both functions are tried.
      ConnectK board = afterRandomMoves(ConnectK.empty(2, 5, 3), 4 + tasks.size() % 2, random);
      ConnectTask task = new ConnectTask(board, 3 + i % 2);
      Choice last =
          new ConnectModel(slip, ConnectModel.Habits.USUAL, task.maxDepth(), 3, cells -> {})
              .search(board.cells(), task.isMax(), 0);
      int[][] move = last.board();
      if (move != null && !board.isOver() && task.valueOf(move) != last.value()) {
        tasks.add(task);
      }
    }
    return tasks;
  }

  private static ConnectK afterRandomMoves(ConnectK empty, int moves, Random random) {
    ConnectK board = empty;
    for (int move = 0; move < moves && !board.isOver(); move++) {
      board = board.play(board.moves().get(random.nextInt(board.moves().size())));
    }
    return board;
  }

  static long emptyCells(int[][] cells) {
    return Arrays.stream(cells).flatMapToInt(Arrays::stream).filter(cell -> cell == 0).count();
  }

  boolean isMax() {
    return board.toMove() == Player.MAX;
  }

  double value() {
    return ConnectModel.correct(maxDepth, board.k()).search(board.cells(), isMax(), 0).value();
  }

  /** What this search finds a successor to be worth, with no pruning from its siblings. */
  double valueOf(int[][] successor) {
    return ConnectModel.correct(maxDepth, board.k()).search(successor, !isMax(), 1).value();
  }

  /** The keys of the boards that alpha-beta reaches in some order of ties. */
  Set<String> reachable() {
    Set<String> keys = new HashSet<>();
    double infinity = Double.POSITIVE_INFINITY;
    new ConnectModel(
            List.of(),
            ConnectModel.Habits.USUAL,
            maxDepth,
            board.k(),
            cells -> keys.add(ConnectModel.key(cells)))
        .valueInEveryOrder(board.cells(), isMax(), -infinity, infinity, 0);
    return keys;
  }

  String call() {
    return Text.format(
        "%s with maxDepth = %d and k = %d",
        isMax() ? "max-value" : "min-value", maxDepth, board.k());
  }

  View picture() {
    return Boards.draw(call(), board.cells());
  }
}
