package plyground.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Ragged trees for property tests: layers do not alternate, and ties are common. */
public final class RandomTrees {
  public static final int LEAST = -4;
  public static final int MOST = 5;

  private RandomTrees() {}

  public static Arbitrary<Tree> withoutChance(int height, int width) {
    return Arbitraries.randomValue(random -> tree(random, height, width, 2));
  }

  public static Arbitrary<Tree> withChance(int height, int width) {
    return Arbitraries.randomValue(random -> tree(random, height, width, 3));
  }

  private static Tree tree(Random random, int height, int width, int players) {
    if (height == 0 || random.nextInt(7) == 0) {
      return Tree.leaf(LEAST + random.nextInt(MOST - LEAST + 1));
    }
    Player player = Player.values()[random.nextInt(players)];
    int count = random.nextInt(8) == 0 ? 1 : 2 + random.nextInt(width - 1);
    int[] weights = IntStream.range(0, count).map(i -> 1 + random.nextInt(4)).toArray();
    double total = IntStream.of(weights).sum();
    List<Tree> children = new ArrayList<>();
    for (int weight : weights) {
      Tree child = tree(random, height - 1, width, players);
      children.add(player == Player.CHANCE ? child.withProbability(weight / total) : child);
    }
    return Tree.of(player, children);
  }
}
