package plyground.local;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * Breeds each generation from the last: select two parents, cross them, and sometimes mutate the
 * child. It needs a {@link GeneticProblem}. Without a limit it breeds 1,000 generations. A run's
 * steps are the best state of each generation.
 *
 * <pre>{@code
 * GeneticAlgorithm.of(50).selection(Selection.tournament(3)).elites(2).run(problem, random)
 * }</pre>
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 4.1.4. With p states of g genes each, a generation takes up to p evaluations, O(p (g +
 * log p)) time besides them, and O(pg) memory. The run also keeps one state for each generation.
 */
public final class GeneticAlgorithm implements LocalSearch {
  private static final int LARGEST = 10_000;
  private static final int USUAL_GENERATIONS = 1_000;
  private static final double USUAL_MUTATION_RATE = 0.8;

  /** The most genes in a population, and in the states that a run keeps. */
  private static final int MOST_GENES = 4_000_000;

  private final int size;
  private final int elites;
  private final Breeding how;
  private final Limits limits;

  private GeneticAlgorithm(int size, int elites, Breeding how, Limits limits) {
    this.size = Require.between("The size of a population", size, 2, LARGEST);
    this.elites = Require.between("The number of elites", elites, 0, size - 1);
    this.how = how;
    this.limits = limits;
  }

  /**
   * A population of so many states, with selection by fitness, one-point crossover, no elites, and
   * a random move of the problem as the mutation of 80% of the children.
   */
  public static GeneticAlgorithm of(int size) {
    var how = new Breeding(Selection.byFitness(), Crossover.onePoint(), null, USUAL_MUTATION_RATE);
    return new GeneticAlgorithm(size, 0, how, Limits.NONE);
  }

  /** Picks parents in this way. */
  public GeneticAlgorithm selection(Selection selection) {
    return with(new Breeding(selection, how.crossover(), how.mutation(), how.mutationRate()));
  }

  /** Crosses parents in this way. */
  public GeneticAlgorithm crossover(Crossover crossover) {
    return with(new Breeding(how.selection(), crossover, how.mutation(), how.mutationRate()));
  }

  /** Mutates a child in this way, instead of by a random move. */
  public GeneticAlgorithm mutation(Mutation mutation) {
    return with(new Breeding(how.selection(), how.crossover(), mutation, how.mutationRate()));
  }

  /** Mutates each child with this probability. */
  public GeneticAlgorithm mutationRate(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new BadInputException(
          "The mutation rate is a probability from 0 to 1, not " + Text.number(probability) + ".");
    }
    return with(new Breeding(how.selection(), how.crossover(), how.mutation(), probability));
  }

  /** Carries so many of the best states into the next generation unchanged. */
  public GeneticAlgorithm elites(int count) {
    return new GeneticAlgorithm(size, count, how, limits);
  }

  @Override
  public GeneticAlgorithm budget(long evaluations) {
    return new GeneticAlgorithm(size, elites, how, limits.withBudget(evaluations));
  }

  @Override
  public GeneticAlgorithm maxSteps(int steps) {
    return new GeneticAlgorithm(size, elites, how, limits.withSteps(steps, Limits.MOST_ROUNDS));
  }

  private GeneticAlgorithm with(Breeding changed) {
    return new GeneticAlgorithm(size, elites, changed, limits);
  }

  @Override
  public <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random) {
    if (problem instanceof GeneticProblem<S, M> genetic) {
      return start(genetic, random);
    }
    throw new BadInputException(
        "The genetic algorithm needs to know a state's genes. Let your problem implement"
            + " GeneticProblem, or wrap it: GeneticProblem.of(problem, toGenes, toState).");
  }

  private <S, M> Run<S> start(GeneticProblem<S, M> problem, RandomGenerator random) {
    limits.requireRoomFor(size);
    List<S> states = new ArrayList<>(List.of(CheckedProblem.initial(problem, random)));
    Limits actual = limitsFor(CheckedProblem.geneCount(problem, states.get(0)));
    while (states.size() < size) {
      states.add(CheckedProblem.initial(problem, random));
    }
    var first = Population.of(states, new Evaluator<>(problem, limits.evaluations()));
    return evolve(problem, first, Walk.from(first, actual), random);
  }

  private <S, M> Run<S> evolve(
      GeneticProblem<S, M> problem,
      Population<S, M> population,
      Walk<S, M> walk,
      RandomGenerator random) {
    while (!walk.isSolved()) {
      if (!walk.canAffordStep(size - elites)) {
        return walk.end(Stop.OUT_OF_STEPS);
      }
      population = nextGeneration(problem, population, random);
      walk.jumpToBestOf(population);
    }
    return walk.end(Stop.SOLVED);
  }

  /** The elites stay, and children of selected parents fill the other places. */
  private <S, M> Population<S, M> nextGeneration(
      GeneticProblem<S, M> problem, Population<S, M> parents, RandomGenerator random) {
    Population<S, M> next = parents.best(elites);
    Supplier<S> select = how.selectionAmong(parents, random);
    while (next.size() < size) {
      next.add(reproduce(problem, select.get(), select.get(), random));
    }
    return next;
  }

  /** A child has genes of both parents, and sometimes a mutation. */
  private <S> S reproduce(GeneticProblem<S, ?> problem, S first, S second, RandomGenerator random) {
    int[] genes = how.cross(problem.genes(first), problem.genes(second), random);
    boolean mutates = random.nextDouble() < how.mutationRate();
    return mutates ? how.mutate(problem, genes, random) : problem.fromGenes(genes);
  }

  /** The limits for states of so many genes, which must all fit in memory. */
  private Limits limitsFor(int genes) {
    int mostStates = MOST_GENES / Math.max(1, genes);
    int mostGenerations = Math.min(Limits.MOST_ROUNDS, mostStates);
    Limits actual = limits.orElse(Math.min(USUAL_GENERATIONS, mostGenerations), mostGenerations);
    if (Math.max(size, actual.steps()) > mostStates) {
      throw new BadInputException(
          Text.format(
              "With %s a state, the population and the number of generations may each be at most"
                  + " %,d, which makes %,d genes. Lower the %s.",
              Text.count(genes, "gene"),
              mostStates,
              MOST_GENES,
              size > mostStates ? "size of the population" : "number given to maxSteps"));
    }
    return actual;
  }

  @Override
  public String toString() {
    return Text.format(
        "Genetic algorithm, population %,d, mutation rate %s%s%s",
        size,
        Text.number(how.mutationRate()),
        elites == 0 ? "" : ", " + Text.count(elites, "elite"),
        limits);
  }
}
