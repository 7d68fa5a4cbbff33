package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;

/**
 * No two members are equal. The searches treat it as one ≠ for each pair, as exams do. It counts
 * conflicts without listing the pairs, so a step of min-conflicts on n queens takes O(n) time.
 */
final class AllDifferent implements Constraint, Rule {
  /** A variable plus a number, as in {@code Q3 + 3}. */
  record Member(Variable<?> variable, int offset) {
    long code(int[] values) {
      return variable.values.code(values[variable.index]) + offset;
    }

    @Override
    public String toString() {
      return variable + (offset == 0 ? "" : (offset > 0 ? " + " : " - ") + Math.abs(offset));
    }
  }

  private record Pair(Member one, Member other, String label) implements Rule {
    @Override
    public List<Variable<?>> scope() {
      return List.of(one.variable, other.variable);
    }

    @Override
    public boolean holds(int[] values) {
      return one.code(values) != other.code(values);
    }

    @Override
    public void narrow(Variable<?> x, Variable<?> y, long[] partners, int[] values) {
      long shift = ((long) one.offset - other.offset) * (one.variable == x ? 1 : -1);
      for (int a = 0; a < partners.length; a++) {
        int clashing = y.values.placeOfCode(x.values.code(a) + shift);
        partners[a] &= clashing < 0 ? -1L : ~(1L << clashing);
      }
    }

    @Override
    public String describe() {
      return (one + " ≠ " + other).replace(" - ", " − ")
          + (label.isEmpty() ? "" : " (" + label + ")");
    }
  }

  private final String label;
  private final List<Member> members;
  private final List<Variable<?>> scope;

  AllDifferent(String label, List<Member> members) {
    this.label = label;
    this.members = List.copyOf(members);
    this.scope = members.stream().<Variable<?>>map(Member::variable).toList();
  }

  @Override
  public List<Variable<?>> scope() {
    return scope;
  }

  List<Member> members() {
    return members;
  }

  @Override
  public boolean holds(int[] values) {
    return rules().stream().allMatch(pair -> pair.holds(values));
  }

  @Override
  public String describe() {
    return label.isEmpty() ? Text.shorten(toString(), 70) : "the all-different of " + label;
  }

  @Override
  public List<Rule> rules() {
    List<Rule> pairs = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      for (int j = i + 1; j < members.size(); j++) {
        pairs.add(new Pair(members.get(i), members.get(j), label));
      }
    }
    return pairs;
  }

  @Override
  public void countConflicts(Variable<?> variable, int[] values, int[] conflicts) {
    Member own = members.get(scope.indexOf(variable));
    for (Member other : members) {
      if (other.variable != variable && values[other.variable.index] != NONE) {
        int clashing = variable.values.placeOfCode(other.code(values) - own.offset);
        if (clashing >= 0) {
          conflicts[clashing]++;
        }
      }
    }
  }

  @Override
  public void findBreaches(Variable<?> variable, int[] values, IntConsumer breach) {
    long code = members.get(scope.indexOf(variable)).code(values);
    for (Member other : members) {
      int index = other.variable.index;
      if (index != variable.index && values[index] != NONE && other.code(values) == code) {
        breach.accept(variable.index);
        breach.accept(index);
      }
    }
  }

  @Override
  public String toString() {
    return (label.isEmpty() ? "" : Tokens.quoted(label) + ": ")
        + members.stream().map(Member::toString).collect(joining(", ", "alldiff(", ")"));
  }
}
