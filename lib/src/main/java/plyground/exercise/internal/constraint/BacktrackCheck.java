package plyground.exercise.internal.constraint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.CspBuilder;
import plyground.constraint.Variable;
import plyground.core.internal.Text;
import plyground.exercise.Code.Backtracker;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.view.View;

/** The check of a student's backtracking. Any solution passes, in whatever order it was found. */
public final class BacktrackCheck extends MethodCheck<Csp, Optional<Map<String, Object>>, Mistake> {
  private static final int EACH_SIZE = 12;
  private static final int RING = 12;
  private static final long MOST_TESTS = 1_000_000;

  private static final Mistake TESTS_TOO_LATE =
      Mistake.slip(
          "tests only complete assignments",
          "Test the assignment after each new value, and not only when it is complete. Then one test cuts off a whole subtree.");

  private static final Mistake NO_UNDO =
      Mistake.slip(
          "assignment not taken back",
          "A value that failed stays in the assignment. Remove it before you return null.");
  private static final Mistake NO_SECOND_TRY =
      Mistake.slip(
          "never backtracks",
          "It returns the result of the first consistent value, even if that is null. After null, try the next value.");
  private static final Mistake GIVES_UP =
      Mistake.slip(
          "gives up at the first clash",
          "It returns null as soon as one value clashes. Go on to the next value, and return null after the loop.");
  private static final Mistake NO_TEST =
      Mistake.omission("constraints not tested", "It never asks csp.isConsistent(assignment).");
  private static final Mistake TESTS_BEFORE =
      Mistake.slip(
          "tests before assigning",
          "It tests the assignment before the new value is in it, so the last value is never tested.");
  private static final Mistake UNDOES_SOLUTION =
      Mistake.slip(
          "solution taken back",
          "The values are removed even after success, so the solution comes back empty. Return before you remove.");
  private static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(NO_UNDO, NO_SECOND_TRY, GIVES_UP, NO_TEST, TESTS_BEFORE, UNDOES_SOLUTION);

  private final Backtracker code;

  public BacktrackCheck(Backtracker code) {
    super("problems", MISTAKES);
    this.code = code;
  }

  /** Of each size, mostly problems that need backtracking, and some with no solution. */
  @Override
  protected List<Csp> questions(Random random) {
    List<Csp> problems = new ArrayList<>();
    for (int size = 2; size <= 5; size++) {
      int variables = size;
      for (int i = 0; i < EACH_SIZE; i++) {
        boolean isSolvable = variables == 2 || i % 4 != 3;
        problems.add(
            Stream.generate(() -> CspDrafts.random(variables, variables, random))
                .filter(csp -> Backtracking.plain().solve(csp).isSolved() == isSolvable)
                .findFirst()
                .orElseThrow());
      }
    }
    return problems;
  }

  /**
   * Each variable here fixes every other. So in any order of the variables, backtracking makes a
   * few thousand tests, and trying everything makes billions.
   */
  @Override
  protected void judgeAsAWhole(
      CodeRunner runner, List<Evidence<Csp, Optional<Map<String, Object>>>> answers, Cases cases) {
    if (!cases.isRight()) {
      return;
    }
    String problem =
        "The problem has X1 to X" + RING + " in 0..6. For all i and j, Xj − Xi = j − i modulo 7.";
    AtomicLong tests = new AtomicLong();
    CspBuilder builder = Csp.builder();
    List<Variable<Integer>> all =
        IntStream.rangeClosed(1, RING).mapToObj(i -> builder.variable("X" + i, 0, 6)).toList();
    for (int i = 0; i < RING; i++) {
      for (int j = i + 1; j < RING; j++) {
        int distance = j - i;
        builder.require(
            distance + " more",
            all.get(i),
            all.get(j),
            (a, b) -> {
              if (tests.incrementAndGet() > MOST_TESTS) {
                String message =
                    Text.format(
                        "Your answers are right, but on one problem your code tests over %,d constraints. Backtracking needs a few thousand.",
                        MOST_TESTS);
                throw new CodeFault(message, () -> View.text(problem)).because(TESTS_TOO_LATE);
              }
              return b == (a + distance) % 7;
            });
      }
    }
    Csp csp = builder.build();
    try {
      runner.call(
          () -> Optional.ofNullable(code.backtrack(csp, new HashMap<>())),
          () -> View.text(problem));
    } catch (CodeFault fault) {
      cases.addOverall(fault);
    }
  }

