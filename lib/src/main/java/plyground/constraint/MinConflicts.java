package plyground.constraint;

import java.util.List;
import java.util.random.RandomGenerator;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.Run;
import plyground.local.Stop;
import plyground.local.Walk;

/**
 * Local search for a constraint problem, from Russell and Norvig, 4th edition, section 6.4. It
 * starts with a value for every variable, and repairs one variable at a time. The cost of a state
 * is its number of broken constraints. It can never show that there is no solution.
 *
 * <p>With n variables and d values in a domain, a step takes O(n + d) time for each all-different
 * on its variable, and O(d) for each other constraint. A state takes O(n) memory.
 */
public final class MinConflicts {
  private static final int MOST_STEPS = 1_000_000;

  private final int steps;

  private MinConflicts(int steps) {
    this.steps = steps;
  }

  /** A search that gives up after so many steps. */
  public static MinConflicts of(int steps) {
    return new MinConflicts(Require.between("The number of steps", steps, 0, MOST_STEPS));
  }

  /** Starts greedily: each variable in turn takes a value with the fewest conflicts so far. */
  public Run<Assignment> run(Csp csp, RandomGenerator random) {
    return runFrom(csp, new RepairProblem(csp).initial(random), random);
  }

  /** Starts from a given state, such as {@code csp.state("1 1 3")}. */
  public Run<Assignment> runFrom(Csp csp, Assignment start, RandomGenerator random) {
    var walk = Walk.from(new RepairProblem(csp), csp.own(start), steps);
    while (!walk.isSolved()) {
      if (!walk.hasStepsLeft()) {
        return walk.end(Stop.OUT_OF_STEPS);
      }
      int[] conflicted = walk.state().variablesInConflict();
      int variable = conflicted[random.nextInt(conflicted.length)];
      List<Repair> everyValue = Repair.allOf(walk.state(), variable);
      walk.takeBest(everyValue, random); // the value with the fewest conflicts; ties at random
    }
    return walk.end(Stop.SOLVED);
  }

  @Override
  public String toString() {
    return "Min-conflicts, at most " + Text.count(steps, "step");
  }
}
