package plyground.local;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;

/**
 * Asks a problem for states and moves, and explains the usual mistakes of a home-made one. Such a
 * problem may be slow, so every question looks for an interrupt.
 */
final class CheckedProblem {
  private CheckedProblem() {}

  static <S> S initial(Problem<S, ?> problem, RandomGenerator random) {
    Interrupts.check();
    return returned(problem.initial(random), "initial returned null. Return a complete state.");
  }

  static <S, M> List<M> moves(Problem<S, M> problem, S state) {
    Interrupts.check();
    return returned(problem.moves(state), "moves returned null. For no moves, return List.of().");
  }

  static <M> M move(@Nullable M listed) {
    return returned(listed, "moves holds null. Give every move a value.");
  }

  static <S, M> S apply(Problem<S, M> problem, S state, M move) {
    Interrupts.check();
    return returned(
        problem.apply(state, move(move)),
        "apply returned null. Return a changed copy of the state.");
  }

  /** How many genes a state has. A crossover changes them, so they must be a copy. */
  static <S> int geneCount(GeneticProblem<S, ?> problem, S state) {
    int[] genes = returned(problem.genes(state), "genes returned null. Return a new array.");
    if (genes.length > 0 && genes == problem.genes(state)) {
      throw new BadInputException(
          "genes returns the state's own array, which breeding would change. Return its clone().");
    }
    returned(
        problem.fromGenes(genes), "fromGenes returned null. Return the state with those genes.");
    return genes.length;
  }

  private static <T> T returned(@Nullable T value, String ifNull) {
    if (value == null) {
      throw new BadInputException("Your problem's " + ifNull);
    }
    return value;
  }
}
