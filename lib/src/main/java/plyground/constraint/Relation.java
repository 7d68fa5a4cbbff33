package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;

/**
 * A constraint that is one test: a formula, a table or a lambda.
 *
 * @param label its name, or an empty text
 * @param formula its notation; null for a lambda, which is printed as the table of what it allows
 * @param term null for a table or a lambda
 */
record Relation(
    String label,
    @Nullable String formula,
    List<Variable<?>> scope,
    Predicate<int[]> test,
    @Nullable Term term)
    implements Constraint, Rule {
  static final String TOO_LARGE = " # code with too many cases to print";

  private static final int MOST_PRINTED = 100_000;
  private static final int LONGEST_IN_A_SENTENCE = 70;

  Relation(String label, @Nullable String formula, List<Variable<?>> scope, Predicate<int[]> test) {
    this(label, formula, scope, test, null);
  }

  static Relation of(String label, Term truth) {
    return new Relation(
        label,
        truth.text(),
        List.copyOf(truth.weights().keySet()),
        at -> truth.value().applyAsLong(at) != 0,
        truth);
  }

  @Override
  public boolean mayHold(DomainStore domains) {
    return term == null || term.range().apply(domains).most() != 0;
  }

  @Override
  public double weight(Variable<?> variable) {
    return term == null ? 0 : term.weights().getOrDefault(variable, 0.0);
  }

  @Override
  public List<Relation> rules() {
    return List.of(this);
  }

  @Override
  public boolean holds(int[] values) {
    return test.test(values);
  }

  @Override
  public void countConflicts(Variable<?> variable, int[] values, int[] conflicts) {
    if (scope.stream().anyMatch(other -> other != variable && values[other.index] == NONE)) {
      return;
    }
    int held = values[variable.index];
    for (int value = 0; value < conflicts.length; value++) {
      values[variable.index] = value;
      conflicts[value] += holds(values) ? 0 : 1;
    }
    values[variable.index] = held;
  }

  @Override
  public void findBreaches(Variable<?> variable, int[] values, IntConsumer breach) {
    if (scope.stream().allMatch(member -> values[member.index] != NONE) && !holds(values)) {
      scope.forEach(member -> breach.accept(member.index));
    }
  }

  @Override
  public String describe() {
    if (formula == null) {
      return "“" + label + "”";
    }
    String signs =
        formula.replace("!=", "≠").replace("<=", "≤").replace(">=", "≥").replace(" - ", " − ");
    return Text.shorten(signs, LONGEST_IN_A_SENTENCE) + (label.isEmpty() ? "" : " (" + label + ")");
  }

  @Override
  public String toString() {
    String start = label.isEmpty() ? "" : Tokens.quoted(label) + ": ";
    if (formula != null) {
      return start + formula;
    }
    String names = scope.stream().map(Variable::toString).collect(joining(", ", "(", ")"));
    if (scope.stream().mapToDouble(v -> v.values.size()).reduce(1, (a, b) -> a * b)
        > MOST_PRINTED) {
      return start + names + " in" + TOO_LARGE;
    }
    List<String> rows = new ArrayList<>();
    listAllowed(0, new int[1 + scope.stream().mapToInt(v -> v.index).max().orElse(0)], rows);
    return start + names + " in {" + String.join(", ", rows) + "}";
  }

  private void listAllowed(int filled, int[] values, List<String> rows) {
    if (filled < scope.size()) {
      Variable<?> next = scope.get(filled);
      for (int value = 0; value < next.values.size(); value++) {
        values[next.index] = value;
        listAllowed(filled + 1, values, rows);
      }
    } else if (holds(values)) {
      rows.add(
          scope.stream()
              .map(v -> v.values.spell(values[v.index]))
              .collect(joining(", ", "(", ")")));
    }
  }
}