  @Override
  protected Optional<Map<String, Object>> ask(CodeRunner runner, Csp csp) {
    return runner.call(
        () -> Optional.ofNullable(code.backtrack(csp, new HashMap<>())).map(HashMap::new),
        () -> View.of(csp));
  }

  @Override
  protected Optional<CodeFault> judge(Csp csp, Optional<Map<String, Object>> answer) {
    var search = Backtracking.plain().solve(csp);
    String fault;
    if (answer.isEmpty()) {
      fault =
          search.isSolved()
              ? "Your code returns null, but this problem has a solution: "
                  + search.solution()
                  + "."
              : "";
    } else {
      String flaw = flaw(csp, answer.get());
      fault =
          flaw.isEmpty()
              ? ""
              : Text.format(
                  "Your code returns %s, %s.%s",
                  Text.shorten(answer.get().toString(), 100),
                  flaw,
                  search.isSolved() ? "" : " This problem has no solution, so return null.");
    }
    return fault.isEmpty()
        ? Optional.empty()
        : Optional.of(new CodeFault(fault, () -> View.of(csp)));
  }

  /** Why some values are no solution, or nothing if they are one. */
  private static String flaw(Csp csp, Map<String, Object> values) {
    for (String x : csp.variables()) {
      if (values.get(x) == null || !csp.domain(x).contains(values.get(x))) {
        return "in which " + x + " has no value from its domain";
      }
    }
    for (List<String> pair : csp.scopes()) {
      Map<String, Object> both = new HashMap<>(values);
      both.keySet().retainAll(pair);
      if (!csp.isConsistent(both)) {
        return "which breaks " + Text.and(csp.constraintsBetween(pair));
      }
    }
    return "";
  }

  @Override
  protected boolean isEasy(Csp csp, Optional<Map<String, Object>> answer) {
    return !Backtracking.plain().solve(csp).isSolved()
        || judge(csp, model(List.of(NO_TEST), csp)).isEmpty();
  }

  @Override
  protected boolean fits(
      List<Mistake> slips, List<Evidence<Csp, Optional<Map<String, Object>>>> evidence) {
    // Code that always gives the same answer may do nothing at all.
    return evidence.stream().map(Evidence::answer).distinct().count() > 1
        && evidence.stream().allMatch(one -> model(slips, one.question()).equals(one.answer()));
  }

  /** What code with these slips returns. */
  private static Optional<Map<String, Object>> model(List<Mistake> slips, Csp csp) {
    return Optional.ofNullable(extend(slips, csp, new HashMap<>()));
  }

  private static @Nullable Map<String, Object> extend(
      List<Mistake> slips, Csp csp, Map<String, Object> assignment) {
    String x =
        csp.variables().stream()
            .filter(name -> !assignment.containsKey(name))
            .findFirst()
            .orElse(null);
    if (x == null) {
      return assignment;
    }
    for (Object value : csp.domain(x)) {
      boolean wasConsistent = csp.isConsistent(assignment);
      assignment.put(x, value);
      boolean goesOn =
          slips.contains(NO_TEST)
              || (slips.contains(TESTS_BEFORE) ? wasConsistent : csp.isConsistent(assignment));
      Map<String, Object> result = goesOn ? extend(slips, csp, assignment) : null;
      if (result == null ? !slips.contains(NO_UNDO) : slips.contains(UNDOES_SOLUTION)) {
        assignment.remove(x);
      }
      if (result != null || slips.contains(goesOn ? NO_SECOND_TRY : GIVES_UP)) {
        return result;
      }
    }
    return null;
  }
}
