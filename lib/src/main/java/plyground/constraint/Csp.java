package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.GeneticProblem;

/**
 * A constraint satisfaction problem: variables, a domain of values for each, and constraints. It is
 * immutable, and its {@code toString()} is its notation. A value is an {@code Integer} or a name.
 * It is also a problem for every local search: a move changes one variable, and the cost is the
 * number of broken constraints.
 *
 * <pre>{@code
 * Csp.parse("A, B, C in 1..3; A < B; |B - C| != 1")
 * Csp.parse("WA, NT, SA in {red, green, blue}; alldiff(WA, NT, SA)")
 * }</pre>
 */
public final class Csp implements GeneticProblem<Assignment, Reassignment> {
  private static final int LONGEST_LINE = 100;

  final List<Variable<?>> variables;
  private final List<Constraint> constraints;
  private final @Nullable Object origin;
  private final List<String> names;
  private final Map<String, Variable<?>> byName = new HashMap<>();
  private final List<List<Constraint>> byVariable = new ArrayList<>();

  /** Made on first use, since min-conflicts needs none. A race only makes it twice. */
  private volatile @Nullable Network network;

  Csp(List<Variable<?>> variables, List<Constraint> constraints, @Nullable Object origin) {
    this.variables = variables;
    this.constraints = constraints;
    this.origin = origin;
    names = variables.stream().map(variable -> variable.name).toList();
    for (Variable<?> variable : variables) {
      byName.put(variable.name, variable);
      byVariable.add(new ArrayList<>());
    }
    for (Constraint constraint : constraints) {
      constraint.scope().forEach(variable -> byVariable.get(variable.index).add(constraint));
    }
  }

  /** A problem from its declarations and constraints, separated by semicolons or new lines. */
  public static Csp parse(String notation) {
    return builder().add(notation).build();
  }

  /** Starts a problem whose constraints may be lambdas. */
  public static CspBuilder builder() {
    return new CspBuilder();
  }

  /** The names of the variables, in the order of their declaration. */
  public List<String> variables() {
    return names;
  }

  /** A variable's values: numbers from the smallest up, or names as they were listed. */
  public List<Object> domain(String variable) {
    return Collections.unmodifiableList(variable(variable).values.list);
  }

  /** The variables that share a constraint with this one, in the order of their declaration. */
  public List<String> neighbours(String variable) {
    Variable<?> own = variable(variable);
    return constraintsOn(own.index).stream()
        .flatMap(constraint -> constraint.scope().stream())
        .mapToInt(other -> other.index)
        .filter(other -> other != own.index)
        .distinct()
        .sorted()
        .mapToObj(names::get)
        .toList();
  }

  /**
   * The constraints on exactly these variables, as text. An all-different gives its ≠ for a pair.
   */
  public List<String> constraintsBetween(List<String> scope) {
    Arc arc = network().arc(scope.stream().mapToInt(name -> variable(name).index).toArray());
    return arc == null ? List.of() : Arrays.stream(arc.rules).map(Rule::describe).toList();
  }

  /**
   * The sets of variables that have a constraint: the edges of the constraint graph. Sets of three
   * or more come last, in the order in which they were stated.
   */
  public List<List<String>> scopes() {
    Map<Object, Integer> stated = new HashMap<>();
    constraints.forEach(constraint -> stated.putIfAbsent(constraint, stated.size()));
    return Arrays.stream(network().arcs)
        .filter(arc -> arc.others.length == 0 || arc.variable < arc.others[0])
        .sorted(
            Comparator.comparingInt(
                arc -> arc.others.length < 2 ? -1 : stated.getOrDefault(arc.rules[0], 0)))
        .map(arc -> Arrays.stream(arc.scope()).mapToObj(names::get).toList())
        .toList();
  }

  /** Whether x = a and y = b satisfy every constraint between just these two variables. */
  public boolean allows(String x, Object a, String y, Object b) {
    Interrupts.check();
    Variable<?> one = variable(x);
    Variable<?> other = variable(y);
    if (one == other) {
      throw new BadInputException(
          "allows takes two different variables, but was given " + one + " twice.");
    }
    int[] values = new int[variables.size()];
    values[one.index] = place(one, a);
    values[other.index] = place(other, b);
    Arc arc = network().arc(one.index, other.index);
    return arc == null || arc.holds(values);
  }

  /** Whether these values break no constraint. Variables that are left out have no value yet. */
  public boolean isConsistent(Map<String, ?> assignment) {
    Interrupts.check();
    int[] values = noValues();
    assignment.forEach(
        (name, value) -> values[variable(name).index] = place(variable(name), value));
    List<Integer> inConflict = new ArrayList<>();
    for (String name : assignment.keySet()) {
      Variable<?> variable = variable(name);
      constraintsOn(variable.index).forEach(c -> c.findBreaches(variable, values, inConflict::add));
    }
    return inConflict.isEmpty();
  }

