package plyground.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.constraint.CspRecorder.Event;
import plyground.constraint.CspStep.Kind;
import plyground.core.internal.Text;

/** Puts one step into words, from the domains as they were just before it. */
final class CspStepExplainer {
  private static final int MOST_LISTED = 6;

  private final Event previous;
  private final Event event;
  private final @Nullable Ordering order;
  private final DomainStore before;
  private final Csp csp;

  CspStepExplainer(Event previous, Event event, @Nullable Ordering order) {
    this.previous = previous;
    this.event = event;
    this.order = order;
    this.before =
        new DomainStore(previous.after()); // a copy, since working out a reason tries values
    this.csp = before.csp;
  }

  CspStep step(List<String> queue) {
    int x = event.variable();
    Arc arc = event.arc();
    int[] values =
        event.kind() == Kind.REVISE
            ? IntStream.of(before.values(x)).filter(value -> !event.after().has(x, value)).toArray()
            : event.values().stream().mapToInt(value -> value).toArray();
    String reason =
        switch (event.kind()) {
          case START -> start(queue);
          case CHOOSE ->
              choice(x, Objects.requireNonNull(order)) + " " + valueOrder(x, values, order);
          case REJECT -> rejection(Objects.requireNonNull(arc), values[0]);
          case ASSIGN -> "Assign " + assignment(x, values[0]) + ".";
          case REVISE -> revision(Objects.requireNonNull(arc), values, queue);
          case UNDO -> cause() + " Take " + assignment(x, values[0]) + " back.";
          case SOLUTION ->
              "Every variable has a value, and no constraint is broken. This is a solution.";
        };
    return new CspStep(
        event.kind(),
        x < 0 ? "" : name(x),
        x < 0 ? List.of() : before.named(x, values),
        arc == null ? List.of() : names(arc.others),
        reason,
        new Domains(event.after()),
        queue);
  }

  static String name(Arc arc, Csp csp) {
    List<String> names = csp.variables();
    return CspStep.arc(
        names.get(arc.variable), IntStream.of(arc.others).mapToObj(names::get).toList());
  }

  private String start(List<String> queue) {
    if (order == null) {
      String which = queue.size() == before.network.arcs.length ? "every arc: " : "";
      return "The queue starts with " + which + Text.count(queue.size(), "arc") + ".";
    }
    return before.depth() == 0
        ? "No variable has a value yet."
        : "The given variables have their values, and forward checking is done.";
  }

  private String choice(int x, Ordering rule) {
    int[] tied = IntStream.range(0, csp.size()).filter(v -> !before.isAssigned(v)).toArray();
    if (tied.length == 1) {
      return "Choose " + name(x) + ", the only variable without a value.";
    }
    if (!rule.usesMrv() && !rule.usesDegree()) {
      return "Choose " + name(x) + ", the next variable in order.";
    }
    List<String> sentences = new ArrayList<>(List.of("Choose " + name(x) + "."));
    if (rule.usesMrv()) {
      int fewest = rule.remainingValues(x, before);
      tied = IntStream.of(tied).filter(v -> rule.remainingValues(v, before) == fewest).toArray();
      sentences.add(have(tied) + " the fewest legal values left: " + fewest + ".");
    }
    if (rule.usesDegree() && tied.length > 1) {
      int most = Ordering.degree(x, before);
      tied = IntStream.of(tied).filter(v -> Ordering.degree(v, before) == most).toArray();
      sentences.add(
          (rule.usesMrv() ? "Of these, " : "")
              + have(tied)
              + " the most unassigned neighbours: "
              + most
              + ".");
    }
    if (tied.length > 1) {
      sentences.add("The tie goes to " + name(x) + ", which was declared first.");
    }
    return String.join(" ", sentences);
  }

  private String have(int[] variables) {
    return Text.and(names(variables), MOST_LISTED) + (variables.length == 1 ? " has" : " have");
  }

