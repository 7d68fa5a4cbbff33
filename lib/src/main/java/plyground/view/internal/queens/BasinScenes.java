package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The boards on which hill climbing ends, lettered; for four queens, a map of all the starts. */
final class BasinScenes {
  private static final int MOST_ENDS = 21;
  private static final int MAPPED_SIZE = 4;
  private static final int SPAN = MAPPED_SIZE * MAPPED_SIZE;
  private static final double CELL = 20;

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
      return Scene.row(0, List.of(map(basins, ends), Arrangements.flow(6, 530, tiles)))
          .captioned(basins.toString());
    }
    String note =
        ends.size() < all.size() ? " Only the " + MOST_ENDS + " largest basins are drawn." : "";
    return Arrangements.flow(10, Arrangements.PAGE_WIDTH, tiles).captioned(basins + note);
  }

  private static Scene tile(String letter, Board end, int starts) {
    TextStyle type = TextStyle.of(12);
    Scene tile =
        Scene.column(
            1,
            List.of(
                Scene.text(
                    letter,
                    TextStyle.of(13).bold().in(end.isSolved() ? Colours.GREEN : Colours.BLACK)),
                new QueensSketch(end, 14 * end.size()).attacks().queens().scene(),
                Scene.text(end + " (" + end.cost() + ")", type.bold()),
                Scene.text(Text.count(starts, "start"), type.in(Colours.GREY))));
    return Arrangements.centred(tile, 14 * end.size() + 14);
  }

  /** A cell for each start, with the letter of its end. An end's own cell is outlined. */
  private static Scene map(Basins basins, List<Board> ends) {
    Grid grid = Grid.of(SPAN, SPAN, CELL, CELL);
    grid.forEach(
        (row, column) -> {
          Board start = Queens.board(half(row) + half(column));
          Board end = basins.end(start);
          Pen pen = Pen.filled(end.isSolved() ? Colours.GREEN : Colours.WASH);
          TextStyle type =
              end.isSolved() ? TextStyle.of(12).bold().in(Colours.PAPER) : TextStyle.of(12);
          grid.cell(row, column, 1, 0, start.equals(end) ? pen.outlined(Colours.BLACK, 2) : pen);
          grid.label(row, column, letter(ends.indexOf(end)), type);
        });
    return Scene.column(
        4,
        List.of(
            Scene.text("start: first two queens down, last two across", TextStyle.of(13)),
            grid.named(
                row -> half(row) + "··", BasinScenes::half, TextStyle.of(11).in(Colours.GREY)),
            Scene.text("letter: where it ends; outlined: it stays put", TextStyle.of(13))));
  }

  /** The rows of two neighbouring queens, from "11" to "44". */
  private static String half(int place) {
    return Integer.toString(1 + (place - 1) / MAPPED_SIZE) + (1 + (place - 1) % MAPPED_SIZE);
  }

  private static String letter(int index) {
    return Character.toString('A' + index);
  }
}
