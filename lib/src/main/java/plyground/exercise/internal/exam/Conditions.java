package plyground.exercise.internal.exam;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.adversarial.Condition;
import plyground.adversarial.Condition.All;
import plyground.adversarial.Condition.Constant;
import plyground.adversarial.Condition.Extreme;
import plyground.adversarial.Condition.Less;
import plyground.adversarial.Condition.Letter;
import plyground.adversarial.Condition.Value;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Relation;
import plyground.exercise.internal.answer.Span;

/** Reads a condition on several unknowns, such as "R &lt; Q and (P &lt; 2 or 6 &lt; max(R, P))". */
final class Conditions {
  private static final int MOST_TOKENS = 400;
  private static final Condition ALWAYS = new All(List.of());

  private final Part<String> letter;

  private Conditions(List<String> unknowns) {
    letter = Names.of(unknowns, "").one();
  }

  static Part<Condition> on(List<String> unknowns) {
    Conditions reader = new Conditions(unknowns);
    return Part.of(
        Text.format(
            "Compare %s and numbers, as in %s < max(3, 5). Join comparisons with \"and\" and \"or\", or write always or never.",
            String.join(", ", unknowns), unknowns.get(0)),
        span -> span.size() <= MOST_TOKENS ? reader.condition(span) : Optional.empty());
  }

  private Optional<Condition> condition(Span span) {
    List<Span> either = pieces(span.split("or", "|", "∨"));
    List<Span> both =
        pieces(span.split(i -> span.is(i, "and", "&&", "&", "∧", ",", ";") && !span.isInNumber(i)));
    if (span.isEmpty()
        || span.is(0, "or", "and")
        || span.is(span.size() - 1, "or", "and")
        || (either.size() > 1 && span.find(",", ";") >= 0)) {
      return Optional.empty(); // beside an "or", a comma could mean either word
    }
    if (either.size() > 1 || both.size() > 1) {
      return Part.of("", this::condition)
          .readAll(either.size() > 1 ? either : both)
          .flatMap(
              parts -> parts.stream().reduce(either.size() > 1 ? Condition::or : Condition::and));
    }
    return simple(span);
  }

  private Optional<Condition> simple(Span span) {
    if (span.is(0, "not", "!", "¬")) {
      return condition(span.from(1)).map(Condition::negate);
    }
    if (span.size() == 1 && span.is(0, "always", "all", "never", "none")) {
      return Optional.of(span.is(0, "always", "all") ? ALWAYS : ALWAYS.negate());
    }
    return span.isGroup() ? condition(span.inside()) : chain(span);
  }

  private static List<Span> pieces(List<Span> all) {
    return all.stream().filter(piece -> !piece.isEmpty()).toList();
  }

  /** "P < Q", or "2 < P <= Q". */
  private Optional<Condition> chain(Span span) {
    List<Relation> signs =
        span.topLevel().mapToObj(i -> Relation.at(span, i)).flatMap(Optional::stream).toList();
    return Part.of("", this::value)
        .readAll(span.split(i -> Relation.at(span, i).isPresent()))
        .filter(sides -> sides.size() > 1)
        .map(
            sides ->
                new All(
                    IntStream.range(0, signs.size())
                        .mapToObj(i -> compared(sides.get(i), signs.get(i), sides.get(i + 1)))
                        .toList()));
  }

  private static Condition compared(Value a, Relation sign, Value b) {
    return switch (sign) {
      case LESS -> new Less(a, b);
      case GREATER -> new Less(b, a);
      case AT_MOST -> new Less(b, a).negate();
      case AT_LEAST -> new Less(a, b).negate();
      case DIFFERENT -> new Less(a, b).or(new Less(b, a));
      case EQUAL -> new Less(a, b).or(new Less(b, a)).negate();
    };
  }

  private Optional<Value> value(Span span) {
    if (span.is(0, "max", "min") && span.from(1).isGroup()) {
      return Part.of("", this::value)
          .readAll(span.from(1).inside().split(",", ";"))
          .map(parts -> new Extreme(span.is(0, "max"), parts));
    }
    return letter
        .<Value>map(Letter::new)
        .or(Numbers.ANY.map(number -> new Constant(number.value())))
        .read(span);
  }
}
