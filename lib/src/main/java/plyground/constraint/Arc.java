package plyground.constraint;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;

/**
 * The arc X → Y: a variable, and all the rules between it and one other. A rule on one variable
 * gives an arc with no others, and a rule on three gives arcs with two.
 */
final class Arc {
  /** A number from 0 that no other arc of the problem has. */
  final int index;

  final int variable;

  /** In the order of declaration. */
  final int[] others;

  /** The others, in the order in which the search for a partner gives them values. */
  private final int[] heaviestFirst;

  /** Y, if there is exactly one other; else -1. */
  private final int y;

  final Rule[] rules;

  /** For each value of X, the values of Y that go with it, as bits. Only small arcs have it. */
  private final long @Nullable [] partners;

  /** The most values of Y that do not go with one value of X, if that is known. */
  private final int mostEnemies;

  Arc(
      int index,
      int variable,
      int[] others,
      Rule[] rules,
      long @Nullable [] partners,
      int mostEnemies) {
    this.index = index;
    this.variable = variable;
    this.others = others;
    this.heaviestFirst =
        others.length > 1 && rules[0] instanceof Relation ? byWeight(rules[0], others) : others;
    this.y = others.length == 1 ? others[0] : -1;
    this.rules = rules;
    this.partners = partners;
    this.mostEnemies = mostEnemies;
  }

  private static int[] byWeight(Rule rule, int[] others) {
    return rule.scope().stream()
        .filter(x -> Arrays.binarySearch(others, x.index) >= 0)
        .sorted(Comparator.comparingDouble(x -> -rule.weight(x)))
        .mapToInt(x -> x.index)
        .toArray();
  }

  /** Whether the others have values left that satisfy every rule together with this value. */
  boolean isSupported(int value, DomainStore domains) {
    if (partners != null) {
      return (partners[value] & domains.bits(y)) != 0;
    }
    for (int other : others) {
      domains.trial[other] = Constraint.NONE;
    }
    domains.trial[variable] = value;
    return canComplete(0, domains);
  }

  /** A quick test: whether Y has so many values left that each value of X must have a partner. */
  boolean isSurelyConsistent(DomainStore domains) {
    return partners != null && Long.bitCount(domains.bits(y)) > mostEnemies;
  }

  private boolean canComplete(int filled, DomainStore domains) {
    if (filled == others.length) {
      return holds(domains.trial);
    }
    Interrupts.check();
    int other = heaviestFirst[filled];
    if (y < 0 && domains.size(other) > 1 && !mayHold(domains)) {
      return false;
    }
    for (int value = domains.first(other); value >= 0; value = domains.next(other, value)) {
      domains.trial[other] = value;
      if (canComplete(filled + 1, domains)) {
        return true;
      }
    }
    domains.trial[other] = Constraint.NONE;
    return false;
  }

  private boolean mayHold(DomainStore domains) {
    for (Rule rule : rules) {
      if (!rule.mayHold(domains)) {
        return false;
      }
    }
    return true;
  }

  boolean holds(int[] values) {
    for (Rule rule : rules) {
      if (!rule.holds(values)) {
        return false;
      }
    }
    return true;
  }

  /** Whether all the others are assigned. */
  boolean endsAtAssigned(DomainStore domains) {
    if (y >= 0) {
      return domains.isAssigned(y);
    }
    for (int other : others) {
      if (!domains.isAssigned(other)) {
        return false;
      }
    }
    return true;
  }

  /** Whether each of the others has just one value left. */
  boolean endsAtSingles(DomainStore domains) {
    return Arrays.stream(others).allMatch(other -> domains.size(other) == 1);
  }

  /** Whether this is another arc's constraint, seen from another of its variables. */
  boolean isReverseOf(Arc other) {
    return rules == other.rules;
  }

  /** This arc with just one of its rules. */
  Arc only(Rule rule) {
    return new Arc(index, variable, others, new Rule[] {rule}, null, 0);
  }

  /** The variable, then the others. */
  int[] scope() {
    return IntStream.concat(IntStream.of(variable), Arrays.stream(others)).toArray();
  }
}
