package plyground.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.exercise.internal.credit.Verdict;
import plyground.marking.Job.Cell;
import plyground.marking.Job.Role;
import plyground.marking.Runner.Result;

/**
 * Runs a notebook from top to bottom, once. Unlike the kernel it goes on after an error, so an
 * error costs only what depends on it.
 */
final class RunAll {
  private static final Map<String, List<String>> SOLVERS = Members.sections("solvers.txt");

  private final Job job;
  private final Runner runner;
  private final Consumer<String> announce;
  private final Map<String, Failure> lost;
  private final List<Snippet> lenders = new ArrayList<>();
  private final Map<Integer, Verdict> verdicts = new HashMap<>();
  private final Map<Integer, Failure> failures = new LinkedHashMap<>();

  /**
   * What one run found: each check's verdict and each other cell's failure, by the cell's index.
   */
  record Findings(Map<Integer, Verdict> verdicts, Map<Integer, Failure> failures) {}

  private RunAll(Job job, Runner runner, Map<String, Failure> lost, Consumer<String> announce) {
    this.job = job;
    this.runner = runner;
    this.lost = lost;
    this.announce = announce;
    Stream.of(
            job.cells().stream().filter(cell -> cell.role() == Role.STUDENT).map(Cell::source),
            job.skipped().stream(),
            job.blanks().stream())
        .flatMap(cells -> cells)
        .forEach(cell -> lenders.addAll(Snippets.of(cell)));
  }

  /**
   * Runs the cells up to the last of some checks.
   *
   * @param checks the indexes of the checks to run
   * @param replaced the indexes of the checks whose stand-ins take the place of the student's code
   * @param lost the places that did not end. They are not run, and any new one is added
   * @param announce is told each place before it runs, in case it ends the worker
   */
  static Findings of(
      Job job,
      Set<Integer> checks,
      Set<Integer> replaced,
      Map<String, Failure> lost,
      Consumer<String> announce) {
    try (Runner runner = new Runner(job)) {
      RunAll run = new RunAll(job, runner, lost, announce);
      int last = checks.stream().max(Integer::compare).orElse(-1);
      for (int index = 0; index <= last; index++) {
        run.enforceRulesAt(index);
        if (job.cells().get(index).role() != Role.CHECK) {
          run.runCell(index);
        } else if (checks.contains(index)) {
          run.runCheck(index, replaced.size());
        } else if (replaced.contains(index)) {
          Snippets.of(job.cells().get(index).standIn()).forEach(runner::runGiven);
        }
      }
      return new Findings(run.verdicts, run.failures);
    }
  }

  /** A check refuses its own solvers. Any other cell may serve each of the checks below it. */
  private void enforceRulesAt(int index) {
    List<Cell> checks =
        job.cells().stream().skip(index).filter(cell -> cell.role() == Role.CHECK).toList();
    boolean isCheck = job.cells().get(index).role() == Role.CHECK;
    List<String> solvers =
        checks.stream()
            .limit(job.allowsSolvers() ? 0 : isCheck ? 1 : checks.size())
            .flatMap(check -> Snippets.of(check.source()).stream())
            .flatMap(test -> test.calls().stream())
            .flatMap(call -> SOLVERS.getOrDefault(call, List.of()).stream())
            .distinct()
            .toList();
    Guard.enforce(Members.of(solvers), Members.of(checks.get(0).allowed()));
  }

  private void runCell(int index) {
    Cell cell = job.cells().get(index);
    List<Snippet> snippets = Snippets.of(cell.source());
    for (int i = 0; i < snippets.size(); i++) {
      Snippet snippet = snippets.get(i);
      // A declaration that was lent to an earlier cell has had its turn.
      if (cell.role() == Role.GIVEN || lenders.remove(snippet)) {
        run(
                index + "." + i,
                snippet,
                cell.role() == Role.GIVEN ? runner::runGiven : runner::runStudents)
            .failure()
            .filter(failure -> failure.kind() != Failure.Kind.NOT_ANSWERED)
            .ifPresent(failure -> failures.putIfAbsent(index, failure));
      }
    }
  }

  /** A check with several tests earns as much as the worst of them. */
  private void runCheck(int index, int standIns) {
    Cell check = job.cells().get(index);
    Set<String> visible =
        Snippets.of(check.visible()).stream().map(Snippet::form).collect(Collectors.toSet());
    List<Snippet> tests = Snippets.of(check.source());
    Verdict worst = Verdict.right("");
    for (int i = 0; i < tests.size() && worst.earned() > 0; i++) {
      boolean isHidden = !visible.contains(tests.get(i).form());
      Result result =
          run(
              index + "." + i + " with " + standIns,
              tests.get(i),
              test -> runner.runTest(test, isHidden));
      Optional<Verdict> verdict =
          result
              .failure()
              .map(failure -> failure.asVerdict(isHidden))
              .or(
                  () ->
                      Optional.ofNullable(result.value())
                          .filter(Verdict.class::isInstance)
                          .map(Verdict.class::cast));
      Verdict before = worst;
      worst = verdict.filter(found -> found.earned() <= before.earned()).orElse(worst);
    }
    verdicts.put(index, worst);
  }

  private Result run(String place, Snippet snippet, Function<Snippet, Result> how) {
    if (lost.containsKey(place)) {
      return Result.of(Objects.requireNonNull(lost.get(place)));
    }
    announce.accept(place);
    Result result = runner.borrowing(snippet, how, lenders);
    result
        .failure()
        .filter(failure -> failure.kind() == Failure.Kind.TIMED_OUT)
        .ifPresent(failure -> lost.put(place, failure));
    return result;
  }
}
