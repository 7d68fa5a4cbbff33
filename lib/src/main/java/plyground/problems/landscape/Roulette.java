package plyground.problems.landscape;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * Roulette-wheel selection of a parent (Russell and Norvig, 4th edition, section 4.1.4). The
 * individuals are called A, B, C and so on. Each gets a slice in proportion to its fitness.
 */
public final class Roulette {
  private static final int MOST = 26;
  private static final double LARGEST = 1e12;

  private final List<Fraction> fitnesses;
  private final Fraction total;

  private Roulette(List<Fraction> fitnesses) {
    this.fitnesses = fitnesses;
    this.total = fitnesses.stream().reduce(Fraction.ZERO, Fraction::plus);
  }

  /** A wheel for these fitnesses. None may be negative, and one must be above 0. */
  public static Roulette of(double... fitnesses) {
    Require.between("The number of fitnesses", fitnesses.length, 1, MOST);
    for (double fitness : fitnesses) {
      if (!(fitness >= 0 && fitness <= LARGEST)) {
        throw new BadInputException(
            "A fitness must be from 0 to 1e12, not "
                + fitness
                + ". If some are negative, add the same amount to all.");
      }
    }
    if (Arrays.stream(fitnesses).allMatch(fitness -> fitness == 0)) {
      throw new BadInputException(
          "Every fitness is 0, so the wheel has no slices. One must be above 0.");
    }
    return new Roulette(Arrays.stream(fitnesses).mapToObj(Fraction::of).toList());
  }

  /** The names of the individuals. */
  public List<String> individuals() {
    return IntStream.range(0, fitnesses.size()).mapToObj(Text::letters).toList();
  }

  /** An individual's fitness. */
  public Fraction fitness(String individual) {
    return fitnesses.get(indexOf(individual));
  }

  /** The probability that one spin selects an individual: its fitness divided by the total. */
  public Fraction probability(String individual) {
    return fitness(individual).dividedBy(total);
  }

  /** Where an individual's slice ends: the sum of the probabilities up to and including its own. */
  public Fraction cumulative(String individual) {
    return fitnesses.subList(0, indexOf(individual) + 1).stream()
        .reduce(Fraction.ZERO, Fraction::plus)
        .dividedBy(total);
  }

  /** Whom a random number from 0 to below 1 selects. A slice holds its start, but not its end. */
  public String spin(double number) {
    if (!(number >= 0 && number < 1)) {
      throw new BadInputException(
          "The random number must be at least 0 and below 1, not " + number + ".");
    }
    return individuals().stream()
        .filter(name -> Fraction.of(number).isLessThan(cumulative(name)))
        .findFirst()
        .orElseThrow();
  }

  private int indexOf(String individual) {
    int index = individuals().indexOf(individual.strip().toUpperCase(Locale.ROOT));
    if (index < 0) {
      throw new BadInputException(
          "There is no individual "
              + Text.quote(individual)
              + ". They are "
              + Text.and(individuals())
              + ".");
    }
    return index;
  }

  /** One line for each individual. */
  @Override
  public String toString() {
    return individuals().stream()
        .map(
            name ->
                Text.format(
                    "%s: fitness %s of %s, so probability %s",
                    name,
                    Text.decimal(fitness(name).doubleValue()),
                    Text.decimal(total.doubleValue()),
                    ChanceText.exactly(probability(name))))
        .collect(Collectors.joining("\n"));
  }
}
