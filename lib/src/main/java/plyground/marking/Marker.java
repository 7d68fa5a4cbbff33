package plyground.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Verdict;
import plyground.marking.Job.Cell;
import plyground.marking.Job.Role;

/**
 * Marks one notebook. The grade is what Restart and Run All shows. If a part with a stand-in fails,
 * the later parts that failed are also run with that stand-in, and the better verdict counts.
 */
final class Marker {
  /** What a check cell earned: its verdict as data, as a page and as text. */
  record Outcome(Map<String, @Nullable Object> verdict, String html, String text) {}

  /** Why the cell with this name did not run to its end. */
  record Fault(String name, String kind, String message) {}

  /** One outcome for each check, in order. */
  record Report(List<Outcome> outcomes, List<Fault> faults) {}

  private final Job job;
  private final Map<Integer, Verdict> verdicts = new TreeMap<>();

  private Marker(Job job) {
    this.job = job;
  }

  static Report mark(Job job, Consumer<String> announce) {
    return new Marker(job).report(announce);
  }

  private Report report(Consumer<String> announce) {
    Map<String, Failure> lost = new HashMap<>();
    job.lost().forEach((place, why) -> lost.put(place, Failure.of(Failure.Kind.TIMED_OUT, why)));
    Set<Integer> checks =
        IntStream.range(0, job.cells().size())
            .filter(index -> cell(index).role() == Role.CHECK)
            .boxed()
            .collect(Collectors.toSet());
    RunAll.Findings asWritten = RunAll.of(job, checks, Set.of(), lost, announce);
    verdicts.putAll(asWritten.verdicts());
    Set<Integer> replaced = new HashSet<>();
    for (int index : List.copyOf(verdicts.keySet())) {
      Set<Integer> later = failedAfter(index);
      if (!verdict(index).isRight() && !cell(index).standIn().isBlank() && !later.isEmpty()) {
        replaced.add(index);
        // Of two verdicts that earn the same, the one with the stand-in can name its mistake.
        RunAll.of(job, later, replaced, lost, announce)
            .verdicts()
            .forEach(
                (check, verdict) ->
                    verdicts.merge(
                        check,
                        verdict,
                        (old, again) -> again.earned() >= old.earned() ? again : old));
      }
    }
    List<Fault> faults = new ArrayList<>();
    asWritten
        .failures()
        .forEach(
            (index, failure) ->
                faults.add(
                    new Fault(
                        cell(index).name(), Text.words(failure.kind().name()), failure.message())));
    return new Report(
        verdicts.values().stream()
            .map(one -> new Outcome(one.data(), one.html(), one.toString()))
            .toList(),
        faults);
  }

  /** The checks of later parts that have an answer, and do not pass yet. */
  private Set<Integer> failedAfter(int index) {
    return verdicts.keySet().stream()
        .filter(later -> later > index && !cell(later).part().equals(cell(index).part()))
        .filter(later -> cell(later).isAnswered() && !verdict(later).isRight())
        .collect(Collectors.toSet());
  }

  private Cell cell(int index) {
    return job.cells().get(index);
  }

  private Verdict verdict(int index) {
    return Objects.requireNonNull(verdicts.get(index));
  }
}
