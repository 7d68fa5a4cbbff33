package plyground.exercise.internal.connect;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.core.internal.Text;
import plyground.exercise.Code;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.view.View;

/** A game of Connect k between two alpha-beta searches, from the empty board. */
record ConnectGame(ConnectK empty, int depthX, int depthO) {
  private static final double TOLERANCE = 1e-9;

  int[][] playedBy(Code.SelfPlay selfPlay) {
    return selfPlay.play(empty.rows(), empty.columns(), empty.k(), depthX, depthO);
  }

  /** The final board if ties are tried from the left. */
  int[][] usualEnd() {
    return Match.play(empty, Agent.alphaBeta(depthX), Agent.alphaBeta(depthO)).end().cells();
  }

  /** Whether a board has this game's size, and only pieces and empty cells. */
  boolean isBoard(int @Nullable [][] cells) {
    return cells != null
        && cells.length == empty.rows()
        && ArrayPictures.isRectangle(cells, empty.columns(), piece -> piece >= -1 && piece <= 1);
  }

  /**
   * The board as a position, if the game can end on it. The order of ties is free, so a player may
   * make any move that its search values best.
   */
  Optional<ConnectK> endingOn(int @Nullable [][] last) {
    return last != null && isBoard(last) ? follow(empty, last, new HashSet<>()) : Optional.empty();
  }

  private Optional<ConnectK> follow(ConnectK board, int[][] last, Set<ConnectK> tried) {
    if (board.isOver()) {
      return Optional.of(board).filter(end -> Arrays.deepEquals(end.cells(), last));
    }
    boolean isX = board.toMove() == Player.MAX;
    int depth = isX ? depthX : depthO;
    double best = valueOf(board, depth);
    for (int column : board.moves()) {
      ConnectK next = board.play(column);
      int piece = last[board.rows() - next.height(column)][column - 1];
      if (piece == (isX ? ConnectK.X : ConnectK.O)
          && Math.abs(valueOf(next, depth - 1) - best) < TOLERANCE
          && tried.add(next)) {
        Optional<ConnectK> end = follow(next, last, tried);
        if (end.isPresent()) {
          return end;
        }
      }
    }
    return Optional.empty();
  }

  private static double valueOf(ConnectK board, int depth) {
    if (board.isOver()) {
      return board.utility();
    }
    return depth == 0 ? board.estimate() : Agent.alphaBeta(depth).decide(board).value();
  }

  String describe() {
    return Text.format(
        "Connect %d on %d × %d, with X at depth %d and O at depth %d",
        empty.k(), empty.rows(), empty.columns(), depthX, depthO);
  }

  View picture() {
    return Boards.draw(describe(), empty.cells());
  }
}
