package plyground.local;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A problem together with the way to its genes and back. */
record WithGenes<S, M>(
    Problem<S, M> problem, Function<S, int[]> toGenes, Function<int[], S> toState)
    implements GeneticProblem<S, M> {
  @Override
  public int[] genes(S state) {
    return toGenes.apply(state).clone();
  }

  @Override
  public S fromGenes(int[] genes) {
    return toState.apply(genes);
  }

  @Override
  public S initial(RandomGenerator random) {
    return problem.initial(random);
  }

  @Override
  public double cost(S state) {
    return problem.cost(state);
  }

  @Override
  public List<M> moves(S state) {
    return problem.moves(state);
  }

  @Override
  public S apply(S state, M move) {
    return problem.apply(state, move);
  }

  @Override
  public double costAfter(S state, M move) {
    return problem.costAfter(state, CheckedProblem.move(move));
  }

  @Override
  public boolean isSolved(S state) {
    return problem.isSolved(state);
  }

  @Override
  public @Nullable M randomMove(S state, RandomGenerator random) {
    return problem.randomMove(state, random);
  }

  @Override
  public Comparator<S> tieOrder() {
    return problem.tieOrder();
  }

  @Override
  public String toString() {
    return problem.toString();
  }
}
