package plyground.local;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Several states with their costs. */
final class Population<S> {
  private final List<S> states;
  private final double[] costs;

  Population(List<S> states, double[] costs) {
    this.states = states;
    this.costs = costs;
  }

  static <S> Population<S> evaluate(List<S> states, Evaluator<S, ?> evaluator) {
    return new Population<>(states, states.stream().mapToDouble(evaluator::cost).toArray());
  }

  S state(int index) {
    return states.get(index);
  }

  double cost(int index) {
    return costs[index];
  }

  double[] costs() {
    return costs.clone();
  }

  /** The index of a solution if there is one, else of the first cheapest state. */
  int leader(Problem<S, ?> problem) {
    int best = 0;
    for (int i = 0; i < costs.length; i++) {
      if (problem.isSolved(states.get(i))) {
        return i;
      }
      if (costs[i] < costs[best]) {
        best = i;
      }
    }
    return best;
  }

  /** The indices of the cheapest states, cheapest first. */
  List<Integer> cheapest(int count) {
    if (count == 0) {
      return List.of();
    }
    return IntStream.range(0, costs.length)
        .boxed()
        .sorted(Comparator.comparingDouble(this::cost))
        .limit(count)
        .toList();
  }
}
