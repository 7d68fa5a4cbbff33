package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** The values that each variable has left at one moment of a search. */
public final class Domains {
  /** Never changed. */
  final DomainStore store;

  Domains(DomainStore frozen) {
    this.store = frozen;
  }

  /** The problem that these domains belong to. */
  public Csp csp() {
    return store.csp;
  }

  /** The values that a variable has left, in order. An assigned variable has just its value. */
  public List<Object> domain(String variable) {
    int index = store.csp.variable(variable).index;
    return store.named(index, store.values(index));
  }

  /** Whether the search has given this variable a value. One value left is not yet that. */
  public boolean isAssigned(String variable) {
    return store.isAssigned(store.csp.variable(variable).index);
  }

  /** As in "A = 1; B in {2, 3}". */
  @Override
  public String toString() {
    return store.csp.variables.stream().map(this::line).collect(joining("; "));
  }

  String line(Variable<?> variable) {
    String values =
        IntStream.of(store.values(variable.index))
            .mapToObj(variable.values::spell)
            .collect(joining(", "));
    return variable + (store.isAssigned(variable.index) ? " = " + values : " in {" + values + "}");
  }
}
