package plyground.view.internal.constraint;

import java.util.Comparator;
import java.util.List;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.Reassignment;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** The cost of each neighbour of a state: a row for each variable, and a column for each value. */
final class NeighbourTable {
  private static final double ROW = 26;
  private static final Type CELL = Type.of(14);

  private NeighbourTable() {}

  /** It is empty for a solution, and for a problem that is too large for paper. */
  static Scene of(Assignment state) {
    Csp csp = state.csp();
    List<String> rows = csp.variables();
    if (state.conflicts() == 0 || rows.size() > DomainTable.MOST_COLUMNS) {
      return Scene.EMPTY;
    }
    List<Object> columns =
        rows.stream()
            .flatMap(x -> csp.domain(x).stream())
            .distinct()
            .sorted(Comparator.comparingInt(value -> value instanceof Integer number ? number : 0))
            .toList();
    if (columns.size() > DomainTable.MOST_COLUMNS) {
      return Scene.EMPTY;
    }
    double left =
        14 + rows.stream().map(Moment::name).mapToDouble(CELL.bold()::widthOf).max().orElse(0);
    double width =
        26 + columns.stream().map(Moment::text).mapToDouble(CELL.bold()::widthOf).max().orElse(0);
    Canvas canvas = new Canvas();
    columns.forEach(
        value ->
            canvas.text(
                left + (columns.indexOf(value) + 0.5) * width,
                ROW / 2,
                Moment.text(value),
                CELL.bold()));
    for (String x : rows) {
      double top = (rows.indexOf(x) + 1) * ROW;
      canvas.text(0, top + ROW / 2, Moment.name(x), CELL.bold().start());
      for (Object value : csp.domain(x)) {
        int cost = csp.apply(state, new Reassignment(x, value)).conflicts();
        boolean isNow = value.equals(state.value(x));
        boolean isBetter = cost < state.conflicts();
        double at = left + columns.indexOf(value) * width;
        canvas.box(
            at,
            top,
            width,
            ROW,
            Pen.filled(isNow ? Ink.WASH : isBetter ? Ink.GREEN_WASH : Ink.PAPER)
                .outlined(Ink.FAINT, 1));
        canvas.text(
            at + width / 2,
            top + ROW / 2,
            isNow ? "•" : String.valueOf(cost),
            isBetter ? CELL.bold() : CELL);
      }
    }
    return canvas
        .scene(left + columns.size() * width, (rows.size() + 1) * ROW)
        .captioned("The cost after each change. At the dots it is " + state.conflicts() + ".");
  }
}
