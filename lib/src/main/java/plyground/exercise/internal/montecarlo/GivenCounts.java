package plyground.exercise.internal.montecarlo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MonteCarlo.Counts;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedList;

/**
 * The counts of one node's children as a question gives them: "a: 60/79, b: 1/10, parent: 90". Each
 * is the wins of the player who chooses, over the visits.
 */
final class GivenCounts {
  private static final int LONGEST = 10_000;
  private static final int MOST_VISITS = 999_999_999;
  private static final String PARENT = "parent";
  private static final String EXAMPLE =
      "Give each child's wins and visits, as in \"a: 60/79, b: 1/10, c: 2/11\".";

  /** One item of the text. A child that goes by its number has the label "". */
  private record Entry(String label, TypedCounts counts) {}

  private GivenCounts() {}

  static MonteCarlo parse(String text, double exploration) {
    Require.shortText("The text of the counts", text, LONGEST, "Give fewer children.");
    List<String> leaves = new ArrayList<>();
    List<Counts> children = new ArrayList<>();
    long stated = -1;
    for (Entry entry : entries(text)) {
      if (entry.label.equalsIgnoreCase(PARENT)) {
        stated = entry.counts.visits();
      } else {
        children.add(counts(entry.counts.total().value(), entry.counts.visits()));
        String label = entry.label.isEmpty() ? String.valueOf(children.size()) : entry.label;
        leaves.add(Tokens.quoted(label) + ": " + written(children.get(children.size() - 1)));
      }
    }
    if (children.isEmpty()) {
      throw new BadInputException("These counts have no child. " + EXAMPLE);
    }
    long sum = children.stream().mapToLong(Counts::visits).sum();
    if ((stated >= 0 && stated < sum) || sum > MOST_VISITS) {
      throw new BadInputException(
          Text.format(
              "The children have %s in all. The parent must have at least as many, and fewer than a billion.",
              Text.count(sum, "visit")));
    }
    Fraction total = children.stream().map(Counts::total).reduce(Fraction.ZERO, Fraction::plus);
    return MonteCarlo.parse(
        written(new Counts((int) Math.max(stated, sum), total))
            + " ("
            + String.join(", ", leaves)
            + ")",
        exploration);
  }

  /** The counts belong to the question, so a fault in them is bad input and not a wrong answer. */
  private static List<Entry> entries(String text) {
    if (Answer.isBlank(text)) {
      return List.of();
    }
    TypedList<Entry> list = Lists.of(Part.of(EXAMPLE, GivenCounts::entry)).read(text);
    return list.whole().orElseThrow(() -> new BadInputException(list.faults().get(0).message()));
  }

  /** "a: 60/79", "60/79" or "parent: 90". */
  private static Optional<Entry> entry(Span span) {
    int binder = span.find(":", "=");
    Span label = span.to(binder);
    Part<TypedCounts> counts = TypedCounts.ANY;
    if (label.toString().equalsIgnoreCase(PARENT)) {
      counts =
          counts.or(Numbers.COUNT.map(n -> new TypedCounts(Quantity.exactly(Fraction.ZERO), n)));
    }
    return label.find(",", ";") >= 0
        ? Optional.empty()
        : counts.read(span.from(binder + 1)).map(read -> new Entry(label.toString(), read));
  }

  private static Counts counts(Fraction wins, int visits) {
    if (wins.isLessThan(Fraction.ZERO) || wins.isGreaterThan(Fraction.of(visits))) {
      throw new BadInputException(
          Text.format(
              "A child cannot have %s wins in %s. %s For other rewards, use MonteCarlo.parse.",
              wins, Text.count(visits, "visit"), EXAMPLE));
    }
    return new Counts(visits, wins);
  }

  private static String written(Counts counts) {
    return Text.decimal(counts.total().doubleValue()) + "/" + counts.visits();
  }
}
