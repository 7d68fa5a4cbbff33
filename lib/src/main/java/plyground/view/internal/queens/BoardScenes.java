package plyground.view.internal.queens;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Move;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A board with its attack lines, count and board number, in two sizes. */
final class BoardScenes {
  static final double SMALL = 72;

  private static final int LONGEST_NUMBER = 16;
  private static final int LONGEST_ROWS = 32;

  private BoardScenes() {}

  static Scene full(Board board) {
    return captioned(board, new QueensSketch(board, side(board)).attacks().queens());
  }

  /** The board with the column and the square of the queen that has just moved marked. */
  static Scene marked(Board board, Object move) {
    if (!(move instanceof Move last)) {
      return full(board);
    }
    var sketch = new QueensSketch(board, side(board));
    sketch.tint(last.column(), Colours.BLUE_WASH);
    sketch.outline(
        last.column(), last.row(), Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLUE, 2));
    return captioned(board, sketch.attacks().queens());
  }

  /** A small board over its rows, its count and its number. */
  static Scene small(Board board) {
    return small(board, new QueensSketch(board, smallSide(board)));
  }

  static Scene small(Board board, QueensSketch background) {
    return Scene.column(3, List.of(background.attacks().queens().scene(), smallCaption(board)));
  }

  static Scene smallCaption(Board board) {
    String rows = Text.shorten(board.toString(), 12);
    return Scene.column(
        0,
        List.of(
            Scene.text(rows + Text.format(" (%,d)", board.cost()), TextStyle.of(14).bold()),
            Scene.text(number(board), TextStyle.of(12).in(Colours.GREY))));
  }

  static Scene thumbnail(Board board) {
    return new QueensSketch(board, SMALL).attacks().queens().scene();
  }

  static String describe(Board board) {
    return Text.format(
        "%s: %s, %s", Text.shorten(board.toString(), 200), count(board), number(board));
  }

  static double side(Board board) {
    return Math.min(340, Math.max(150, 70 + 20 * board.size()));
  }

  private static double smallSide(Board board) {
    return board.size() <= 5 ? SMALL : 108;
  }

  /** All boards of one size get a scene of one size, so that an animation of them stands still. */
  private static Scene captioned(Board board, QueensSketch sketch) {
    Scene grid = sketch.numbered();
    TextStyle type = TextStyle.of(14);
    Scene whole =
        Scene.column(
            2,
            List.of(
                grid,
                Scene.text(Text.shorten(board.toString(), LONGEST_ROWS), TextStyle.of(16).bold()),
                Scene.text(count(board), board.isSolved() ? type.in(Colours.GREEN).bold() : type),
                Scene.text(number(board), type.in(Colours.GREY))));
    return Arrangements.centred(whole, grid.width());
  }

  private static String count(Board board) {
    return board.problem().count().describe(board.cost());
  }

  /** The board number; a long one by its leading digits. */
  static String number(Board board) {
    String digits = board.number().toString();
    return digits.length() <= LONGEST_NUMBER
        ? "#" + digits
        : Text.format("#%s… (%,d digits)", digits.substring(0, 6), digits.length());
  }
}
