package plyground.local;

import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * How the genetic algorithm makes a child. It calls the three operators, which a student may have
 * written, and explains their usual mistakes.
 *
 * @param mutation null to mutate by one of the problem's own moves
 */
record Breeding(
    Selection selection, Crossover crossover, @Nullable Mutation mutation, double mutationRate) {

  /** Something that draws one parent at each call. */
  <S> Supplier<S> selectionAmong(Population<S, ?> parents, RandomGenerator random) {
    IntSupplier index = selection.among(parents.costs(), random);
    int last = parents.size() - 1;
    return () ->
        parents.state(
            Require.between("The index that a selection draws", index.getAsInt(), 0, last));
  }

  int[] cross(int[] first, int[] second, RandomGenerator random) {
    requireLength("Another state", second, first);
    return requireLength("The crossover's child", crossover.child(first, second, random), first);
  }

  /** The state with these genes, after one mutation. */
  <S, M> S mutate(GeneticProblem<S, M> problem, int[] genes, RandomGenerator random) {
    if (genes.length == 0) {
      return problem.fromGenes(genes);
    }
    if (mutation != null) {
      mutation.mutate(genes, random);
      return problem.fromGenes(genes);
    }
    S child = problem.fromGenes(genes);
    M move = problem.randomMove(child, random);
    return move == null ? child : CheckedProblem.apply(problem, child, move);
  }

  private static int[] requireLength(String what, int[] genes, int[] model) {
    if (genes.length != model.length) {
      throw new BadInputException(
          Text.format(
              "A state has %s. %s has %,d, but all must have the same number.",
              Text.count(model.length, "gene"), what, genes.length));
    }
    return genes;
  }
}
