package plyground.exercise.internal.exam;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Condition;
import plyground.adversarial.UnknownLeaves;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.internal.Drawing;
import plyground.view.internal.tree.TreeDrawing;

/**
 * Checks a condition on several unknown leaves by its meaning. A wrong one gets values that refute
 * it.
 */
public final class ConditionChecks {
  private ConditionChecks() {}

  public static Verdict prunes(UnknownLeaves question, String node, @Nullable String answer) {
    return run(
        question, question.prunes(node), UnknownChecks.pruned(question.tree().node(node)), answer);
  }

  public static Verdict prunesNothing(UnknownLeaves question, @Nullable String answer) {
    return run(
        question,
        question.prunesNothing(),
        isSo -> isSo ? "nothing is pruned" : "a leaf is pruned",
        answer);
  }

  public static Verdict isBest(UnknownLeaves question, String move, @Nullable String answer) {
    return run(
        question, question.isBest(move), UnknownChecks.best(question.tree().node(move)), answer);
  }

  public static Verdict isOnlyBest(UnknownLeaves question, String move, @Nullable String answer) {
    return run(
        question,
        question.isOnlyBest(move),
        UnknownChecks.onlyBest(question.tree().node(move)),
        answer);
  }

  /**
   * The condition is one item. It earns half if it is wrong only where two values are equal.
   *
   * @param fact says what is so, or with false what is so otherwise
   */
  private static Verdict run(
      UnknownLeaves question,
      Condition truth,
      Function<Boolean, String> fact,
      @Nullable String answer) {
    Condition typed = Answer.one(Conditions.on(question.unknowns()), answer);
    Optional<Map<String, Fraction>> difference = typed.difference(truth);
    if (difference.isEmpty()) {
      return Verdict.right("Your condition holds exactly when " + fact.apply(true) + ".");
    }
    Optional<Map<String, Fraction>> withoutTies = typed.differenceWithoutTies(truth);
    Map<String, Fraction> values = new TreeMap<>(withoutTies.orElse(difference.get()));
    question.unknowns().forEach(letter -> values.putIfAbsent(letter, Fraction.ZERO));
    Map<String, Double> numbers = new HashMap<>();
    values.forEach((letter, value) -> numbers.put(letter, value.doubleValue()));
    boolean isSo = truth.holds(numbers);
    String tried =
        Text.and(
            question.unknowns().stream()
                .map(x -> x + " = " + Text.signed(Objects.requireNonNull(values.get(x))))
                .toList());
    String opening =
        Text.format(
            "Try %s. Then %s, but your condition %s. ",
            tried, fact.apply(isSo), isSo ? "does not hold" : "holds");
    Hint hint =
        withoutTies.isPresent()
            ? new Hint("Work through the tree with these values.")
            : new Hint(
                "It is wrong only where two values are equal. Think about < and ≤.",
                "open or closed end");
    return new MarkSheet<String>("conditions")
        .add(
            "condition",
            withoutTies.isPresent() ? Mark.WRONG : Mark.HALF,
            () -> hint.after(opening))
        .verdict("")
        .showing(
            new Drawing(
                TreeDrawing.of(question.at(values)).scene(), "The tree with " + tried + "."));
  }
}