  private String valueOrder(int x, int[] values, Ordering rule) {
    if (values.length <= 1) {
      return values.length == 0
          ? "It has no value to try."
          : "The only value to try is " + value(x, values[0]) + ".";
    }
    if (!rule.usesLcv()) {
      return "Try " + list(x, values) + ", in this order.";
    }
    List<String> counted =
        IntStream.of(values)
            .mapToObj(v -> value(x, v) + " (rules out " + rule.ruledOut(x, v, before) + ")")
            .toList();
    return "Try the least constraining value first: " + Text.and(counted, MOST_LISTED) + ".";
  }

  private String rejection(Arc arc, int value) {
    return context(arc)
        + assignment(arc.variable, value)
        + " would break "
        + culprit(arc, value)
        + ". Skip it.";
  }

  private String revision(Arc arc, int[] lost, List<String> queue) {
    String x = name(arc.variable);
    String opening = order == null ? "Check " + name(arc, csp) + ". " : "";
    if (lost.length == 0) {
      String fit =
          arc.others.length == 0
              ? " is allowed"
              : " has a partner in " + Text.and(names(arc.others));
      return opening + "Every value of " + x + fit + ", so nothing changes.";
    }
    Map<String, List<Integer>> byCulprit = new LinkedHashMap<>();
    for (int value : lost) {
      byCulprit.computeIfAbsent(culprit(arc, value), rule -> new ArrayList<>()).add(value);
    }
    List<String> losses = new ArrayList<>();
    byCulprit.forEach(
        (rule, values) ->
            losses.add(
                list(arc.variable, values.stream().mapToInt(v -> v).toArray())
                    + ", which would break "
                    + rule));
    String removal =
        opening + context(arc) + x + " loses " + String.join(". It also loses ", losses) + ".";
    if (event.after().isEmpty(arc.variable)) {
      return removal + " Now " + x + " has no value left.";
    }
    List<String> added =
        queue.subList(queue.size() - (event.tail() - previous.tail()), queue.size());
    return added.isEmpty()
        ? removal
        : removal
            + " "
            + Text.and(added, MOST_LISTED)
            + (added.size() == 1 ? " goes" : " go")
            + " back in the queue.";
  }

  /** What the arc's other variables can be, as in "WA is red, so ". */
  private String context(Arc arc) {
    List<String> facts = new ArrayList<>();
    for (int other : arc.others) {
      int[] values = before.values(other);
      facts.add(
          name(other)
              + (values.length == 1
                  ? " is " + value(other, values[0])
                  : " is in " + set(other, values)));
    }
    return facts.isEmpty() ? "" : Text.and(facts, MOST_LISTED) + ", so ";
  }

  /** The first rule that rules a value out on its own, or else all the arc's rules. */
  private String culprit(Arc arc, int value) {
    if (arc.rules.length == 1) {
      return arc.rules[0].describe();
    }
    return Arrays.stream(arc.rules)
        .filter(rule -> !arc.only(rule).isSupported(value, before))
        .findFirst()
        .map(Rule::describe)
        .orElseGet(
            () ->
                "one of "
                    + Text.and(Arrays.stream(arc.rules).map(Rule::describe).toList(), MOST_LISTED));
  }

  private String cause() {
    if (previous.kind() == Kind.SOLUTION) {
      return "Look for more solutions.";
    }
    int[] empty = IntStream.range(0, csp.size()).filter(before::isEmpty).toArray();
    return empty.length > 0
        ? "A dead end: " + have(empty) + " no value left."
        : "Every value of " + name(previous.variable()) + " has been tried.";
  }

  private String assignment(int variable, int value) {
    return name(variable) + " = " + value(variable, value);
  }

  private String list(int variable, int[] values) {
    return Text.and(IntStream.of(values).mapToObj(v -> value(variable, v)).toList(), 10);
  }

  private String set(int variable, int[] values) {
    List<String> first = IntStream.of(values).limit(10).mapToObj(v -> value(variable, v)).toList();
    return "{" + String.join(", ", first) + (values.length > first.size() ? ", …}" : "}");
  }

  private String value(int variable, int value) {
    Object named = csp.variable(variable).values.get(value);
    return named instanceof Integer ? Text.signed(named) : named.toString();
  }

  private String name(int variable) {
    return csp.variable(variable).name;
  }

  private List<String> names(int[] variables) {
    return IntStream.of(variables).mapToObj(this::name).toList();
  }
}
