package plyground.view.internal.play;

import java.util.List;
import plyground.adversarial.Match;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** Connect k boards: alone, small, and as a match left them. */
public final class ConnectScenes {
  private ConnectScenes() {}

  static Scene board(ConnectK board) {
    return withStatus(ConnectSketch.of(board), board);
  }

  /** The board with a ring round the top piece of a column. */
  static Scene marked(ConnectK board, Object move) {
    ConnectSketch sketch = ConnectSketch.of(board);
    if (move instanceof Integer column && board.height(column) > 0) {
      sketch.ring(new Cell(board.height(column), column), Pen.line(Colours.BLACK, 2));
    }
    return withStatus(sketch, board);
  }

  private static Scene withStatus(ConnectSketch sketch, ConnectK board) {
    String status;
    if (!board.isOver()) {
      status = board.toMove() == Player.MAX ? "X to move" : "O to move";
    } else {
      status = board.utility() > 0 ? "X has won" : board.utility() < 0 ? "O has won" : "A draw";
    }
    return Scene.column(2, List.of(sketch.scene(), Scene.text(status, TextStyle.of(14))));
  }

  static Scene thumbnail(ConnectK board) {
    double size = Math.min(14, 77.0 / Math.max(board.rows(), board.columns()));
    return ConnectSketch.of(board, size).bare();
  }

  /** A Connect k match after so many moves, each piece numbered by the move that played it. */
  public static ConnectSketch numbered(Match<?, ?> match, int moves) {
    ConnectSketch sketch = ConnectSketch.of((ConnectK) match.positions().get(moves));
    for (int move = 1; move <= moves; move++) {
      sketch.label(cellOf(match, move), String.valueOf(move));
    }
    return sketch;
  }

  /** Where a Connect k match's move landed. Moves count from 1. */
  public static Cell cellOf(Match<?, ?> match, int move) {
    int column = (Integer) match.turns().get(move - 1).move();
    return new Cell(((ConnectK) match.positions().get(move)).height(column), column);
  }

  static Scene match(Match<?, ?> match, int moves) {
    ConnectSketch sketch = numbered(match, moves);
    if (moves > 0 && moves < match.turns().size()) {
      sketch.ring(cellOf(match, moves), Pen.line(Colours.BLACK, 2));
    }
    return sketch.scene();
  }
}
