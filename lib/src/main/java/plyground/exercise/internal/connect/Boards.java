package plyground.exercise.internal.connect;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.play.ConnectSketch;

/** Draws what a student's code gives as a Connect k board. */
final class Boards {
  private static final double CELL = 30;
  private static final int LONGEST_SIDE = 32;

  private Boards() {}

  /** A Connect k board, whether or not a game can reach it. */
  static View draw(String title, int @Nullable [][] cells) {
    if (cells == null
        || cells.length == 0
        || cells[0] == null
        || cells[0].length == 0
        || Math.max(cells.length, cells[0].length) > LONGEST_SIDE
        || !ArrayPictures.isRectangle(cells, cells[0].length, piece -> piece >= -1 && piece <= 1)) {
      return ArrayPictures.asText(title, cells);
    }
    String text =
        Arrays.stream(cells)
            .map(row -> String.join(" ", ConnectModel.key(new int[][] {row}).split("", 0)))
            .collect(Collectors.joining("\n"));
    return View.titled(title, new Drawing(new ConnectSketch(cells, CELL).scene(), text));
  }
}
