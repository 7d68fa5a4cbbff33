package plyground.exercise.internal.montecarlo;

import java.util.List;
import java.util.Optional;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.Tuples;

/** The counts of one node, as they were typed. The total may be rounded. */
record TypedCounts(Quantity total, int visits) {
  private static final String ADVICE =
      "Write the counts as total/visits, as in 23/4, or as N=4 U=23.";
  private static final List<String> FIELDS = List.of("U", "N");
  private static final Part<List<Quantity>> NAMED =
      Tuples.of(FIELDS, Names.of(FIELDS, ADVICE).one(), Numbers.ANY, ADVICE);

  /** "23/4" or "N=4 U=23". */
  static final Part<TypedCounts> ANY = Part.of(ADVICE, span -> slashed(span).or(() -> named(span)));

  /** The visits follow the last slash, since the total may be a fraction too. */
  private static Optional<TypedCounts> slashed(Span typed) {
    Span span = typed.inside();
    int slash = span.topLevel().filter(i -> span.is(i, "/")).max().orElse(0);
    return Numbers.ANY.read(span.to(slash)).flatMap(total -> of(total, span.from(slash + 1)));
  }

  /** Two bare numbers are not read, since either could be the visits. */
  private static Optional<TypedCounts> named(Span span) {
    return span.inside().isName(0)
        ? NAMED.read(span).flatMap(both -> of(both.get(0), Span.of(both.get(1).text())))
        : Optional.empty();
  }

  private static Optional<TypedCounts> of(Quantity total, Span visits) {
    return Numbers.COUNT.read(visits).map(count -> new TypedCounts(total, count));
  }

  boolean is(Counts truth) {
    return visits == truth.visits() && total.is(truth.total());
  }
}
