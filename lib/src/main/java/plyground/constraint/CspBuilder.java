package plyground.constraint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import plyground.constraint.AllDifferent.Member;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/**
 * Makes a {@link Csp} from code. A lambda must give the same answer whenever it is asked.
 *
 * <pre>{@code
 * var builder = Csp.builder();
 * var a = builder.variable("A", 2, 6);
 * var b = builder.variable("B", 2, 6);
 * Csp csp = builder.require("A divides B", a, b, (x, y) -> y % x == 0).add("A != B").build();
 * }</pre>
 */
public final class CspBuilder {
  private static final int MOST_VARIABLES = 2_000;
  private static final int MOST_VALUES = 2_000_000;
  private static final int MOST_RULES = 1_500_000;
  private static final int MOST_IN_A_RELATION = 30;

  private final Map<String, Variable<?>> variables = new LinkedHashMap<>();
  private final List<Constraint> constraints = new ArrayList<>();
  private final Map<String, Integer> codesOfNames = new HashMap<>();
  private long valueCount;
  private long ruleCount;
  private @Nullable Object origin;

  CspBuilder() {}

  /** Declares a variable whose values are the whole numbers from least to most. */
  public Variable<Integer> variable(String name, int least, int most) {
    return variable(name, Values.range(least, most));
  }

  /**
   * Declares a variable. Its values are whole numbers, which are tried from the smallest up, or
   * names (strings, enums or anything else with its own text), which are tried in the order given.
   */
  public <T> Variable<T> variable(String name, List<T> values) {
    return declare(name, values(values));
  }

  /** Adds a constraint on one variable. The steps of a search call it by its label. */
  public <T> CspBuilder require(String label, Variable<T> x, Predicate<T> test) {
    return add(new Relation(oneLine(label), null, List.of(x), at -> test.test(valueOf(x, at))));
  }

  /** Adds a constraint on two variables. */
  public <T, U> CspBuilder require(
      String label, Variable<T> x, Variable<U> y, BiPredicate<T, U> test) {
    return add(
        new Relation(
            oneLine(label), null, List.of(x, y), at -> test.test(valueOf(x, at), valueOf(y, at))));
  }

  /** Adds a constraint on several variables. The test gets their values in the same order. */
  public <T> CspBuilder require(String label, List<Variable<T>> scope, Predicate<List<T>> test) {
    List<Variable<T>> own = List.copyOf(scope);
    Predicate<int[]> holds = at -> test.test(own.stream().map(x -> valueOf(x, at)).toList());
    return add(new Relation(oneLine(label), null, List.copyOf(own), holds));
  }

  /** Requires that no two of these variables have the same value. */
  public CspBuilder allDifferent(List<? extends Variable<?>> scope) {
    return allDifferent("", scope);
  }

  /** The same with a label, by which the steps of a search call it. */
  public CspBuilder allDifferent(String label, List<? extends Variable<?>> scope) {
    return add(
        new AllDifferent(
            label.isEmpty() ? label : oneLine(label),
            scope.stream().map(x -> new Member(x, 0)).toList()));
  }

  /** Adds declarations and constraints in the notation of {@link Csp#parse}. */
  public CspBuilder add(String notation) {
    new CspParser(notation, this).read();
    return this;
  }

  /** Notes the puzzle that this problem stands for, such as a sudoku, whose board then draws it. */
  public CspBuilder origin(Object puzzle) {
    origin = puzzle;
    return this;
  }

  /** The problem so far. Later changes to this builder do not change it. */
  public Csp build() {
    if (variables.isEmpty()) {
      throw new BadInputException(
          "The problem has no variables. Declare some, as in \"A, B in 1..3; A < B\".");
    }
    return new Csp(List.copyOf(variables.values()), List.copyOf(constraints), origin);
  }

  <T> Values<T> values(List<T> values) {
    return new Values<>(values, name -> codeFor(oneLine(name)));
  }

  /** The code of a named value, which may be new. */
  int codeFor(String name) {
    return codesOfNames.computeIfAbsent(name, unused -> codesOfNames.size());
  }

  <T> Variable<T> declare(String name, Values<T> values) {
    if (variables.containsKey(oneLine(name))) {
      throw new BadInputException(
          "The variable "
              + Text.quote(name)
              + " is declared twice. To rule a value out, add a constraint such as A != 2.");
    }
    requireAtMost(variables.size() + 1, MOST_VARIABLES, "variables");
    requireAtMost(valueCount + values.size(), MOST_VALUES, "values in all its domains");
    valueCount += values.size();
    Variable<T> variable = new Variable<>(variables.size(), name, values);
    variables.put(name, variable);
    return variable;
  }

  CspBuilder add(Constraint constraint) {
    List<Variable<?>> scope = constraint.scope();
    requireOwn(scope);
    long rules = scope.size() * (scope.size() - 1L) / 2;
    if (constraint instanceof Relation) {
      requireAtMost(scope.size(), MOST_IN_A_RELATION, "variables in one constraint");
    } else if (scope.stream()
            .filter(x -> x.values.size() > 0)
            .map(x -> x.values.areNumbers)
            .distinct()
            .count()
        > 1) {
      throw new BadInputException(
          "An all-different compares numbers with numbers, or names with names.");
    }
    requireAtMost(ruleCount + Math.max(1, rules), MOST_RULES, "constrained pairs of variables");
    ruleCount += Math.max(1, rules);
    constraints.add(constraint);
    return this;
  }

  @Nullable Variable<?> find(String name) {
    return variables.get(name);
  }

  /** The code of a named value, or null if no domain holds it. */
  @Nullable Integer codeOf(String name) {
    return codesOfNames.get(name);
  }

  private void requireOwn(List<Variable<?>> scope) {
    if (scope.isEmpty()) {
      throw new BadInputException("A constraint must mention a variable.");
    }
    Set<Variable<?>> seen = new HashSet<>();
    for (Variable<?> variable : scope) {
      if (find(variable.name) != variable) {
        throw new BadInputException(
            "The variable " + variable + " comes from another builder. Declare it in this one.");
      }
      if (!seen.add(variable)) {
        throw new BadInputException(
            "This constraint lists " + variable + " twice. List each variable once.");
      }
    }
  }

  private static void requireAtMost(long count, int most, String what) {
    if (count > most) {
      throw new BadInputException(
          Text.format("The problem is over the limit of %,d %s. Use a smaller one.", most, what));
    }
  }

  private static <T> T valueOf(Variable<T> variable, int[] values) {
    return variable.values.get(values[variable.index]);
  }

  private static String oneLine(String name) {
    if (name.isBlank() || name.contains("\n") || name.contains("\r")) {
      throw new BadInputException(
          "A name must be one line of text, and not blank, unlike " + Text.quote(name) + ".");
    }
    return name;
  }
}
