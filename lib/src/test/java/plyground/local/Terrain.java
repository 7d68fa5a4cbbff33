package plyground.local;

import java.util.List;
import java.util.random.RandomGenerator;

/** A one-way path over the given costs, from the first to the last. */
final class Terrain implements Problem<Integer, String> {
  private final double[] costs;

  Terrain(double... costs) {
    this.costs = costs;
  }

  @Override
  public Integer initial(RandomGenerator random) {
    return 0;
  }

  @Override
  public double cost(Integer place) {
    return costs[place];
  }

  @Override
  public List<String> moves(Integer place) {
    return place + 1 < costs.length ? List.of("on") : List.of();
  }

  @Override
  public Integer apply(Integer place, String move) {
    return place + 1;
  }
}
