package plyground.local;

import java.util.AbstractList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.Trial;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.internal.StateValues;

/** What a local search did: every step, where it ended, and why it stopped. */
public final class Run<S> implements Trial {
  /** How a step came about, and what it did to the cost. */
  public enum Kind {
    START,
    IMPROVING,
    SIDEWAYS,
    WORSENING,
    RESTART
  }

  /**
   * One step. For a beam or a population it describes the best state of the round.
   *
   * @param cost the cost after the step
   * @param evaluations how many costs the search had asked for by then
   * @param move the move made; null at a start or restart, and for a beam or a population
   */
  public record Step(Kind kind, double cost, long evaluations, @Nullable Object move) {}

  private final Trace<S, ?> trace;
  private final S state;
  private final Stop stop;
  private final String reason;
  private final long evaluations;

  Run(Trace<S, ?> trace, S state, Stop stop, String reason, long evaluations) {
    this.trace = trace;
    this.state = state;
    this.stop = stop;
    this.reason = reason;
    this.evaluations = evaluations;
  }

  /** The state in which the search ended. */
  public S state() {
    return state;
  }

  /** The cheapest state that the run met. If the final state is as good or solved, it is that. */
  public S best() {
    return state(bestStep());
  }

  private int bestStep() {
    double[] costs = costs();
    int best = length();
    for (int step = 0; step < length() && !isSolved(); step++) {
      best = costs[step] < costs[best] ? step : best;
    }
    return best;
  }

  /** The state after a step; step 0 is the start. */
  public S state(int step) {
    return trace.state(Require.between("The step", step, 0, trace.size() - 1));
  }

  /** The state after each step, starting with the initial one. They are rebuilt when read. */
  public List<S> states() {
    return trace.states();
  }

  /** The cost of the final state. */
  @Override
  public double cost() {
    return trace.step(trace.size() - 1).cost();
  }

  /** The cost after each step, starting with that of the initial state. */
  public double[] costs() {
    return IntStream.range(0, trace.size()).mapToDouble(i -> trace.step(i).cost()).toArray();
  }

  /** The start, followed by every step. */
  public List<Step> steps() {
    return new AbstractList<>() {
      @Override
      public Step get(int index) {
        return trace.step(Objects.checkIndex(index, size()));
      }

      @Override
      public int size() {
        return trace.size();
      }
    };
  }

  /** The number of steps after the start. */
  public int length() {
    return trace.size() - 1;
  }

  /** The number of steps of one kind. */
  public int count(Kind kind) {
    return trace.count(kind);
  }

  /** How many costs the search asked for: the measure of its work. */
  public long evaluations() {
    return evaluations;
  }

  /** Why the search ended. */
  public Stop stop() {
    return stop;
  }

  @Override
  public boolean isSolved() {
    return stop == Stop.SOLVED;
  }

  /** The steps, sideways moves, restarts, evaluations and stop reason, for a batch's table. */
  @Override
  public Map<String, Object> columns() {
    Map<String, Object> columns = new LinkedHashMap<>();
    columns.put("steps", length());
    columns.put("sideways moves", count(Kind.SIDEWAYS));
    columns.put("restarts used", count(Kind.RESTART));
    columns.put("evaluations", evaluations);
    columns.put("stop", stop);
    return Collections.unmodifiableMap(columns);
  }

  /** Why the search stopped, and after how much work. A better state on the way comes first. */
  public String summary() {
    int restarts = count(Kind.RESTART);
    int best = bestStep();
    String lead =
        best == length()
            ? ""
            : Text.format(
                "The best state, at step %,d, has cost %s. ",
                best, Text.signed(Text.number(trace.step(best).cost())));
    return lead
        + Text.format(
            "%s after %s%s and %s: cost %s.",
            reason,
            Text.count(length(), "step"),
            restarts == 0 ? "" : " (" + Text.count(restarts, "restart") + ")",
            Text.count(evaluations, "evaluation"),
            Text.signed(Text.number(cost())));
  }

  @Override
  public String toString() {
    return summary() + "\n" + StateValues.text(best());
  }
}
