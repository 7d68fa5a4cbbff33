package plyground.local;

import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** How the genetic algorithm makes a child from two parents. */
@FunctionalInterface
public interface Crossover {
  /** The child's genes. The parents' arrays are copies: it may change one and return it. */
  int[] child(int[] first, int[] second, RandomGenerator random);

  /** The first parent's genes up to a random cut, then the second's. */
  static Crossover onePoint() {
    return (first, second, random) -> {
      int cut = cut(first, random);
      System.arraycopy(second, cut, first, cut, first.length - cut);
      return first;
    };
  }

  /**
   * For permutations, such as tours: the first parent's genes up to a random cut, then the rest of
   * its genes in the order in which the second has them. No gene is lost or doubled.
   */
  static Crossover ordered() {
    return (first, second, random) -> {
      int next = cut(first, random);
      int[] child = first.clone();
      Map<Integer, Integer> owed = new HashMap<>();
      for (int i = next; i < first.length; i++) {
        owed.merge(first[i], 1, Integer::sum);
      }
      // The first parent comes last, to supply whatever genes the second lacks.
      for (int[] parent : new int[][] {second, first}) {
        for (int gene : parent) {
          if (owed.merge(gene, -1, Integer::sum) >= 0) {
            child[next++] = gene;
          }
        }
      }
      return child;
    };
  }

  /** How many genes lie before a cut that leaves some on both sides, if there are two or more. */
  private static int cut(int[] genes, RandomGenerator random) {
    return genes.length < 2 ? genes.length : 1 + random.nextInt(genes.length - 1);
  }
}
