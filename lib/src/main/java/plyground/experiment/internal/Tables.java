package plyground.experiment.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads tablesaw tables, with refusals that a student can act on. */
public final class Tables {
  private static final long MOST_CELLS = 20_000_000;
  private static final int MOST_COLUMNS = 1000;

  private Tables() {}

  /** Refuses a table that might not fit in memory. */
  public static void requireRoom(long rows, int columns) {
    if (columns > MOST_COLUMNS || rows * columns > MOST_CELLS) {
      throw new BadInputException(
          Text.format(
              "A table of %s and %s is over the limit of %,d columns or %,d values. Keep fewer.",
              Text.count(rows, "row"), Text.count(columns, "column"), MOST_COLUMNS, MOST_CELLS));
    }
  }

  public static Column<?> column(Table table, String name) {
    if (!table.containsColumn(name)) {
      List<String> names = table.columnNames().stream().map(Text::quote).toList();
      throw new BadInputException(
          "There is no column " + Text.quote(name) + ". There are " + Text.and(names, 20) + ".");
    }
    return table.column(name);
  }

  /** A column as numbers: true is 1, false is 0, and a missing value is NaN. */
  public static double[] numbers(Table table, String name) {
    Column<?> column = column(table, name);
    if (!isMeasure(column)) {
      throw new BadInputException("The column " + Text.quote(name) + " holds text, not numbers.");
    }
    double[] numbers = new double[column.size()];
    for (int row = 0; row < numbers.length; row++) {
      Object value = value(column, row);
      if (value instanceof Number number) {
        numbers[row] = number.doubleValue();
      } else {
        numbers[row] = value == null ? Double.NaN : value.equals(true) ? 1 : 0;
      }
    }
    return numbers;
  }

  /** Whether a column has a mean. */
  public static boolean isMeasure(Column<?> column) {
    return column instanceof NumericColumn<?> || column instanceof BooleanColumn;
  }

  /** A cell, or null if it is missing. */
  public static @Nullable Object value(Column<?> column, int row) {
    Interrupts.check();
    return column.isMissing(row) ? null : column.get(row);
  }
}
