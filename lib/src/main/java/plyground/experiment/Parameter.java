package plyground.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import tech.tablesaw.columns.Column;

/** One dimension of a sweep: its values, and what stands for each in the table. */
record Parameter<A>(String name, List<A> values, List<Object> labels) {
  static final int MOST_SETTINGS = 10_000;

  /** What Java prints for a lambda, an array or an object with no toString: new every time. */
  private static final Pattern ADDRESS = Pattern.compile("[\\w.$/\\[;]+@[0-9a-f]{1,8}");

  static <A> Parameter<A> of(String name, List<? extends A> values) {
    return checked(name, values, values);
  }

  static <A> Parameter<A> of(String name, Map<String, ? extends A> labelled) {
    Map<String, ? extends A> ordered = Experiment.inStableOrder(labelled);
    return checked(name, new ArrayList<A>(ordered.values()), new ArrayList<>(ordered.keySet()));
  }

  private static <A> Parameter<A> checked(String name, List<? extends A> values, List<?> shown) {
    if (name.isBlank() || values.isEmpty() || values.size() > MOST_SETTINGS) {
      throw new BadInputException(
          Text.format(
              "A parameter needs a name and from 1 to %,d values, as in over(\"restarts\", 0, 10).",
              MOST_SETTINGS));
    }
    Cells cells = new Cells(name);
    for (Object value : shown) {
      Object label = Cells.plain(value);
      if (label == null || ADDRESS.matcher(label.toString()).matches()) {
        throw new BadInputException(
            Text.format(
                "A value of %s has no readable label. List the values one by one, or name them:"
                    + " Map.of(\"slow\", a, \"fast\", b).",
                Text.quote(name)));
      }
      cells.add(label);
    }
    Column<?> column = cells.column();
    if (column.countUnique() < column.size()) {
      throw new BadInputException(
          Text.format(
              "Two values of %s read the same. Drop one, or name them: Map.of(\"a\", a, \"b\", b).",
              Text.quote(name)));
    }
    return new Parameter<>(name.strip(), List.copyOf(values), List.copyOf(column.asList()));
  }

  /** The value at this parameter's place in a setting. */
  A at(List<Integer> setting, int place) {
    return values.get(setting.get(place));
  }
}
