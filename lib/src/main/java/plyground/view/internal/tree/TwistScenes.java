package plyground.view.internal.tree;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.tictactwist.TicTacTwist.Move;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** Tic-Tac-Twist boards. */
final class TwistScenes {
  private static final List<Move> CELLS = List.of(Move.values());
  private static final double CELL = 56;
  private static final double SMALL_CELL = 17;

  private TwistScenes() {}

  /** The marks, each cell's points in its corner, the names of rows and columns, and the score. */
  static Scene board(TicTacTwist position) {
    Grid grid = grid(position, CELL, 0.19);
    if (CELLS.stream().anyMatch(cell -> position.points(cell) != 0)) {
      grid.forEach(
          (row, column) -> {
            String points = Text.signed(position.points(cell(row, column)));
            TextStyle type = TextStyle.of(points.length() > 4 ? 11 : 14).in(Colours.GREY).start();
            Area area = grid.area(row, column);
            grid.text(area.x() + 4, area.y() + 10, points, type);
          });
    }
    Scene named =
        grid.named(
            String::valueOf,
            column -> "ABC".substring(column - 1, column),
            TextStyle.of(14).bold());
    String turn = position.isOver() ? "Game over" : position.mark() + " to move";
    Scene caption = Scene.text(turn + ", score " + Text.signed(position.score()), TextStyle.of(14));
    return Scene.column(4, List.of(named, caption));
  }

  static Scene thumbnail(TicTacTwist position) {
    return grid(position, SMALL_CELL, 0.26).scene();
  }

  /** The marks, with a radius that is a share of the cell. A winning line is shaded and heavier. */
  private static Grid grid(TicTacTwist position, double size, double share) {
    Grid grid = Grid.upwards(3, 3, size);
    double radius = size * share;
    grid.forEach(
        (row, column) -> {
          Move cell = cell(row, column);
          boolean isX = position.mark(cell) == 'X';
          boolean wins = position.winningLine().contains(cell);
          String paper = !wins ? Colours.PAPER : isX ? Colours.BLUE_WASH : Colours.ORANGE_WASH;
          grid.cell(row, column, Pen.filled(paper).outlined(Colours.GREY, 1));
          Pen pen = Pen.line(isX ? Colours.BLUE : Colours.ORANGE, radius * (wins ? 0.5 : 0.3));
          if (isX) {
            grid.cross(grid.centre(row, column), radius, pen);
          } else if (position.mark(cell) == 'O') {
            grid.disc(row, column, radius * 1.1, pen);
          }
        });
    return grid;
  }

  /** The moves are listed from the top left, and row 1 is at the bottom. */
  private static Move cell(int row, int column) {
    return CELLS.get((3 - row) * 3 + column - 1);
  }
}
