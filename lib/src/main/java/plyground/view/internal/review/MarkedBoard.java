package plyground.view.internal.review;

import java.util.List;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.play.BoardSketch;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;

/** A board with a tick where good moves would land, and a cross where bad ones would. */
final class MarkedBoard {
  private MarkedBoard() {}

  static Scene of(ConnectK board, double size, List<Integer> good, List<Integer> bad) {
    BoardSketch sketch = BoardSketch.of(board, size);
    Canvas marks = new Canvas();
    double arm = size * 0.2;
    for (int column : good) {
      Point at =
          disc(sketch, board, column, Pen.filled(Ink.GREEN_WASH).outlined(Ink.GREEN, 1.5).dashed());
      marks.polyline(
          List.of(
              new Point(at.x() - arm * 1.1, at.y()),
              new Point(at.x() - arm * 0.3, at.y() + arm),
              new Point(at.x() + arm * 1.1, at.y() - arm)),
          Pen.line(Ink.GREEN, 2.5));
    }
    for (int column : bad) {
      Point at =
          disc(sketch, board, column, Pen.filled(Ink.RED_WASH).outlined(Ink.RED, 1.5).dashed());
      marks.line(at.x() - arm, at.y() - arm, at.x() + arm, at.y() + arm, Pen.line(Ink.RED, 2.5));
      marks.line(at.x() - arm, at.y() + arm, at.x() + arm, at.y() - arm, Pen.line(Ink.RED, 2.5));
    }
    Scene scene = sketch.scene();
    Canvas canvas = new Canvas();
    canvas.place(scene, 0, 0);
    canvas.place(marks.scene(scene.width(), scene.height()), 0, 0);
    return canvas.scene(scene.width(), scene.height());
  }

  /** Rings the cell where a piece would land, and returns its centre. */
  private static Point disc(BoardSketch sketch, ConnectK board, int column, Pen pen) {
    int row = board.height(column) + 1;
    sketch.ring(new Cell(row, column), pen);
    return new Point(sketch.x(column), sketch.y(row));
  }
}
