package plyground.view.internal.constraint;

import java.util.Comparator;
import java.util.List;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.Reassignment;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The cost of each neighbour of a state: a row for each variable, and a column for each value. */
final class NeighbourTable {
  private static final double ROW = 26;
  private static final TextStyle CELL = TextStyle.of(14);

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

    double width =
        26
            + columns.stream()
                .map(CspSnapshot::text)
                .mapToDouble(CELL.bold()::widthOf)
                .max()
                .orElse(0);
    Grid grid = Grid.of(rows.size(), columns.size(), width, ROW);
    for (String x : rows) {
      for (Object value : csp.domain(x)) {
        int cost = csp.apply(state, new Reassignment(x, value)).conflicts();
        boolean isNow = value.equals(state.value(x));
        boolean isBetter = cost < state.conflicts();
        String fill = isNow ? Colours.WASH : isBetter ? Colours.GREEN_WASH : Colours.PAPER;
        int row = rows.indexOf(x) + 1;
        int column = columns.indexOf(value) + 1;
        grid.cell(row, column, Pen.filled(fill).outlined(Colours.FAINT, 1));
        grid.label(row, column, isNow ? "•" : String.valueOf(cost), isBetter ? CELL.bold() : CELL);
      }
    }
    return grid.named(
            row -> CspSnapshot.name(rows.get(row - 1)),
            column -> CspSnapshot.text(columns.get(column - 1)),
            CELL.bold())
        .captioned("The cost after each change. At the dots it is " + state.conflicts() + ".");
  }
}
