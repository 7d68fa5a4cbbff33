package plyground.view.internal.tree;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.tictactwist.TicTacTwist.Move;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** Tic-Tac-Twist boards. */
final class TwistScenes {
  private static final List<Move> CELLS = List.of(Move.values());
  private static final double CELL = 56;
  private static final double SMALL_CELL = 17;
  private static final double RULER = 20;

  private TwistScenes() {}

  /** The marks, each cell's points in its corner, the names of rows and columns, and the score. */
  static Scene board(TicTacTwist position) {
    Canvas canvas = new Canvas();
    canvas.place(grid(position, CELL, 0.19), RULER, 0);
    if (CELLS.stream().anyMatch(cell -> position.points(cell) != 0)) {
      for (Move cell : CELLS) {
        String points = Text.signed(position.points(cell));
        Type type = Type.of(points.length() > 4 ? 11 : 14).in(Ink.GREY).start();
        canvas.text(RULER + column(cell) * CELL + 4, row(cell) * CELL + 10, points, type);
      }
    }
    Type ruler = Type.of(14).bold();
    for (int i = 0; i < 3; i++) {
      canvas.text(RULER / 2 - 2, (i + 0.5) * CELL, String.valueOf(3 - i), ruler);
      canvas.text(RULER + (i + 0.5) * CELL, 3 * CELL + 12, "ABC".substring(i, i + 1), ruler);
    }
    String turn = position.isOver() ? "Game over" : position.mark() + " to move";
    Scene caption = Scene.text(turn + ", score " + Text.signed(position.score()), Type.of(14));
    return Scene.column(4, List.of(canvas.scene(3 * CELL + 2 * RULER, 3 * CELL + RULER), caption));
  }

  static Scene thumbnail(TicTacTwist position) {
    return grid(position, SMALL_CELL, 0.26);
  }

  /** The marks, with a radius that is a share of the cell. A winning line is shaded and heavier. */
  private static Scene grid(TicTacTwist position, double size, double share) {
    Canvas canvas = new Canvas();
    double radius = size * share;
    for (Move cell : CELLS) {
      boolean isX = position.mark(cell) == 'X';
      boolean wins = position.winningLine().contains(cell);
      String paper = !wins ? Ink.PAPER : isX ? Ink.BLUE_WASH : Ink.ORANGE_WASH;
      double x = (column(cell) + 0.5) * size;
      double y = (row(cell) + 0.5) * size;
      canvas.box(x - size / 2, y - size / 2, size, size, Pen.filled(paper).outlined(Ink.GREY, 1));
      Pen pen = Pen.line(isX ? Ink.BLUE : Ink.ORANGE, radius * (wins ? 0.5 : 0.3));
      if (isX) {
        canvas.line(x - radius, y - radius, x + radius, y + radius, pen);
        canvas.line(x - radius, y + radius, x + radius, y - radius, pen);
      } else if (position.mark(cell) == 'O') {
        canvas.circle(x, y, radius * 1.1, pen);
      }
    }
    return canvas.scene(3 * size, 3 * size);
  }

  private static int row(Move cell) {
    return CELLS.indexOf(cell) / 3;
  }

  private static int column(Move cell) {
    return CELLS.indexOf(cell) % 3;
  }
}
