package plyground.view.internal.constraint;

import java.util.ArrayList;
import java.util.List;
import plyground.constraint.CspStep;
import plyground.constraint.CspStep.Kind;
import plyground.constraint.Domains;
import plyground.core.internal.Text;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * The table that an exam asks for: a column for each variable, and a row for each assignment with
 * its inference, or for each arc of AC-3 that removes a value. A domain that has changed is bold.
 */
final class DomainTable {
  static final int MOST_COLUMNS = 10;

  private static final int MOST_ROWS = 20;
  private static final double ROW = 26;
  private static final double WIDEST_CELL = 330;
  private static final TextStyle CELL = TextStyle.of(14);

  private record Row(String heading, Domains domains) {}

  private DomainTable() {}

  static Scene of(List<CspStep> steps) {
    List<Row> all = rows(steps);
    List<Row> rows = all.subList(0, Math.min(all.size(), MOST_ROWS));
    double bottom = (rows.size() + 1) * ROW;
    Canvas canvas = new Canvas();
    double left = 14 + rows.stream().mapToDouble(row -> CELL.widthOf(row.heading)).max().orElse(0);
    for (int r = 0; r < rows.size(); r++) {
      canvas.text(2, (r + 1.5) * ROW, rows.get(r).heading, CELL.start());
    }
    for (String x : rows.get(0).domains.csp().variables()) {
      left += column(canvas, rows, x, left);
    }
    for (int r = 1; r <= rows.size() + 1; r++) {
      canvas.line(0, r * ROW, left, r * ROW, Pen.line(r == 1 ? Colours.BLACK : Colours.FAINT, 1));
    }
    Scene table = canvas.scene(left, bottom);
    int rest = all.size() - rows.size();
    return rest == 0
        ? table
        : table.captioned("The table stops here. Stepper.of shows the later steps.");
  }

  /** Draws one variable's column, and returns its width. */
  private static double column(Canvas canvas, List<Row> rows, String x, double left) {
    List<String> cells = rows.stream().map(row -> cell(row.domains, x)).toList();
    double width =
        12
            + Math.max(
                CELL.bold().widthOf(CspSnapshot.name(x)),
                cells.stream().mapToDouble(CELL.bold()::widthOf).max().orElse(0));
    canvas.text(left + width / 2, ROW / 2, CspSnapshot.name(x), CELL.bold());
    for (int r = 0; r < rows.size(); r++) {
      Domains now = rows.get(r).domains;
      Domains before = rows.get(Math.max(0, r - 1)).domains;
      boolean isChanged =
          !now.domain(x).equals(before.domain(x)) || now.isAssigned(x) != before.isAssigned(x);
      if (isChanged) {
        String wash =
            now.domain(x).isEmpty()
                ? Colours.RED_WASH
                : now.isAssigned(x) ? Colours.BLUE_WASH : Colours.WASH;
        canvas.box(left, (r + 1) * ROW, width, ROW, Pen.filled(wash));
      }
      canvas.text(left + width / 2, (r + 1.5) * ROW, cells.get(r), isChanged ? CELL.bold() : CELL);
    }
    canvas.line(left, 0, left, (rows.size() + 1) * ROW, Pen.line(Colours.FAINT, 1));
    return width;
  }

  private static String cell(Domains domains, String x) {
    List<Object> values = domains.domain(x);
    return values.isEmpty()
        ? "empty"
        : (domains.isAssigned(x) ? "= " : "") + VariableCards.fitted(values, WIDEST_CELL);
  }

  private static List<Row> rows(List<CspStep> steps) {
    List<Row> rows = new ArrayList<>(List.of(new Row("At the start", steps.get(0).domains())));
    boolean hasAssigned = false;
    for (int i = 1; i < steps.size() && rows.size() <= MOST_ROWS; i++) {
      CspStep step = steps.get(i);
      if (step.kind() == Kind.ASSIGN) {
        hasAssigned = true;
        rows.add(
            new Row(
                "After "
                    + CspSnapshot.name(step.variable())
                    + " = "
                    + CspSnapshot.text(step.values().get(0)),
                step.domains()));
      } else if (hasAssigned) {
        rows.add(new Row(rows.remove(rows.size() - 1).heading, step.domains()));
      } else if (!step.values().isEmpty()) {
        rows.add(new Row("After " + Text.shorten(step.arc(), 24), step.domains()));
      }
    }
    return rows;
  }
}
