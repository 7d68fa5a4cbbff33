package plyground.view.internal.tree;

import java.util.List;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** Yahtzee's dice. One that is yet to be rolled shows a question mark. */
final class DiceScenes {
  /** For each face from 1 to 4, its pips as x and y from the centre. */
  private static final int[][][] PIPS = {
    {{0, 0}}, {{-1, 1}, {1, -1}}, {{-1, 1}, {0, 0}, {1, -1}}, {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
  };

  private DiceScenes() {}

  static Scene roll(Yahtzee position) {
    String caption = position.dice().contains(0) ? "Still to fall" : "Score " + position.score();
    return Scene.column(6, List.of(dice(position, 44), Scene.text(caption, TextStyle.of(14))));
  }

  static Scene thumbnail(Yahtzee position) {
    return dice(position, 15);
  }

  private static Scene dice(Yahtzee position, double size) {
    return Scene.row(size / 8, position.dice().stream().map(face -> die(face, size)).toList());
  }

  private static Scene die(int face, double size) {
    Canvas canvas = new Canvas();
    Pen outline = Pen.filled(Colours.PAPER).outlined(Colours.GREY, Math.max(1, size / 28));
    canvas.roundedBox(0, 0, size, size, size / 6, outline);
    if (face == 0) {
      canvas.text(size / 2, size / 2, "?", TextStyle.of(size * 0.7).bold().in(Colours.GREEN));
    } else {
      for (int[] pip : PIPS[face - 1]) {
        double x = size * (0.5 + 0.23 * pip[0]);
        double y = size * (0.5 + 0.23 * pip[1]);
        canvas.circle(x, y, size / 9, Pen.filled(Colours.BLACK));
      }
    }
    return canvas.scene(size, size);
  }
}
