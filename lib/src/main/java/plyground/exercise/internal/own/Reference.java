package plyground.exercise.internal.own;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.UserFiles;
import plyground.exercise.internal.code.CodeMarker;
import plyground.exercise.internal.code.Results;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/**
 * The cases of an instructor's own check, with the right result and the known wrong ones. Each
 * input is made afresh from its seed, so code that changes one spoils nothing.
 *
 * @param source gives the cases that a generator of seeds leads to, the smallest first
 */
public record Reference<I>(
    Function<RandomGenerator, I> inputs,
    List<Mistake> mistakes,
    Function<Random, List<Case>> source) {

  private static final int MOST_MEGABYTES = 20;
  private static final int DRAWS_FOR_A_CASE = 10;

  /** One input. {@code wrong} holds the result of each mistake. */
  record Case(long seed, JsonElement input, JsonElement right, List<JsonElement> wrong) {}

  /** So many different inputs, with the results of the right code and of each wrong version. */
  public static <I> Reference<I> of(
      int count,
      Function<RandomGenerator, I> inputs,
      Function<I, ?> right,
      Catalogue<Function<I, ?>> wrong) {
    LongFunction<I> input = seed -> inputs.apply(new Random(seed));
    Function<Random, List<Case>> source =
        seeds -> {
          Map<String, Case> cases =
              new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(text -> text));
          for (int draws = 0; cases.size() < count && draws < DRAWS_FOR_A_CASE * count; draws++) {
            Interrupts.check();
            long seed = seeds.nextLong();
            Object result = right.apply(input.apply(seed));
            Results.requireComparable(Arrays.asList(input.apply(seed), result));
            List<JsonElement> others =
                wrong.all().stream().map(one -> resultOf(one.model(), input.apply(seed))).toList();
            Case one = new Case(seed, Results.of(input.apply(seed)), Results.of(result), others);
            cases.putIfAbsent(Results.text(one.input), one);
          }
          return List.copyOf(cases.values());
        };
    return new Reference<>(
        inputs, wrong.all().stream().map(Catalogue.Known::mistake).toList(), source);
  }

  /**
   * A wrong version may throw. Code that does so too has no result, and is not compared with it.
   */
  private static <I> JsonElement resultOf(Function<I, ?> version, I input) {
    try {
      return Results.of(version.apply(input));
    } catch (RuntimeException thrown) {
      return Results.of(thrown.getClass().getName());
    }
  }

  /** The visible cases, as {@link #save} wrote them. */
  public static <I> Reference<I> read(Function<RandomGenerator, I> inputs, Path file) {
    String text = UserFiles.read(file, MOST_MEGABYTES);
    List<Mistake> mistakes = new ArrayList<>();
    List<Case> cases = new ArrayList<>();
    try {
      JsonObject saved = new Gson().fromJson(text, JsonObject.class);
      for (JsonElement mistake : saved.get("mistakes").getAsJsonArray()) {
        List<JsonElement> words = Results.itemsOf(mistake);
        mistakes.add(Mistake.slip(words.get(0).getAsString(), words.get(1).getAsString()));
      }
      for (JsonElement one : saved.get("cases").getAsJsonArray()) {
        List<JsonElement> row = Results.itemsOf(one);
        cases.add(
            new Case(row.get(0).getAsLong(), row.get(1), row.get(2), Results.itemsOf(row.get(3))));
      }
    } catch (RuntimeException damaged) {
      throw new BadInputException(file + " is damaged. Copy it from the kit that was handed out.");
    }
    Reference<I> reference = new Reference<>(inputs, mistakes, seeds -> cases);
    if (!cases.stream()
        .allMatch(one -> Results.agree(one.input, Results.of(reference.inputOf(one))))) {
      throw new BadInputException(
          "This check knows the results only for the parameters that were handed out. Put those"
              + " back, and run the cells again.");
    }
    return reference;
  }

  /** Each mistake and each case is an array of its fields. */
  public void save(Path file) {
    JsonObject saved = new JsonObject();
    saved.add("mistakes", Results.of(mistakes));
    saved.add("cases", Results.of(cases(CodeMarker.visibleSeeds())));
    UserFiles.write(file, saved.toString());
  }

  List<Case> cases(Random seeds) {
    return source.apply(seeds);
  }

  I inputOf(Case one) {
    return inputs.apply(new Random(one.seed));
  }
}
