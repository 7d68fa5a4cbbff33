package plyground.view.internal.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.experiment.Batch;
import plyground.experiment.Estimate;
import plyground.experiment.Sweep;
import plyground.experiment.internal.Figures;
import plyground.experiment.internal.Tables;
import plyground.view.View;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The views of batches, sweeps and tables. */
public final class ExperimentViews implements TopicViews {
  private static final int MOST_ROWS = 25;
  private static final int ROWS_AT_EACH_END = 5;
  private static final int MOST_COLUMNS = 24;
  private static final int LONGEST_CELL = 120;
  private static final int MOST_OUTCOMES = 6;
  private static final String GAP = "...";

  @Override
  public void register(Gallery gallery) {
    gallery.addView(Table.class, ExperimentViews::table);
    gallery.addView(Batch.class, ExperimentViews::batch);
    gallery.addView(Sweep.class, ExperimentViews::sweep);
  }

  private static View table(Table table) {
    if (table.columnCount() == 0) {
      return View.text("A table with no columns.");
    }
    List<Column<?>> columns = table.columns().stream().limit(MOST_COLUMNS).toList();
    int size = table.rowCount();
    boolean isCut = size > MOST_ROWS;
    List<List<Object>> rows = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      int at = row;
      if (isCut && row == ROWS_AT_EACH_END) {
        rows.add(Collections.nCopies(columns.size(), GAP));
        row = size - ROWS_AT_EACH_END - 1;
      } else {
        rows.add(columns.stream().map(column -> cell(column, at)).toList());
      }
    }
    List<String> notes = new ArrayList<>();
    if (isCut) {
      notes.add(Text.format("The first and last %d of %,d rows.", ROWS_AT_EACH_END, size));
    }
    if (table.columnCount() > MOST_COLUMNS) {
      notes.add(Text.format("The first %d of %,d columns.", MOST_COLUMNS, table.columnCount()));
    }
    if (size == 0) {
      notes.add("No rows.");
    }
    View shown = View.table(columns.stream().map(Column::name).toList(), rows);
    return notes.isEmpty() ? shown : View.column(shown, View.text(String.join(" ", notes)));
  }

  private static Object cell(Column<?> column, int row) {
    Object value = Tables.value(column, row);
    if (value instanceof Double || value instanceof Float) {
      return Figures.cell(((Number) value).doubleValue());
    }
    return value == null ? "" : shown(column.name(), value.toString());
  }

  private static String shown(String column, String text) {
    return Text.shorten(Figures.cell(column, text), LONGEST_CELL);
  }

  private static View batch(Batch<?> batch) {
    if (batch.size() == 0) {
      return View.text(batch.toString());
    }
    List<List<?>> rows = new ArrayList<>();
    for (Column<?> column : batch.table().columns().stream().limit(MOST_COLUMNS).toList()) {
      String name = column.name();
      if (column instanceof StringColumn texts) {
        for (String outcome : outcomes(texts)) {
          rows.add(row(name + ": " + shown(name, outcome), batch.rate(name, outcome)));
        }
      } else if (!name.equals("run") && !name.equals("seed")) {
        var mean = batch.mean(name);
        rows.add(row(mean.isRate() ? name : "mean " + name, mean));
      }
    }
    return View.table(List.of(Text.count(batch.size(), "run"), "measured", "95% interval"), rows);
  }

  private static List<String> row(String name, Estimate estimate) {
    DoubleFunction<String> figure =
        value -> Figures.of(value, estimate.isRate(), estimate.high() - estimate.low());
    String interval = figure.apply(estimate.low()) + " to " + figure.apply(estimate.high());
    return List.of(
        name, figure.apply(estimate.value()), Double.isNaN(estimate.low()) ? "" : interval);
  }

  /** The texts of a column, commonest first; none if they are so many that they are no outcomes. */
  private static List<String> outcomes(StringColumn texts) {
    Map<String, Integer> counts = new TreeMap<>();
    for (int row = 0; row < texts.size() && counts.size() <= MOST_OUTCOMES; row++) {
      if (!texts.isMissing(row)) {
        counts.merge(texts.get(row), 1, Integer::sum);
      }
    }
    return counts.entrySet().stream()
        .filter(entry -> counts.size() <= MOST_OUTCOMES)
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static View sweep(Sweep<?> sweep) {
    List<String> headings = new ArrayList<>(sweep.parameters());
    headings.addAll(List.of("solved", "mean cost"));
    List<List<Object>> settings = sweep.settings();
    List<List<Object>> rows = new ArrayList<>();
    for (List<Object> setting : settings.subList(0, Math.min(settings.size(), 2 * MOST_ROWS))) {
      Batch<?> batch = sweep.batch(setting.toArray());
      List<Object> row = new ArrayList<>(setting.stream().map(Figures::label).toList());
      row.addAll(List.of(batch.mean("solved"), batch.mean("cost")));
      rows.add(row);
    }
    var sizes =
        IntStream.range(0, settings.size())
            .map(i -> sweep.batch(settings.get(i).toArray()).size())
            .summaryStatistics();
    String note =
        (sizes.getMin() == sizes.getMax() ? "" : "At least ")
            + Text.count(sizes.getMin(), "run")
            + " for each setting; 95% intervals in brackets.";
    if (rows.size() < settings.size()) {
      note += Text.format(" The first %d of %,d settings.", rows.size(), settings.size());
    }
    return View.column(View.table(headings, rows), View.text(note));
  }
}
