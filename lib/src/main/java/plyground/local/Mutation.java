package plyground.local;

import java.util.random.RandomGenerator;
import plyground.core.internal.Require;

/** How the genetic algorithm changes a child's genes, in place of one of the problem's moves. */
@FunctionalInterface
public interface Mutation {
  /** Changes the genes in place. */
  void mutate(int[] genes, RandomGenerator random);

  /** Gives one random gene a random value from {@code least} to {@code most}. */
  static Mutation replace(int least, int most) {
    int values = (int) Math.min(Integer.MAX_VALUE, (long) most - least + 1);
    Require.atLeast("The highest value of a gene", most, least);
    return (genes, random) -> genes[random.nextInt(genes.length)] = least + random.nextInt(values);
  }

  /** Exchanges two random genes, which keeps a permutation a permutation. */
  static Mutation swap() {
    return (genes, random) -> {
      int one = random.nextInt(genes.length);
      int other = (one + 1 + random.nextInt(Math.max(1, genes.length - 1))) % genes.length;
      int gene = genes[one];
      genes[one] = genes[other];
      genes[other] = gene;
    };
  }
}
