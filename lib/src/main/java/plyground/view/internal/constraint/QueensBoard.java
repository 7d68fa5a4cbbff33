package plyground.view.internal.constraint;

import java.util.List;
import plyground.problems.queens.Queens;
import plyground.view.internal.queens.QueensSketch;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The queens that are placed, and a cross on each square that its column has lost. */
final class QueensBoard {
  private static final int MOST_WITH_CROSSES = 24;

  private QueensBoard() {}

  static Scene of(CspSnapshot snapshot) {
    List<String> columns = snapshot.csp().variables();
    int size = columns.size();
    int[] rows =
        columns.stream()
            .mapToInt(x -> snapshot.isAssigned().test(x) ? (Integer) snapshot.domain(x).get(0) : 1)
            .toArray();
    double side = Math.min(340, Math.max(160, 34.0 * size));
    QueensSketch sketch = new QueensSketch(Queens.board(rows), side);
    int focus = columns.indexOf(snapshot.focus()) + 1;
    if (focus > 0) {
      sketch.tint(focus, Colours.HIGHLIGHT);
    }
    for (int column = 1; column <= size && size <= MOST_WITH_CROSSES; column++) {
      crosses(sketch, snapshot, column, TextStyle.of(0.62 * side / size));
    }
    if (columns.stream().allMatch(snapshot.isAssigned())) {
      sketch.attacks();
    }
    for (int column = 1; column <= size; column++) {
      String x = columns.get(column - 1);
      if (snapshot.isAssigned().test(x)) {
        sketch.queen(column, snapshot.isWrong().test(x));
        if (snapshot.against().contains(x)) {
          sketch.outline(column, rows[column - 1], Pen.line(Colours.PURPLE, 3));
        }
      }
    }
    return sketch.numbered();
  }

  private static void crosses(
      QueensSketch sketch, CspSnapshot snapshot, int column, TextStyle type) {
    String x = snapshot.csp().variables().get(column - 1);
    List<Object> left = snapshot.domain(x);
    for (int row = 1;
        row <= snapshot.csp().variables().size() && !snapshot.isAssigned().test(x);
        row++) {
      if (snapshot.isStruck(x, row)) {
        sketch
            .outline(column, row, Pen.line(Colours.RED, 2))
            .label(column, row, "×", type.bold().in(Colours.RED));
      } else if (!left.contains(row)) {
        sketch.label(column, row, "×", type.in(left.isEmpty() ? Colours.RED : Colours.GREY));
      }
    }
  }
}
