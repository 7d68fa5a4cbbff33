package plyground.exercise.internal.constraint;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import plyground.constraint.Csp;
import plyground.constraint.internal.Spelling;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Span;

/** Reads the variables, values and domains of a problem. */
final class CspParts {
  private CspParts() {}

  static Names<String> variables(Csp csp) {
    return Names.of(csp.variables(), "The variables are " + Text.and(csp.variables(), 10) + ".")
        .also(x -> Stream.of("D", "dom", "domain").map(word -> word + "(" + x + ")"));
  }

  /** One value of a variable. The first letters of a name are enough. */
  static Part<Object> value(Csp csp, String x) {
    List<Object> all = csp.domain(x);
    return Part.of(
        "The values of " + x + " are " + Text.and(all, 10) + ".",
        span -> Spelling.find(all, span.toString(), true));
  }

  /** "{1, 2}", "1 2", "1..3", "RB" or "none". The values come in the problem's order. */
  static Part<List<Object>> domain(Csp csp, String x) {
    List<Object> all = csp.domain(x);
    Part<Object> value = value(csp, x);
    Part<List<Object>> item =
        Lists.of(value, new Names<>(all, String::valueOf, ""))
            .item()
            .or(Part.of("", span -> initials(value, span)));
    Lists<Object> values = new Lists<>(item, false, true);
    Part<List<Object>> list =
        values
            .whole()
            .or(
                values
                    .exceptions()
                    .map(out -> all.stream().filter(v -> !out.contains(v)).toList()));
    return new Part<>(span -> isOneDomain(span) ? list.read(span) : Optional.empty(), list::fault)
        .map(typed -> all.stream().filter(typed::contains).toList());
  }

  /** Without this test, a domain could run on into a next entry that cannot be read. */
  private static boolean isOneDomain(Span span) {
    return span.isGroup() || span.find("=", ":", ";", "{", "[", "(") < 0;
  }

  /** "RB" is red and blue, if each letter starts another value. */
  private static Optional<List<Object>> initials(Part<Object> value, Span span) {
    if (span.size() > 1 || !span.isName(0)) {
      return Optional.empty();
    }
    List<Span> letters =
        span.toString().chars().mapToObj(Character::toString).map(Span::of).toList();
    return value.readAll(letters).filter(values -> Set.copyOf(values).size() == letters.size());
  }
}
