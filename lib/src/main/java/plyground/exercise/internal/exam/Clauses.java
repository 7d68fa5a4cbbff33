package plyground.exercise.internal.exam;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.WhatIf;
import plyground.adversarial.internal.unknown.Polyline;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.exercise.internal.answer.Intervals;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedList;
import plyground.exercise.internal.answer.TypedList.Item;

/** Reads a function of the unknown, in clauses such as "3 if x &lt;= 1" or "x &gt; 1: 2x + 1". */
final class Clauses {
  /** A formula and where it applies. One with no condition applies everywhere. */
  record Clause(NumberSet range, Polyline formula) {}

  private final WhatIf whatIf;
  private final Part<NumberSet> ranges;
  private final Part<Polyline> formulas;

  /** A decimal that rounds one of the exact numbers stands for it. */
  Clauses(WhatIf whatIf, List<Fraction> exact) {
    this.whatIf = whatIf;
    ranges = Intervals.of(whatIf.variable(), exact);
    formulas = Numbers.formulasIn(whatIf.variable(), exact);
  }

  TypedList<Clause> read(@Nullable String answer) {
    String advice =
        "Write one formula made of straight pieces, such as max(3, 2# + 1). Or give each range its own, as in"
            + " \"3 if # <= 1; 2# + 1 otherwise\".";
    Part<Clause> clause = Part.of(advice.replace("#", whatIf.variable()), this::clause);
    List<Item<Clause>> items = new ArrayList<>();
    boolean isComplete = false;
    for (Item<Clause> item : Lists.of(clause).read(answer).items()) {
      // Nothing may follow a clause that applies everywhere: "3; x" is not the function 3.
      items.add(
          isComplete
              ? new Item<>(item.place(), Optional.empty(), clause.fault(item.place()))
              : item);
      isComplete |= item.value().filter(one -> one.range.equals(whatIf.domain())).isPresent();
    }
    return new TypedList<>(items);
  }

  private Optional<Clause> clause(Span span) {
    int colon = span.find(":", "->");
    if (colon > 0) {
      return clause(span.to(colon), span.from(colon + 1));
    }
    int word = span.find("if", "for", "when", "otherwise", "else");
    if (word == 0) { // "else 4"
      return clause(span.to(1), span.from(1));
    }
    int end = word < 0 ? span.size() : word;
    return clause(span.from(end), span.to(end).trimmed());
  }

  private Optional<Clause> clause(Span condition, Span value) {
    boolean isAlways =
        condition.isEmpty() || (condition.size() == 1 && condition.is(0, "otherwise", "else"));
    Span range = condition.from(condition.is(0, "if", "for", "when") ? 1 : 0);
    Span formula = value.from(value.is(0, "v", "f", "value", "root") ? value.find("=") + 1 : 0);
    return formulas
        .read(formula)
        .flatMap(
            line ->
                (isAlways ? Optional.of(whatIf.domain()) : ranges.read(range))
                    .map(set -> new Clause(whatIf.domain().and(set), line)));
  }
}
