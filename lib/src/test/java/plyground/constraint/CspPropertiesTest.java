package plyground.constraint;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import plyground.constraint.CspStep.Kind;
import plyground.local.Run;

/** Every search against brute force, on small random problems. */
class CspPropertiesTest {
  private static final List<Backtracking> INFERENCES =
      List.of(Backtracking.plain(), Backtracking.forwardChecking(), Backtracking.maintainingArcs());

  private static Stream<Backtracking> searches() {
    Backtracking arcs = Backtracking.maintainingArcs();
    return Stream.concat(
            INFERENCES.stream(),
            Stream.of(
                Backtracking.propagatingSingles(), arcs.noFirstPass(), arcs.wholeAllDifferent()))
        .flatMap(search -> Stream.of(search, search.mrv()))
        .flatMap(search -> Stream.of(search, search.degree()))
        .flatMap(search -> Stream.of(search, search.lcv()));
  }

  @Property(tries = 120, seed = "1")
  void everySearchAgreesWithBruteForce(@ForAll long seed) {
    Model model = Model.random(seed);
    Csp csp = model.csp();
    List<Map<String, Integer>> solutions = model.solutions();
    searches()
        // W has more values than an all-different as a whole may have.
        .filter(search -> !csp.variables().contains("W") || !search.toString().contains("whole"))
        .forEach(
            search -> {
              CspSearch all = search.solveAll(csp);
              assertThat(all.solutionCount())
                  .as("%s on %s", search, csp)
                  .isEqualTo(solutions.size());
              assertThat(all.backtracks()).isEqualTo(all.assignments());
              assertThat(all.isSolved() && solutions.contains(Model.read(all.solution())))
                  .isEqualTo(!solutions.isEmpty());
            });
    for (Backtracking search : solutions.isEmpty() ? List.<Backtracking>of() : INFERENCES) {
      assertThat(Model.read(search.solve(csp).solution())).isEqualTo(solutions.get(0));
    }
    assertThat(INFERENCES.stream().map(search -> search.solveAll(csp).assignments()))
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Property(tries = 300, seed = "1")
  void arcConsistencyReachesTheNaiveFixedPoint(@ForAll long seed) {
    Model model = Model.random(seed);
    Map<String, List<Integer>> expected = model.fixedPoint(model.domains());
    Propagation result = ArcConsistency.enforce(model.csp());
    assertThat(result.isConsistent()).isEqualTo(!expected.containsValue(List.of()));
    if (result.isConsistent()) {
      assertThat(Model.read(result.domains())).isEqualTo(expected);
    }
  }

  @Property(tries = 100, seed = "1")
  void aStepRemovesExactlyTheValuesWithoutAPartner(@ForAll long seed) {
    Model model = Model.random(seed);
    Csp csp = model.csp();
    for (List<CspStep> steps :
        List.of(
            ArcConsistency.enforce(csp).steps(),
            INFERENCES.get(1).solve(csp).steps(),
            INFERENCES.get(2).solve(csp).steps())) {
      for (int i = 1; i < Math.min(steps.size(), 40); i++) {
        CspStep step = steps.get(i);
        if (step.kind() == Kind.REVISE) {
          Map<String, List<Integer>> before = Model.read(steps.get(i - 1).domains());
          List<String> scope =
              Stream.concat(Stream.of(step.variable()), step.against().stream()).toList();
          List<Object> lost = new ArrayList<>(requireNonNull(before.get(step.variable())));
          model.allowed(scope, before).forEach(values -> lost.remove(values.get(step.variable())));
          assertThat(step.values()).isEqualTo(lost);
          assertThat(step.reason())
              .contains(lost.isEmpty() ? "nothing changes" : step.variable() + " loses");
        }
      }
    }
  }

  @Property(tries = 100, seed = "1")
  void theHeuristicsChooseAsTheirDefinitionsSay(@ForAll long seed) {
    Model model = Model.random(seed);
    Csp csp = model.csp();
    for (Backtracking search : INFERENCES) {
      search.mrv().degree().lcv().solve(csp).steps().stream()
          .limit(25)
          .filter(step -> step.kind() == Kind.CHOOSE)
          .forEach(step -> checkChoice(model, step));
    }
  }

  private static void checkChoice(Model model, CspStep step) {
    Domains domains = step.domains();
    Csp csp = domains.csp();
    Map<String, Integer> given = new HashMap<>();
    csp.variables().stream()
        .filter(domains::isAssigned)
        .forEach(x -> given.put(x, (Integer) domains.domain(x).get(0)));
    List<String> open = csp.variables().stream().filter(x -> !domains.isAssigned(x)).toList();
    Comparator<String> rule =
        Comparator.<String>comparingLong(x -> legal(model, domains, given, x))
            .thenComparingLong(x -> -csp.neighbours(x).stream().filter(open::contains).count());
    String chosen = open.stream().sorted(rule).findFirst().orElseThrow();
    assertThat(step.variable()).isEqualTo(chosen);
    Comparator<Object> mostLeft =
        Comparator.comparingLong(
            value -> {
              Map<String, Integer> more = new HashMap<>(given);
              more.put(chosen, (Integer) value);
              return -open.stream()
                  .filter(x -> !x.equals(chosen))
                  .mapToLong(x -> legal(model, domains, more, x))
                  .sum();
            });
    assertThat(step.values()).isEqualTo(domains.domain(chosen).stream().sorted(mostLeft).toList());
  }

  private static long legal(Model model, Domains domains, Map<String, Integer> given, String x) {
    return domains.domain(x).stream()
        .filter(
            value -> {
              Map<String, Integer> more = new HashMap<>(given);
              more.put(x, (Integer) value);
              return model.tests().stream()
                  .noneMatch(test -> test.scope().contains(x) && test.isBroken(more));
            })
        .count();
  }

  @Property(tries = 150, seed = "1")
  void minConflictsCountsTrulyAndTakesABestValue(@ForAll long seed) {
    Model model = Model.random(seed);
    Run<Assignment> run = MinConflicts.of(8).run(model.csp(), new Random(seed));
    assertThat(run.isSolved()).isEqualTo(model.broken(Model.read(run.state())) == 0);
    for (int i = 0; i <= run.length(); i++) {
      Map<String, Integer> values = Model.read(run.state(i));
      assertThat(run.costs()[i]).isEqualTo((double) model.broken(values));
      assertThat(model.csp().isConsistent(values)).isEqualTo(run.costs()[i] == 0);
      if (run.steps().get(i).move() instanceof Repair repair) {
        String x = repair.variableName();
        Map<String, Integer> before = Model.read(run.state(i - 1));
        assertThat(model.tests())
            .anyMatch(test -> test.scope().contains(x) && test.isBroken(before));
        for (int value : requireNonNull(model.domains().get(x))) {
          values.put(x, value);
          assertThat((double) model.broken(values)).isGreaterThanOrEqualTo(run.costs()[i]);
        }
      }
    }
  }

  @Property(tries = 300, seed = "1")
  void aWholeAllDifferentKeepsJustTheValuesOfItsSolutions(@ForAll long seed) {
    Random random = new Random(seed);
    String text =
        Stream.of("A", "B", "C", "D", "E")
            .map(
                x ->
                    x
                        + " in "
                        + random
                            .ints(1 + random.nextInt(4), 0, 6)
                            .distinct()
                            .mapToObj(String::valueOf)
                            .collect(Collectors.joining(", ", "{", "};")))
            .collect(Collectors.joining());
    Csp csp = Csp.parse(text + "alldiff(A, B, C + 1, D, E)");
    List<Assignment> solutions = Backtracking.plain().solutions(csp);
    Propagation result = Backtracking.maintainingArcs().wholeAllDifferent().after(csp, "");
    assertThat(result.isConsistent()).isEqualTo(!solutions.isEmpty());
    for (String x : result.isConsistent() ? csp.variables() : List.<String>of()) {
      assertThat(result.domain(x))
          .hasSameElementsAs(solutions.stream().map(one -> one.value(x)).toList());
    }
    assertThat(result.steps().stream().skip(1))
        .allMatch(step -> step.reason().contains(step.variable() + " loses"));
  }

  @Property(tries = 200, seed = "1")
  void splitsAndCutsetsLoseNoSolution(@ForAll long seed) {
    Model model = Model.random(seed);
    Csp csp = model.csp();
    assertThat(bySplitting(ArcConsistency.enforce(csp))).isEqualTo(model.solutions());
    List<String> cutset = Cutsets.smallest(csp).get(0);
    if (csp.scopes().stream().allMatch(scope -> scope.size() <= 2)) {
      if (cutset.isEmpty()) {
        assertThat(TreeSolver.solve(csp).isConsistent()).isEqualTo(!model.solutions().isEmpty());
      } else {
        assertThatThrownBy(() -> TreeSolver.solve(csp)).hasMessageContaining("no tree");
      }
      for (Map<String, Integer> solution : model.solutions().stream().limit(3).toList()) {
        Domains found =
            TreeSolver.solve(
                    csp,
                    cutset.stream()
                        .map(x -> x + " = " + solution.get(x))
                        .collect(Collectors.joining(", ")))
                .domains();
        assertThat(Model.read(found.store.assignment())).isIn(model.solutions());
      }
    }
  }

  private static List<Map<String, Integer>> bySplitting(Propagation result) {
    return !result.isConsistent()
        ? List.of()
        : result.domains().csp().variables().stream()
            .filter(x -> result.domain(x).size() > 1)
            .findFirst()
            .map(x -> result.split(x).stream().flatMap(half -> bySplitting(half).stream()).toList())
            .orElseGet(() -> List.of(Model.read(result.domains().store.assignment())));
  }

  @Property(tries = 100, seed = "1")
  void everyNeighbourCostsItsBrokenConstraints(@ForAll long seed) {
    Model model = Model.random(seed);
    Csp csp = model.csp();
    Assignment state = csp.initial(new Random(seed));
    assertThat(csp.moves(state))
        .doesNotHaveDuplicates()
        .hasSize(model.domains().values().stream().mapToInt(values -> values.size() - 1).sum())
        .allMatch(
            move -> csp.costAfter(state, move) == model.broken(Model.read(csp.apply(state, move))))
        .noneMatch(move -> csp.apply(state, move).equals(state));
  }

  @Property(tries = 100, seed = "1")
  void whatIsPrintedParsesBack(@ForAll long seed) {
    Csp csp = Model.random(seed).csp();
    Csp again = Csp.parse(csp.toString());
    assertThat(again).isEqualTo(csp).hasSameHashCodeAs(csp);
    assertThat(Backtracking.plain().count(again)).isEqualTo(Backtracking.plain().count(csp));
  }
}
