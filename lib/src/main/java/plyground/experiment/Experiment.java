package plyground.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Traces;
import plyground.core.internal.Workers;
import plyground.experiment.internal.Tables;
import tech.tablesaw.api.Table;

/**
 * The code that a batch repeats.
 *
 * @param setting the parameters of a sweep for which it stands, in words; empty for a batch
 */
record Experiment<R>(
    String setting,
    Function<? super Random, ? extends R> play,
    Function<? super R, ? extends Trial> score) {
  static final int MOST_RUNS = 2_000_000;
  static final String RUN = "run";
  static final String SEED = "seed";
  static final String SOLVED = "solved";
  static final String COST = "cost";
  static final List<String> FIXED_COLUMNS = List.of(RUN, SEED, SOLVED, COST);

  /** All that is kept of a run while it waits to be entered in the table: little, and no trace. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Row(String[] names, @Nullable Object[] values) {}

  /** Runs each experiment on the same seeds. The table has their rows, one after another. */
  static Table runAll(List<? extends Experiment<?>> experiments, int runs, long seed) {
    Require.atLeast("The number of runs", runs, 1);
    long total = (long) runs * experiments.size();
    if (total > MOST_RUNS) {
      throw new BadInputException(
          Text.format(
              "%,d runs are over the limit of %,d. Ask for fewer: 10,000 runs already measure a"
                  + " success rate to within one percentage point.",
              total, MOST_RUNS));
    }
    long[] seeds =
        RandomSource.SPLIT_MIX_64
            .create(seed)
            .longs(runs)
            .map(bits -> bits >>> (Long.SIZE - RunRandom.SEED_BITS))
            .toArray();
    Sheet sheet = new Sheet(total);
    Workers.run(
        "Runs",
        (int) total,
        Workers.threadCount(),
        i -> experiments.get(i / runs).attempt(i % runs + 1, seeds[i % runs]),
        sheet::add);
    return sheet.table();
  }

  R result(long seed) {
    return play.apply(new RunRandom(seed));
  }

  Row row(int run, long seed, R result) {
    Trial trial = result == null ? null : score.apply(result);
    if (trial == null) {
      throw new BadInputException(
          "It returned null. Return the run, or Trial.of(solved, cost) for your own algorithm.");
    }
    if (Double.isNaN(trial.cost())) {
      throw new BadInputException("Its cost is NaN. Is 0 divided by 0 somewhere?");
    }
    Map<String, Object> columns = trial.columns();
    int size = FIXED_COLUMNS.size() + columns.size();
    String[] names = FIXED_COLUMNS.toArray(new String[size]);
    @Nullable Object[] values = new Object[size];
    int i = 0;
    values[i++] = run;
    values[i++] = seed;
    values[i++] = trial.isSolved();
    values[i++] = trial.cost();
    for (Map.Entry<String, Object> column : inStableOrder(columns).entrySet()) {
      names[i] = column.getKey();
      values[i++] = Cells.plain(column.getValue());
    }
    return new Row(names, values);
  }

  /** The order of {@code Map.of} changes whenever Java starts, so such a map is sorted by key. */
  static <V> Map<String, V> inStableOrder(Map<String, V> map) {
    String type = map.getClass().getName();
    boolean hasNoOrder =
        type.startsWith("java.util.ImmutableCollections") || type.equals("java.util.HashMap");
    return hasNoOrder ? new TreeMap<>(map) : map;
  }

  Row attempt(int run, long seed) {
    try {
      return row(run, seed, result(seed));
    } catch (Throwable e) { // a failed assertion or an overflowing stack is a failed run too
      throw failure(run, seed, e);
    }
  }

  private RuntimeException failure(int run, long seed, Throwable cause) {
    String message =
        Text.format(
            "Run %,d%s failed: %s\nTo repeat it alone, give your code new Random(%dL).",
            run,
            setting.isEmpty() ? "" : " with " + setting,
            cause instanceof BadInputException
                ? String.valueOf(cause.getMessage())
                : cause.toString(),
            seed);
    RuntimeException failure =
        cause instanceof BadInputException
            ? new BadInputException(message)
            : new IllegalStateException(message, cause);
    failure.setStackTrace(cause.getStackTrace());
    return Traces.keepCallersOnly(failure);
  }

  /** Rows on their way into columns. A column that only some runs have is missing in the others. */
  private static final class Sheet {
    private final Map<String, Cells> columns = new LinkedHashMap<>();
    private final List<String> taken = new ArrayList<>();
    private final long expectedRows;
    private int rows;

    Sheet(long expectedRows) {
      this.expectedRows = expectedRows;
    }

    void add(Row row) {
      for (int i = 0; i < row.names().length; i++) {
        Cells cells = columns.computeIfAbsent(row.names()[i], this::newColumn);
        if (cells.column().size() > rows) {
          throw clash(row.names()[i]);
        }
        cells.padTo(rows);
        cells.add(row.values()[i]);
      }
      rows++;
    }

    private Cells newColumn(String name) {
      if (name == null || name.isBlank()) {
        throw new BadInputException("A column needs a name, as in with(\"steps\", steps).");
      }
      String key = name.strip().toLowerCase(Locale.ROOT);
      if (taken.contains(key)) {
        throw clash(name);
      }
      taken.add(key);
      Tables.requireRoom(expectedRows, taken.size());
      return new Cells(name.strip());
    }

    private static BadInputException clash(String name) {
      return new BadInputException(
          "The table already has a column " + Text.quote(name) + ". Give yours another name.");
    }

    Table table() {
      Table table = Table.create("runs");
      for (Cells cells : columns.values()) {
        cells.padTo(rows);
        table.addColumns(cells.trimmed());
      }
      return table;
    }
  }
}
