package plyground.constraint;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import plyground.core.internal.Interrupts;
import plyground.local.Problem;

/** A constraint problem as local search sees it: a move changes a variable that is in conflict. */
record RepairProblem(Csp csp) implements Problem<Assignment, Repair> {
  @Override
  public Assignment initial(RandomGenerator random) {
    csp.requireValues();
    int[] values = csp.noValues();
    for (int variable = 0; variable < values.length; variable++) {
      Interrupts.check();
      int[] best = placesOfFewest(Assignment.conflictsOf(csp, variable, values));
      values[variable] = best[random.nextInt(best.length)];
    }
    return Assignment.of(csp, values);
  }

  @Override
  public double cost(Assignment state) {
    return state.conflicts();
  }

  @Override
  public List<Repair> moves(Assignment state) {
    return Arrays.stream(state.variablesInConflict())
        .boxed()
        .flatMap(variable -> Repair.allOf(state, variable).stream())
        .toList();
  }

  @Override
  public Assignment apply(Assignment state, Repair repair) {
    return state.with(repair.variable().index, repair.to());
  }

  @Override
  public double costAfter(Assignment state, Repair repair) {
    return state.conflicts() - repair.before() + repair.after();
  }

  static int[] placesOfFewest(int[] conflicts) {
    int fewest = Arrays.stream(conflicts).min().orElseThrow();
    return IntStream.range(0, conflicts.length).filter(i -> conflicts[i] == fewest).toArray();
  }
}
