package plyground.constraint;

import java.util.Arrays;
import java.util.Comparator;
import plyground.core.internal.Interrupts;

/**
 * Which variable comes next, and in which order its values are tried (Russell and Norvig, 4th
 * edition, section 6.3.1). Ties go to the variable declared first, and to the first value.
 *
 * @param isPruned whether inference has already removed the values that clash with an assignment
 */
record Ordering(boolean usesMrv, boolean usesDegree, boolean usesLcv, boolean isPruned) {
  /** The same rules, for domains that may still hold values that clash with an assignment. */
  Ordering unpruned() {
    return new Ordering(usesMrv, usesDegree, usesLcv, false);
  }

  int nextVariable(DomainStore domains) {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int variable = 0; variable < domains.csp.size(); variable++) {
      if (domains.isAssigned(variable)) {
        continue;
      }
      if (!usesMrv && !usesDegree) {
        return variable;
      }
      int remaining = usesMrv ? remainingValues(variable, domains) : 0;
      if (remaining < fewest
          || (remaining == fewest
              && usesDegree
              && degree(variable, domains) > degree(best, domains))) {
        best = variable;
        fewest = remaining;
      }
    }
    return best;
  }

  int[] values(int variable, DomainStore domains) {
    int[] values = domains.values(variable);
    if (!usesLcv || values.length < 2) {
      return values;
    }
    int[] ruledOut = new int[values[values.length - 1] + 1];
    for (int value : values) {
      ruledOut[value] = ruledOut(variable, value, domains);
    }
    return Arrays.stream(values)
        .boxed()
        .sorted(Comparator.comparingInt(v -> ruledOut[v]))
        .mapToInt(v -> v)
        .toArray();
  }

  /** How many values of a variable break no constraint with the assigned variables. */
  int remainingValues(int variable, DomainStore domains) {
    if (isPruned) {
      return domains.size(variable);
    }
    int count = 0;
    for (int value = domains.first(variable); value >= 0; value = domains.next(variable, value)) {
      count += domains.brokenArc(variable, value) == null ? 1 : 0;
    }
    return count;
  }

  /** With how many unassigned variables this one shares a constraint. */
  static int degree(int variable, DomainStore domains) {
    int degree = 0;
    int last = -1;
    for (Arc arc : domains.network.into[variable]) { // sorted by their variable
      degree += arc.variable != last && !domains.isAssigned(arc.variable) ? 1 : 0;
      last = arc.variable;
    }
    return degree;
  }

  /** How many remaining values of the unassigned neighbours this value would rule out. */
  int ruledOut(int variable, int value, DomainStore domains) {
    Interrupts.check();
    int mark = domains.assign(variable, value);
    int count = 0;
    for (Arc arc : domains.network.into[variable]) {
      int other = arc.variable;
      if (!domains.isAssigned(other) && arc.endsAtAssigned(domains)) {
        for (int theirs = domains.first(other); theirs >= 0; theirs = domains.next(other, theirs)) {
          if (!arc.isSupported(theirs, domains)) {
            count += isPruned || wasLegal(other, theirs, variable, domains) ? 1 : 0;
            domains.remove(other, theirs); // so that no second arc counts it
          }
        }
      }
    }
    domains.undo(variable, mark);
    return count;
  }

  /** Whether a value broke no constraint before another variable was assigned. */
  private static boolean wasLegal(int variable, int value, int newcomer, DomainStore domains) {
    return Arrays.stream(domains.network.from[variable])
        .filter(arc -> arc.endsAtAssigned(domains) && Arrays.binarySearch(arc.others, newcomer) < 0)
        .allMatch(arc -> arc.isSupported(value, domains));
  }
}