  /** The puzzle that this problem stands for, if it came from {@code asCsp()}. */
  public Optional<Object> origin() {
    return Optional.ofNullable(origin);
  }

  /** A value for every variable: "A = 1, B = 3", or "1 3" or "13" in the order of declaration. */
  public Assignment state(String values) {
    return Assignment.of(this, CspParser.state(this, values));
  }

  @Override
  public Assignment initial(RandomGenerator random) {
    requireValues();
    return Assignment.of(
        this, variables.stream().mapToInt(x -> random.nextInt(x.values.size())).toArray());
  }

  @Override
  public double cost(Assignment state) {
    return own(state).conflicts();
  }

  /** Every other value of every variable, in the order of declaration. */
  @Override
  public List<Reassignment> moves(Assignment state) {
    return variables.stream()
        .flatMap(x -> IntStream.range(0, x.values.size() - 1).mapToObj(i -> move(state, x, i)))
        .toList();
  }

  @Override
  public @Nullable Reassignment randomMove(Assignment state, RandomGenerator random) {
    int index =
        random.nextInt(Math.max(1, variables.stream().mapToInt(x -> x.values.size() - 1).sum()));
    for (Variable<?> x : variables) {
      if (index < x.values.size() - 1) {
        return move(state, x, index);
      }
      index -= x.values.size() - 1;
    }
    return null;
  }

  /** The move to one of a variable's other values. */
  private Reassignment move(Assignment state, Variable<?> x, int index) {
    return new Reassignment(
        x.name, x.values.get(index < own(state).place(x.index) ? index : index + 1));
  }

  @Override
  public Assignment apply(Assignment state, Reassignment move) {
    Variable<?> x = variable(move.variableName());
    return own(state).with(x.index, place(x, move.value()));
  }

  /** A gene is the place of a variable's value in its domain, from 0. */
  @Override
  public int[] genes(Assignment state) {
    return IntStream.range(0, size()).map(own(state)::place).toArray();
  }

  @Override
  public Assignment fromGenes(int[] genes) {
    Require.between("The number of genes", genes.length, size(), size());
    variables.forEach(
        x -> Require.between("The gene of " + x, genes[x.index], 0, x.values.size() - 1));
    return Assignment.of(this, genes);
  }

  Assignment own(Assignment state) {
    if (!equals(state.csp())) {
      throw new BadInputException(
          "That state belongs to another problem. Make one with csp.state(…).");
    }
    return state;
  }

  void requireValues() {
    variables.forEach(
        x ->
            Require.atLeast(
                "For local search, the number of values of " + x.name, x.values.size(), 1));
  }

  List<AllDifferent> allDifferents() {
    return constraints.stream()
        .filter(AllDifferent.class::isInstance)
        .map(AllDifferent.class::cast)
        .toList();
  }

  int size() {
    return variables.size();
  }

  int[] noValues() {
    int[] values = new int[size()];
    Arrays.fill(values, Constraint.NONE);
    return values;
  }

  Variable<?> variable(int index) {
    return variables.get(index);
  }

  Variable<?> variable(String name) {
    Variable<?> variable = byName.get(name);
    if (variable == null) {
      throw new BadInputException(
          Text.format(
              "There is no variable %s. The variables are %s.",
              Text.quote(name), Text.and(names, 10)));
    }
    return variable;
  }

  List<Constraint> constraintsOn(int variable) {
    return byVariable.get(variable);
  }

  Network network() {
    Network made = network;
    if (made == null) {
      made = new Network(variables, constraints);
      network = made;
    }
    return made;
  }

  static int place(Variable<?> variable, @Nullable Object value) {
    int place = value == null ? -1 : variable.values.placeOf(value);
    if (place < 0) {
      throw new BadInputException(
          Text.format(
              "%s is not a value of %s, which is in %s.",
              Text.quote(String.valueOf(value)),
              variable,
              Text.shorten(variable.values.toString(), 60)));
    }
    return place;
  }

  /** Problems are equal if they print alike, and nothing was too large to print. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Csp csp
            && toString().equals(csp.toString())
            && !toString().contains(Relation.TOO_LARGE));
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }

  /** The notation, on one line if it is short. A lambda is printed as the table that it allows. */
  @Override
  public String toString() {
    List<String> statements = new ArrayList<>();
    for (int from = 0, to = 1; from < size(); to++) {
      Values<?> domain = variable(from).values;
      if (to == size() || !variable(to).values.isLike(domain)) {
        statements.add(
            variables.subList(from, to).stream().map(Variable::toString).collect(joining(", "))
                + " in "
                + domain);
        from = to;
      }
    }
    constraints.forEach(constraint -> statements.add(constraint.toString()));
    String line = String.join("; ", statements);
    return line.length() <= LONGEST_LINE && !line.contains(Relation.TOO_LARGE)
        ? line
        : String.join("\n", statements);
  }
}
