package plyground.exercise;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.constraint.Csp;
import plyground.exercise.internal.credit.Verdict;

/** Code as students write it, with one mistake switched on by its name. */
class ConstraintCodeTest {
  private static boolean revise(
      String slip, Csp csp, Map<String, List<Object>> domains, String from, String to) {
    String x = slip.equals("revises the other end") ? to : from;
    String y = x.equals(from) ? to : from;
    List<Object> own = requireNonNull(domains.get(x));
    List<Object> xs = slip.equals("changes only a copy") ? new ArrayList<>(own) : own;
    List<Object> ys =
        slip.equals("uses the declared domain") ? csp.domain(y) : requireNonNull(domains.get(y));
    boolean revised = slip.equals("always returns true");
    boolean found = false;
    for (int i = 0; i < xs.size(); i++) {
      found =
          (found && slip.equals("found is not reset"))
              || hasPartner(slip, csp, x, xs.get(i), y, ys);
      revised = slip.equals("result of the last value") ? !found : revised || !found;
      if (!found) {
        xs.remove(i);
        i -= slip.equals("skips a value after a removal") ? 0 : 1;
        if (slip.equals("stops after one removal")) {
          return true;
        }
      }
    }
    return revised && !slip.equals("never returns true");
  }

  private static boolean hasPartner(
      String slip, Csp csp, String x, Object a, String y, List<Object> ys) {
    return switch (slip) {
      case "needs every partner" -> ys.stream().allMatch(b -> csp.allows(x, a, y, b));
      case "values swapped" -> ys.stream().anyMatch(b -> csp.allows(x, b, y, a));
      case "assumes not-equal" -> ys.stream().anyMatch(b -> !a.equals(b));
      case "only the last partner counts" -> csp.allows(x, a, y, ys.get(ys.size() - 1));
      default -> ys.stream().anyMatch(b -> csp.allows(x, a, y, b));
    };
  }

  private static @Nullable Map<String, Object> backtrack(
      String slip, Csp csp, Map<String, Object> assignment) {
    if (assignment.size() == csp.variables().size()) {
      return slip.equals("tests only complete assignments") && !csp.isConsistent(assignment)
          ? null
          : assignment;
    }
    String x =
        csp.variables().stream()
            .filter(name -> !assignment.containsKey(name))
            .findFirst()
            .orElseThrow();
    for (Object value : csp.domain(x)) {
      if (assign(slip, csp, assignment, x, value)) {
        Map<String, Object> result = backtrack(slip, csp, assignment);
        if (slip.equals("solution taken back")) {
          assignment.remove(x);
        }
        if (result != null || slip.equals("never backtracks")) {
          return result;
        }
      } else if (slip.equals("gives up at the first clash")) {
        assignment.remove(x);
        return null;
      }
      if (!slip.equals("assignment not taken back")) {
        assignment.remove(x);
      }
    }
    return null;
  }

  private static boolean assign(
      String slip, Csp csp, Map<String, Object> assignment, String x, Object value) {
    boolean wasConsistent = slip.equals("tests before assigning") && csp.isConsistent(assignment);
    assignment.put(x, value);
    return switch (slip) {
      case "constraints not tested", "tests only complete assignments" -> true;
      case "tests before assigning" -> wasConsistent;
      default -> csp.isConsistent(assignment);
    };
  }

  /** Chooses the variable with the most unassigned neighbours. */
  private static @Nullable Map<String, Object> byDegree(Csp csp, Map<String, Object> assignment) {
    String x =
        csp.variables().stream()
            .filter(name -> !assignment.containsKey(name))
            .max(
                Comparator.comparingLong(
                    name ->
                        csp.neighbours(name).stream()
                            .filter(y -> !assignment.containsKey(y))
                            .count()))
            .orElse(null);
    for (Object value : x == null ? List.of() : csp.domain(x)) {
      assignment.put(x, value);
      if (csp.isConsistent(assignment) && byDegree(csp, assignment) != null) {
        return assignment;
      }
      assignment.remove(x);
    }
    return x == null ? assignment : null;
  }

  @Test
  void backtrackingMayChooseItsVariablesInAnyOrder() {
    Reply.passes(() -> ConstraintCheck.backtracking(ConstraintCodeTest::byDegree));
  }

