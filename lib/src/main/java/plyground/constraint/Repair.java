package plyground.constraint;

import java.util.List;
import java.util.stream.IntStream;
import plyground.constraint.internal.Change;
import plyground.core.internal.Text;
import plyground.local.internal.Explained;

/**
 * A move of min-conflicts: a variable goes from one value to another, or keeps its value.
 *
 * @param before the variable's conflicts with the old value
 * @param after its conflicts with the new one
 * @param tied how many values share the fewest conflicts
 */
record Repair(Variable<?> variable, int from, int to, int before, int after, int tied)
    implements Explained, Change {
  /** A repair for each value of a variable, the present one included. */
  static List<Repair> allOf(Assignment state, int variable) {
    int[] conflicts = state.conflictsOf(variable);
    int old = state.place(variable);
    int tied = RepairProblem.placesOfFewest(conflicts).length;
    Variable<?> x = state.csp().variable(variable);
    return IntStream.range(0, conflicts.length)
        .mapToObj(value -> new Repair(x, old, value, conflicts[old], conflicts[value], tied))
        .toList();
  }

  @Override
  public String variableName() {
    return variable.name;
  }

  /**
   * Why min-conflicts made this repair, which it does only to a value with the fewest conflicts.
   */
  @Override
  public String reason() {
    return Text.format(
        "%s is picked at random from the variables in conflict. With the value %s it has %s. It %s %s, %s the fewest conflicts: %d.",
        variable.name,
        variable.values.get(from),
        Text.count(before, "conflict"),
        from == to ? "keeps" : "takes",
        variable.values.get(to),
        tied == 1 ? "the value with" : Text.format("drawn from the %,d values with", tied),
        after);
  }

  @Override
  public String toString() {
    return variable.name + " = " + variable.values.get(to);
  }
}
