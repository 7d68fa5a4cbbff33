package plyground.constraint;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;

/**
 * Cycle cutsets, from Russell and Norvig, 4th edition, section 6.5.1. Without the variables of a
 * cutset, the constraint graph has no cycle. So once they have values, {@link TreeSolver} can do
 * the rest. With n variables, finding the smallest cutsets takes O(2ⁿ n²) time at worst.
 */
public final class Cutsets {
  private static final int MOST_VARIABLES = 20;

  private Cutsets() {}

  /** Every cutset with the fewest variables. A graph with no cycle has just the empty one. */
  public static List<List<String>> smallest(Csp csp) {
    int[] neighbours = neighbours(csp);
    List<List<String>> found = new ArrayList<>();
    for (int size = 0; found.isEmpty(); size++) {
      for (int cutset = 0; cutset < 1 << csp.size(); cutset++) {
        if (Integer.bitCount(cutset) == size && onCycles(neighbours, cutset) == 0) {
          found.add(names(csp, cutset));
        }
      }
    }
    return List.copyOf(found);
  }

  /** Whether the constraint graph has no cycle without these variables. */
  public static boolean isCutset(Csp csp, List<String> variables) {
    return onCycles(neighbours(csp), bits(csp, variables)) == 0;
  }

  /**
   * Takes away each variable with at most one neighbour, until only cycles and their links stay.
   */
  private static int onCycles(int[] neighbours, int cutset) {
    Interrupts.check();
    int rest = ((1 << neighbours.length) - 1) & ~cutset;
    for (int before = 0; rest != before; ) {
      before = rest;
      for (int x = 0; x < neighbours.length; x++) {
        if (Integer.bitCount(neighbours[x] & rest) <= 1) {
          rest &= ~(1 << x);
        }
      }
    }
    return rest;
  }

  /** A set of variables is the bits of an int. */
  private static int[] neighbours(Csp csp) {
    Require.between("For cutsets, the number of variables", csp.size(), 1, MOST_VARIABLES);
    return csp.variables().stream().mapToInt(x -> bits(csp, csp.neighbours(x))).toArray();
  }

  private static int bits(Csp csp, List<String> variables) {
    return variables.stream().mapToInt(x -> 1 << csp.variable(x).index).reduce(0, (a, b) -> a | b);
  }

  private static List<String> names(Csp csp, int bits) {
    return csp.variables.stream()
        .filter(x -> ((bits >> x.index) & 1) != 0)
        .map(x -> x.name)
        .toList();
  }
}
