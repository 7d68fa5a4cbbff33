package plyground.view.internal.review;

import java.util.List;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.play.ConnectSketch;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;

/** A board with a tick where good moves would land, and a cross where bad ones would. */
final class MarkedBoard {
  private static final double[] TICK = {-0.22, 0, -0.06, 0.2, 0.22, -0.2};
  private static final double[] CROSS = {-0.2, -0.2, 0.2, 0.2, 0, 0, 0.2, -0.2, -0.2, 0.2};

  private MarkedBoard() {}

  static Scene of(ConnectK board, double size, List<Integer> good, List<Integer> bad) {
    ConnectSketch sketch = ConnectSketch.of(board, size);
    good.forEach(
        column -> mark(sketch, landing(board, column), Colours.GREEN_WASH, Colours.GREEN, TICK));
    bad.forEach(
        column -> mark(sketch, landing(board, column), Colours.RED_WASH, Colours.RED, CROSS));
    return sketch.scene();
  }

  private static Cell landing(ConnectK board, int column) {
    return new Cell(board.height(column) + 1, column);
  }

  private static void mark(
      ConnectSketch sketch, Cell cell, String wash, String ink, double[] sign) {
    sketch.ring(cell, Pen.filled(wash).outlined(ink, 1.5).dashed());
    sketch.sign(cell, Pen.line(ink, 2.5), sign);
  }
}
