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

  private static final Part<TypedCounts> ONCE =
      Part.of(ADVICE, span -> slashed(span).or(() -> named(span)).or(() -> inWords(span)));

  /** "23/4", "N=4 U=23" or "4 visits, total 23". Counts before an arrow are working. */
  static final Part<TypedCounts> ANY =
      Part.of(ADVICE, span -> ONCE.readAll(span.split("->")).map(all -> all.get(all.size() - 1)));

  private static Optional<TypedCounts> inWords(Span span) {
    int total = span.find("total");
    int visits = span.find("visit", "visits");
    if (visits == 1 && total > 1 && span.slice(2, total).trimmed().isEmpty()) {
      return Numbers.ANY.read(span.from(total + 1)).flatMap(sum -> of(sum, span.to(1)));
    }
    return total == 0 && visits == span.size() - 1
        ? Numbers.ANY
            .read(span.slice(1, visits - 1).trimmed())
            .flatMap(sum -> of(sum, span.slice(visits - 1, visits)))
        : Optional.empty();
  }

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
