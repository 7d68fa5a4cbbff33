package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** The boards on which hill climbing ends, lettered; for four queens, a map of all the starts. */
final class BasinScenes {
  private static final int MOST_ENDS = 21;
  private static final int MAPPED_SIZE = 4;
  private static final int SPAN = MAPPED_SIZE * MAPPED_SIZE;
  private static final double CELL = 20;
  private static final double MARGIN = 40;

  private BasinScenes() {}

  static Scene basins(Basins basins) {
    List<Board> all =
        Stream.concat(basins.solutions().stream(), basins.localMinima().stream()).toList();
    List<Board> ends =
        all.size() <= MOST_ENDS
            ? all
            : all.stream()
                .sorted(Comparator.comparingInt(basins::size).reversed())
                .limit(MOST_ENDS)
                .toList();
    List<Scene> tiles = new ArrayList<>();
    for (int i = 0; i < ends.size(); i++) {
      tiles.add(tile(letter(i), ends.get(i), basins.size(ends.get(i))));
    }
    if (basins.problem().size() == MAPPED_SIZE) {
      return Scene.row(18, List.of(map(basins, ends), Layout.flow(6, 530, tiles)))
          .captioned(basins.toString());
    }
    String note =
        ends.size() < all.size() ? " Only the " + MOST_ENDS + " largest basins are drawn." : "";
    return Layout.flow(10, Layout.PAGE_WIDTH, tiles).captioned(basins + note);
  }

  private static Scene tile(String letter, Board end, int starts) {
    Type type = Type.of(12);
    Scene tile =
        Scene.column(
            1,
            List.of(
                Scene.text(letter, Type.of(13).bold().in(end.isSolved() ? Ink.GREEN : Ink.BLACK)),
                new BoardSketch(end, 14 * end.size()).attacks().queens().scene(),
                Scene.text(end + " (" + end.cost() + ")", type.bold()),
                Scene.text(Text.count(starts, "start"), type.in(Ink.GREY))));
    return Layout.centred(tile, 14 * end.size() + 14);
  }

  /** A cell for each start, with the letter of its end. An end's own cell is outlined. */
  private static Scene map(Basins basins, List<Board> ends) {
    Canvas canvas = new Canvas();
    Type axis = Type.of(11).in(Ink.GREY);
    for (int down = 0; down < SPAN; down++) {
      canvas.text(MARGIN - 4, MARGIN + (down + 0.5) * CELL, half(down) + "··", axis.end());
      canvas.text(MARGIN + (down + 0.5) * CELL, MARGIN - 9, half(down), axis);
      for (int across = 0; across < SPAN; across++) {
        Board start = Queens.board(half(down) + half(across));
        Board end = basins.end(start);
        double x = MARGIN + across * CELL;
        double y = MARGIN + down * CELL;
        Pen pen = Pen.filled(end.isSolved() ? Ink.GREEN : Ink.WASH);
        Type type = end.isSolved() ? Type.of(12).bold().in(Ink.PAPER) : Type.of(12);
        canvas.box(
            x + 1, y + 1, CELL - 2, CELL - 2, start.equals(end) ? pen.outlined(Ink.BLACK, 2) : pen);
        canvas.text(x + CELL / 2, y + CELL / 2, letter(ends.indexOf(end)), type);
      }
    }
    double side = MARGIN + SPAN * CELL;
    canvas.text(side, 10, "start: first two queens down, last two across", Type.of(13).end());
    canvas.text(
        side, side + 12, "letter: where it ends; outlined: it stays put", Type.of(13).end());
    return canvas.scene(side, side + 21);
  }

  /** The rows of two neighbouring queens, from "11" to "44". */
  private static String half(int index) {
    return Integer.toString(1 + index / MAPPED_SIZE) + (1 + index % MAPPED_SIZE);
  }

  private static String letter(int index) {
    return Character.toString('A' + index);
  }
}
