package plyground.local;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** State 0 leads to each of the others, which are dead ends. Ties go to the highest state. */
final class Fork implements Problem<Integer, Integer> {
  private final double[] costs;

  Fork(double... costs) {
    this.costs = costs;
  }

  @Override
  public Integer initial(RandomGenerator random) {
    return 0;
  }

  @Override
  public double cost(Integer state) {
    return costs[state];
  }

  @Override
  public List<Integer> moves(Integer state) {
    return state == 0 ? IntStream.range(1, costs.length).boxed().toList() : List.of();
  }

  @Override
  public Integer apply(Integer state, Integer move) {
    return move;
  }

  @Override
  public Comparator<Integer> tieOrder() {
    return Comparator.reverseOrder();
  }
}
