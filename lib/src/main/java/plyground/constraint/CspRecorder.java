package plyground.constraint;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import plyground.constraint.CspStep.Kind;

/**
 * Listens to one search. It counts everything, but keeps only the first steps, each with a copy of
 * the domains. Their sentences are written by {@link CspStepExplainer} when somebody reads them.
 */
final class CspRecorder {
  private static final int MOST_STEPS = 1_000;
  private static final long MOST_BYTES = 16 << 20;

  private static final int NONE = -1;

  /**
   * A step before it is put into words.
   *
   * @param head where AC-3's queue starts among all the arcs that it ever held
   * @param tail where it ends
   */
  record Event(
      Kind kind,
      int variable,
      List<Integer> values,
      @Nullable Arc arc,
      DomainStore after,
      int head,
      int tail) {}

  private final DomainStore domains;

  /** Null for AC-3 on its own, whose queue is part of its steps. */
  private final @Nullable Ordering order;

  private final long room;
  private final List<Event> events = new ArrayList<>();
  private final List<Arc> queued = new ArrayList<>();
  private int dequeued;
  private boolean isCutShort;

  long assignments;
  long backtracks;
  long solutions;
  long revisions;
  int deepest;
  @Nullable DomainStore firstSolution;

  private CspRecorder(DomainStore domains, @Nullable Ordering order) {
    this.domains = domains;
    this.order = order;
    this.room = Math.max(2, Math.min(MOST_STEPS, MOST_BYTES / domains.bytes()));
  }

  static CspRecorder ofArcConsistency(DomainStore domains) {
    return new CspRecorder(domains, null);
  }

  static CspRecorder ofBacktracking(DomainStore domains, Ordering order) {
    CspRecorder log = new CspRecorder(domains, order);
    log.keep(Kind.START, NONE, List.of(), null);
    return log;
  }

  /** AC-3 has filled its queue. */
  void started() {
    if (order == null) {
      keep(Kind.START, NONE, List.of(), null);
    }
  }

  void queued(Arc arc) {
    if (order == null && !isCutShort) {
      queued.add(arc);
    }
  }

  void dequeued() {
    dequeued++;
  }

  void revised(Arc arc, boolean isChanged) {
    revisions++;
    if (!isCutShort && (isChanged || (order == null && domains.network.fitsOnPaper()))) {
      keep(Kind.REVISE, arc.variable, List.of(), arc);
    }
  }

  void chosen(int variable, int[] values) {
    if (!isCutShort) {
      keep(Kind.CHOOSE, variable, Arrays.stream(values).boxed().toList(), null);
    }
  }

  void rejected(Arc broken, int value) {
    if (!isCutShort) {
      keep(Kind.REJECT, broken.variable, List.of(value), broken);
    }
  }

  void assigned(int variable, int value) {
    assignments++;
    deepest = Math.max(deepest, domains.depth());
    if (!isCutShort) {
      keep(Kind.ASSIGN, variable, List.of(value), null);
    }
  }

  void undone(int variable, int value) {
    backtracks++;
    if (!isCutShort) {
      keep(Kind.UNDO, variable, List.of(value), null);
    }
  }

  void solution() {
    if (firstSolution == null) {
      firstSolution = new DomainStore(domains);
    }
    keep(Kind.SOLUTION, NONE, List.of(), null);
    solutions++;
  }

  /** Why a value cannot be assigned now, from the step that ruled it out. */
  String whyImpossible(int variable, int value) {
    Variable<?> x = domains.csp.variable(variable);
    String refusal =
        x.name + " = " + x.values.get(value) + " is not possible after the assignments before it.";
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (event.variable == variable
          && (event.kind == Kind.REJECT || !event.after.has(variable, value))) {
        return refusal + " " + steps().get(i).reason();
      }
    }
    return refusal;
  }

  boolean isArcConsistency() {
    return order == null;
  }

  boolean isCutShort() {
    return isCutShort;
  }

  /** The domains before the first step. */
  DomainStore start() {
    return events.get(0).after;
  }

  Csp csp() {
    return domains.csp;
  }

  List<CspStep> steps() {
    return lazy(
        events.size(),
        i ->
            new CspStepExplainer(events.get(Math.max(0, i - 1)), events.get(i), order)
                .step(queue(i)));
  }

  private List<String> queue(int step) {
    Event event = events.get(step);
    return lazy(
        event.tail - event.head,
        i -> CspStepExplainer.name(queued.get(event.head + i), domains.csp));
  }

  private void keep(Kind kind, int variable, List<Integer> values, @Nullable Arc arc) {
    isCutShort |= events.size() == room;
    if (!isCutShort) {
      events.add(
          new Event(
              kind,
              variable,
              values,
              arc,
              new DomainStore(domains),
              order == null ? dequeued : 0,
              queued.size()));
    }
  }

  private static <T> List<T> lazy(int size, IntFunction<T> item) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return item.apply(Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
