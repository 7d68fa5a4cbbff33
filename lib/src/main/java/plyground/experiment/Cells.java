package plyground.experiment;

import org.jspecify.annotations.Nullable;
import plyground.core.Fraction;
import plyground.experiment.internal.Tables;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/** A growing column, of the narrowest type that holds all its values. */
final class Cells {
  private Column<?> column;
  private boolean hasValues;

  Cells(String name) {
    column = StringColumn.create(name);
  }

  /** A value as a table holds it: a Boolean, an Integer, a Long, a Double, a String or null. */
  static @Nullable Object plain(@Nullable Object value) {
    if (value == null || value instanceof Boolean) {
      return value;
    }
    // Tablesaw takes the least int and the least long to mean "missing".
    if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      int whole = ((Number) value).intValue();
      return whole == Integer.MIN_VALUE ? (Object) (long) whole : (Object) whole;
    }
    if (value instanceof Long whole && whole != Long.MIN_VALUE) {
      return whole;
    }
    if (value instanceof Fraction fraction) {
      return fraction.doubleValue();
    }
    if (value instanceof Number number) {
      return Double.isNaN(number.doubleValue()) ? null : number.doubleValue();
    }
    String text = value.toString();
    return text.isEmpty() ? null : text;
  }

  /** Whether two plain values are the same, although one may have been widened. */
  static boolean same(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return a == null && b == null;
    }
    if (a instanceof Number x && b instanceof Number y) {
      return (a instanceof Double || b instanceof Double)
          ? x.doubleValue() == y.doubleValue()
          : x.longValue() == y.longValue();
    }
    return a.toString().equals(b.toString());
  }

  /** Appends a plain value. */
  void add(@Nullable Object value) {
    if (value != null) {
      ColumnType needed = hasValues ? wider(column.type(), typeOf(value)) : typeOf(value);
      if (!needed.equals(column.type())) {
        Column<?> narrow = column;
        column = needed.create(narrow.name());
        for (int row = 0; row < narrow.size(); row++) {
          append(Tables.value(narrow, row));
        }
      }
      hasValues = true;
    }
    append(value);
  }

  /** Appends missing values until there are so many. */
  void padTo(int size) {
    while (column.size() < size) {
      column.appendMissing();
    }
  }

  Column<?> column() {
    return column;
  }

  /** The finished column, without the spare room that it kept for growing. */
  Column<?> trimmed() {
    column = column.copy();
    return column;
  }

  private void append(@Nullable Object value) {
    if (value == null) {
      column.appendMissing();
    } else if (column instanceof StringColumn texts) {
      texts.append(value.toString());
    } else if (column instanceof BooleanColumn booleans) {
      booleans.append((Boolean) value);
    } else if (column instanceof IntColumn ints) {
      ints.append(((Number) value).intValue());
    } else if (column instanceof LongColumn longs) {
      longs.append(((Number) value).longValue());
    } else {
      ((DoubleColumn) column).append(((Number) value).doubleValue());
    }
  }

  private static ColumnType typeOf(Object value) {
    if (value instanceof Number) {
      return value instanceof Integer
          ? ColumnType.INTEGER
          : value instanceof Long ? ColumnType.LONG : ColumnType.DOUBLE;
    }
    return value instanceof Boolean ? ColumnType.BOOLEAN : ColumnType.STRING;
  }

  private ColumnType wider(ColumnType old, ColumnType given) {
    if (old.equals(given)) {
      return old;
    }
    if (!(column instanceof NumericColumn<?>)
        || given.equals(ColumnType.STRING)
        || given.equals(ColumnType.BOOLEAN)) {
      return ColumnType.STRING;
    }
    return old.equals(ColumnType.DOUBLE) || given.equals(ColumnType.DOUBLE)
        ? ColumnType.DOUBLE
        : ColumnType.LONG;
  }
}
