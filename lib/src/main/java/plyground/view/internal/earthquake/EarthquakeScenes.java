package plyground.view.internal.earthquake;

import java.util.List;
import plyground.problems.connect.ConnectK.Cell;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** Earthquake boards: alone, small, and with the last move marked. */
final class EarthquakeScenes {
  static final int LEAST_ROWS = 5;

  private EarthquakeScenes() {}

  static Scene board(Earthquake game) {
    return withStatus(new TallBoard(game, LEAST_ROWS), game);
  }

  static Scene marked(Earthquake game, Object move) {
    TallBoard board = new TallBoard(game, LEAST_ROWS);
    if (move instanceof Move drop && !drop.isRoll()) {
      board.ring(new Cell(game.height(drop.slot()), drop.slot()));
    }
    return withStatus(board, game);
  }

  static Scene thumbnail(Earthquake game) {
    return new TallBoard(game, 1).scene(11, false);
  }

  /** Cells shrink as rows are added, but stay large enough to read. */
  static double cellSize(int rows) {
    return Math.max(24, Math.min(34, 330.0 / rows));
  }

  private static Scene withStatus(TallBoard board, Earthquake game) {
    String status = game.toString().substring(game.board().length());
    return Scene.column(
        2,
        List.of(
            board.scene(cellSize(board.rowsDrawn()), true), Scene.text(status, TextStyle.of(14))));
  }
}