  @Test
  void removingInsideALoopIsOneSlipOnlyIfTheRestIsRight() {
    for (boolean isRestRight : List.of(true, false)) {
      Verdict verdict =
          Reply.verdict(
              () ->
                  ConstraintCheck.revise(
                      (csp, domains, x, y) -> {
                        List<Object> xs = requireNonNull(domains.get(x));
                        int before = xs.size();
                        for (Object a : xs) {
                          if (!isRestRight
                              || !hasPartner("", csp, x, a, y, requireNonNull(domains.get(y)))) {
                            xs.remove(a);
                          }
                        }
                        return xs.size() < before;
                      }));
      assertThat(verdict.mistake()).isEqualTo("removes from the list that it loops over");
      assertThat(verdict.earned() >= 0.5).as(verdict.toString()).isEqualTo(isRestRight);
    }
  }

  /** Right, but on copies, from the last variable and the last value. */
  private static @Nullable Map<String, Object> backwards(Csp csp, Map<String, Object> assignment) {
    if (assignment.size() == csp.variables().size()) {
      return assignment;
    }
    String x = csp.variables().get(csp.variables().size() - 1 - assignment.size());
    for (int i = csp.domain(x).size() - 1; i >= 0; i--) {
      Map<String, Object> more = new HashMap<>(assignment);
      more.put(x, csp.domain(x).get(i));
      Map<String, Object> result = csp.isConsistent(more) ? backwards(csp, more) : null;
      if (result != null) {
        return result;
      }
    }
    return null;
  }

  @Test
  void rightCodePassesInAnyStyle() {
    Reply.passes(
        () -> ConstraintCheck.revise((csp, domains, x, y) -> revise("", csp, domains, x, y)));
    Reply.passes(
        () ->
            ConstraintCheck.revise(
                (csp, domains, x, y) -> {
                  List<Object> kept =
                      requireNonNull(domains.get(x)).stream()
                          .filter(a -> hasPartner("", csp, x, a, y, requireNonNull(domains.get(y))))
                          .toList();
                  return !kept.equals(domains.put(x, kept));
                }));
    Reply.passes(
        () -> ConstraintCheck.backtracking((csp, assignment) -> backtrack("", csp, assignment)));
    Reply.passes(() -> ConstraintCheck.backtracking(ConstraintCodeTest::backwards));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "needs every partner",
        "revises the other end",
        "values swapped",
        "uses the declared domain",
        "assumes not-equal",
        "only the last partner counts",
        "found is not reset",
        "stops after one removal",
        "skips a value after a removal",
        "changes only a copy",
        "never returns true",
        "always returns true",
        "result of the last value"
      })
  void eachMistakeInReviseIsNamed(String slip) {
    Verdict verdict =
        Reply.verdict(
            () -> ConstraintCheck.revise((csp, domains, x, y) -> revise(slip, csp, domains, x, y)));
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(slip);
    assertThat(verdict.earned()).isLessThanOrEqualTo(0.8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assignment not taken back",
        "never backtracks",
        "gives up at the first clash",
        "constraints not tested",
        "tests before assigning",
        "solution taken back",
        "tests only complete assignments"
      })
  void eachMistakeInBacktrackingIsNamed(String slip) {
    Verdict verdict =
        Reply.verdict(
            () ->
                ConstraintCheck.backtracking(
                    (csp, assignment) -> backtrack(slip, csp, assignment)));
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(slip);
    assertThat(verdict.earned()).isLessThanOrEqualTo(0.8);
  }

  @Test
  void removingInsideALoopIsExplained() {
    Reply.fails(
        () ->
            ConstraintCheck.revise(
                (csp, domains, x, y) -> {
                  List<Object> xs = requireNonNull(domains.get(x));
                  int before = xs.size();
                  for (Object a : requireNonNull(domains.get(x))) {
                    if (!hasPartner("", csp, x, a, y, requireNonNull(domains.get(y)))) {
                      xs.remove(a);
                    }
                  }
                  return xs.size() < before;
                }),
        "Loop over a copy");
  }

  @Test
  void nonsenseEarnsNothingAndIsGivenNoCause() {
    for (Verdict verdict :
        List.of(
            Reply.verdict(() -> ConstraintCheck.revise((csp, domains, x, y) -> false)),
            Reply.verdict(() -> ConstraintCheck.revise((csp, domains, x, y) -> true)),
            Reply.verdict(() -> ConstraintCheck.backtracking((csp, assignment) -> null)),
            Reply.verdict(() -> ConstraintCheck.backtracking((csp, assignment) -> assignment)))) {
      assertThat(verdict.earned()).isZero();
      assertThat(verdict.mistake()).isNull();
    }
    Verdict blank =
        Reply.verdict(
            () ->
                ConstraintCheck.backtracking(
                    (csp, assignment) -> {
                      throw Check.notAnswered();
                    }));
    assertThat(blank.status()).isEqualTo(Verdict.Status.BLANK);
  }
}
