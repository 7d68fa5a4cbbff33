package plyground.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Text;
import plyground.experiment.internal.Figures;
import tech.tablesaw.api.Table;

/** Runs a sweep over any number of parameters. A setting is the index of each one's value. */
record Grid(List<Parameter<?>> parameters) {
  static void requireFew(long settings) {
    if (settings > Parameter.MOST_SETTINGS) {
      throw new BadInputException(
          Text.format(
              "%,d settings are over the limit of %,d. Sweep a coarser grid first.",
              settings, Parameter.MOST_SETTINGS));
    }
  }

  <R> Sweep<R> run(
      int runs,
      long seed,
      BiFunction<List<Integer>, Random, R> code,
      Function<? super R, ? extends Trial> score) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    requireFree(names, Experiment.FIXED_COLUMNS);
    List<List<Integer>> settings = settings();
    List<Experiment<R>> experiments = new ArrayList<>();
    for (List<Integer> setting : settings) {
      String words = Figures.setting(names, labels(setting));
      experiments.add(new Experiment<>(words, random -> code.apply(setting, random), score));
    }
    Table rows = Experiment.runAll(experiments, runs, seed);
    Map<List<Object>, Batch<R>> batches = new LinkedHashMap<>();
    for (int i = 0; i < settings.size(); i++) {
      Table own = rows.inRange(i * runs, (i + 1) * runs);
      batches.put(labels(settings.get(i)), new Batch<>(own, experiments.get(i)));
    }
    return new Sweep<>(names, batches);
  }

  private static void requireFree(List<String> names, List<String> columns) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(columns);
    for (String name : names) {
      if (!taken.add(name)) {
        throw new BadInputException(
            "The name " + Text.quote(name) + " is taken. Give the parameter another.");
      }
    }
  }

  private List<List<Integer>> settings() {
    requireFew(parameters.stream().mapToLong(p -> p.values().size()).reduce(1, (a, b) -> a * b));
    List<List<Integer>> settings = List.of(List.of());
    for (Parameter<?> parameter : parameters) {
      List<List<Integer>> longer = new ArrayList<>();
      for (List<Integer> start : settings) {
        for (int i = 0; i < parameter.values().size(); i++) {
          List<Integer> setting = new ArrayList<>(start);
          setting.add(i);
          longer.add(setting);
        }
      }
      settings = longer;
    }
    return settings;
  }

  private List<Object> labels(List<Integer> setting) {
    return IntStream.range(0, setting.size())
        .mapToObj(p -> parameters.get(p).labels().get(setting.get(p)))
        .toList();
  }
}
