package plyground.constraint;

import java.util.List;

/** A test on a few variables, which is what an arc checks and what a step names. */
interface Rule {
  List<Variable<?>> scope();

  /** Whether it is satisfied. Every variable of its scope must have a value. */
  boolean holds(int[] values);

  /**
   * For a rule on two variables: takes the values of y that do not go with it out of the bits of
   * each value of x. The array of values is room for trying them.
   */
  default void narrow(Variable<?> x, Variable<?> y, long[] partners, int[] values) {
    for (int a = 0; a < partners.length; a++) {
      values[x.index] = a;
      for (int b = 0; b < y.values.size(); b++) {
        values[y.index] = b;
        partners[a] &= holds(values) ? -1L : ~(1L << b);
      }
    }
  }

  /** False only if it must break, whatever the variables that are open in the trial become. */
  default boolean mayHold(DomainStore domains) {
    return true;
  }

  /** Roughly how much a variable decides. The search for a partner takes the heaviest first. */
  default double weight(Variable<?> variable) {
    return 0;
  }

  /** The rule inside a sentence, such as "r1c1 ≠ r1c2 (row 1)". */
  String describe();
}
