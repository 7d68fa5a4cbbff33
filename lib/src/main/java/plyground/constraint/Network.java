package plyground.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;

/** A problem's arcs, in the order of declaration: A → B, A → C, B → A, and so on. */
final class Network {
  /** The most pairs of values that are looked at in advance, to make the arcs' tables. */
  private static final long MOST_TABULATED = 60_000_000;

  private static final int MOST_ARCS_ON_PAPER = 200;

  final Arc[] arcs;

  /** For each variable X, the arcs X → Y. */
  final Arc[][] from;

  /** For each variable Y, the arcs X → Y. */
  final Arc[][] into;

  private final List<Variable<?>> variables;
  private final boolean areDomainsSmall;
  private final int[] trial;
  private long tabulated;
  private int arcCount;

  Network(List<Variable<?>> variables, List<Constraint> constraints) {
    this.variables = variables;
    areDomainsSmall = variables.stream().allMatch(x -> x.values.size() <= Long.SIZE);
    trial = new int[variables.size()];
    List<List<Arc>> leaving = lists();
    rulesByScope(constraints)
        .forEach(
            (scope, rules) -> {
              Interrupts.check();
              Rule[] shared = rules.toArray(new Rule[0]);
              for (int variable : scope) {
                leaving.get(variable).add(newArc(variable, scope, shared));
              }
            });
    from = arrays(leaving);
    arcs = leaving.stream().flatMap(List::stream).toArray(Arc[]::new);
    List<List<Arc>> arriving = lists();
    for (Arc arc : arcs) {
      for (int other : arc.others) {
        arriving.get(other).add(arc);
      }
    }
    into = arrays(arriving);
  }

  /** Whether somebody might follow AC-3 on it arc by arc. */
  boolean fitsOnPaper() {
    return arcs.length <= MOST_ARCS_ON_PAPER;
  }

  /** The arc from the first of these variables to the rest, or null. */
  @Nullable Arc arc(int... scope) {
    if (scope.length == 0) {
      return null;
    }
    int[] others = Arrays.copyOfRange(scope, 1, scope.length);
    Arrays.sort(others);
    for (Arc arc : from[scope[0]]) {
      if (Arrays.equals(arc.others, others)) {
        return arc;
      }
    }
    return null;
  }

  /** Scopes of one variable come first, then pairs, then larger ones. */
  private static Map<int[], List<Rule>> rulesByScope(List<Constraint> constraints) {
    Map<int[], List<Rule>> rules =
        new TreeMap<>((a, b) -> a.length != b.length ? a.length - b.length : Arrays.compare(a, b));
    for (Constraint constraint : constraints) {
      for (Rule rule : constraint.rules()) {
        Interrupts.check();
        List<Variable<?>> members = rule.scope();
        int[] scope = new int[members.size()];
        Arrays.setAll(scope, i -> members.get(i).index);
        Arrays.sort(scope);
        rules.computeIfAbsent(scope, key -> new ArrayList<>(1)).add(rule);
      }
    }
    return rules;
  }

  private Arc newArc(int variable, int[] scope, Rule[] rules) {
    int[] others = new int[scope.length - 1];
    Arrays.setAll(others, i -> scope[scope[i] < variable ? i : i + 1]);
    if (others.length != 1 || !areDomainsSmall || tabulated > MOST_TABULATED) {
      return new Arc(arcCount++, variable, others, rules, null, 0);
    }
    Variable<?> x = variables.get(variable);
    Variable<?> y = variables.get(others[0]);
    long[] partners = new long[x.values.size()];
    Arrays.fill(partners, -1L);
    for (Rule rule : rules) {
      rule.narrow(x, y, partners, trial);
      tabulated += (long) x.values.size() * y.values.size();
    }
    int mostEnemies = 0;
    for (long bits : partners) {
      mostEnemies = Math.max(mostEnemies, Long.bitCount(~bits));
    }
    return new Arc(arcCount++, variable, others, rules, partners, mostEnemies);
  }

  private List<List<Arc>> lists() {
    return Stream.<List<Arc>>generate(ArrayList::new).limit(variables.size()).toList();
  }

  private static Arc[][] arrays(List<List<Arc>> lists) {
    return lists.stream().map(list -> list.toArray(new Arc[0])).toArray(Arc[][]::new);
  }
}
