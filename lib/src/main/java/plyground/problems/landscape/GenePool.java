package plyground.problems.landscape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * A generation of a genetic algorithm on strings, worked by hand (Russell and Norvig, 4th edition,
 * section 4.1.4). The question gives every draw, cut and mutation. Each step returns a new pool,
 * which remembers the steps before it. Strings and their letters count from 1.
 *
 * <pre>{@code
 * GenePool.parse("10110, 00011, 11100, 01000").pick(1, 3).cross(2).mutate(1, 5, '1')
 * }</pre>
 */
public final class GenePool {
  private static final int MOST_STRINGS = 26;
  private static final int LONGEST = 60;
  private static final int MOST_STEPS = 100;

  /** The strings after one step, such as "Crossed after 2". */
  public record Step(String name, List<String> strings) {}

  private final List<Step> steps;
  private final ToDoubleFunction<String> fitness;

  private GenePool(List<Step> steps, ToDoubleFunction<String> fitness) {
    Require.between("The number of steps", steps.size() - 1, 0, MOST_STEPS);
    this.steps = steps;
    this.fitness = fitness;
    Require.between("The number of strings", strings().size(), 1, MOST_STRINGS);
  }

  /** Strings of digits, whose fitness is the sum of the digits. For bits, that counts the ones. */
  public static GenePool parse(String strings) {
    if (strings.codePoints().anyMatch(Character::isLetter)) {
      throw new BadInputException(
          "Strings with letters need your own fitness, as in GenePool.parse(text, s -> s.indexOf('A') + 1).");
    }
    return parse(strings, string -> string.chars().map(digit -> digit - '0').sum());
  }

  /** Strings of letters or digits, with commas or spaces between them, and their fitness. */
  public static GenePool parse(String strings, ToDoubleFunction<String> fitness) {
    List<String> all = List.of(Text.plain(strings).strip().split("[\\s,;]+", 0));
    for (String string : all) {
      if (!string.matches("[A-Za-z0-9]{1," + LONGEST + "}")
          || string.length() != all.get(0).length()) {
        throw new BadInputException(
            Text.format(
                "%s does not fit. All strings must have the same length, of 1 to %d letters or digits.",
                Text.quote(string), LONGEST));
      }
    }
    return new GenePool(List.of(new Step("Population", all)), fitness);
  }

  /** The strings after the last step. */
  public List<String> strings() {
    return steps.get(steps.size() - 1).strings;
  }

  /** The start, and every step since. */
  public List<Step> steps() {
    return steps;
  }

  /** The fitness of any string. */
  public Fraction fitness(String string) {
    return Fraction.of(fitness.applyAsDouble(string));
  }

  /** The wheel for these strings, on which A is the first. */
  public Roulette wheel() {
    return Roulette.of(strings().stream().mapToDouble(fitness).toArray());
  }

  /** For each string, the probability that one draw selects it. */
  public List<Fraction> odds() {
    return wheel().individuals().stream().map(wheel()::probability).toList();
  }

  /** Selects one parent for each random number from 0 to below 1. */
  public GenePool spin(double... draws) {
    Roulette wheel = wheel();
    return pick(
        Arrays.stream(draws)
            .mapToInt(draw -> 1 + wheel.individuals().indexOf(wheel.spin(draw)))
            .toArray());
  }

  /** Selects the parents by their numbers. One may be selected several times. */
  public GenePool pick(int... numbers) {
    return then("Selected", Arrays.stream(numbers).mapToObj(this::string).toList());
  }

  /**
   * Crosses strings 1 and 2, then 3 and 4, and so on. Each pair's cut comes after so many letters.
   */
  public GenePool cross(int... cuts) {
    if (2 * cuts.length != strings().size()) {
      throw new BadInputException(
          Text.format(
              "Each pair of parents needs one cut, but there are %s and %s. Select the parents first, with pick or spin.",
              Text.count(strings().size(), "string"), Text.count(cuts.length, "cut")));
    }
    List<String> children = new ArrayList<>();
    for (int pair = 0; pair < cuts.length; pair++) {
      String first = string(2 * pair + 1);
      String second = string(2 * pair + 2);
      int cut =
          Require.between("The number of letters before a cut", cuts[pair], 0, first.length());
      children.add(first.substring(0, cut) + second.substring(cut));
      children.add(second.substring(0, cut) + first.substring(cut));
    }
    return then("Crossed after " + Text.and(Arrays.stream(cuts).boxed().toList()), children);
  }

  /** Gives one string another letter in one place. */
  public GenePool mutate(int number, int place, char letter) {
    StringBuilder changed = new StringBuilder(string(number));
    changed.setCharAt(
        Require.between("The place of the letter", place, 1, changed.length()) - 1, letter);
    List<String> all = new ArrayList<>(strings());
    all.set(number - 1, changed.toString());
    return then("String " + number + " mutated at " + place, all);
  }

  private String string(int number) {
    return strings()
        .get(Require.between("The number of a string", number, 1, strings().size()) - 1);
  }

  private GenePool then(String name, List<String> strings) {
    return new GenePool(
        Stream.concat(steps.stream(), Stream.of(new Step(name, List.copyOf(strings)))).toList(),
        fitness);
  }

  /** The strings after the last step, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return String.join(", ", strings());
  }
}
