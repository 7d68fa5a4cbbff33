package plyground.adversarial;

import static plyground.core.internal.Text.format;
import static plyground.core.internal.Text.signed;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import plyground.adversarial.ChanceSum.Range;
import plyground.adversarial.Derivation.Bound;
import plyground.adversarial.Derivation.Value;
import plyground.adversarial.Pseudocode.Line;
import plyground.adversarial.RecordedStep.Comparison;
import plyground.adversarial.RecordedStep.Cutoff;
import plyground.adversarial.RecordedStep.Proof;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.internal.Marked;

/** Puts one step into a sentence, which claims only what the search has proved by then. */
final class StepExplainer {
  private static final int MOST_NAMED = 4;

  private final RecordedStep step;
  private final Tree.Node node;

  StepExplainer(RecordedStep step) {
    this.step = step;
    this.node = step.node();
  }

  String sentence() {
    return switch (step.kind()) {
      case LEAF -> leaf();
      case ENTER -> enter();
      case UPDATE -> isChance() ? addTerm() : compare();
      case NARROW -> isChance() ? windowOfOutcome() : narrow();
      case CUT -> cut();
      case RETURN -> step.at() == Line.PROBE ? endProbe() : leave();
    };
  }

  private String leaf() {
    if (node.position().filter(position -> !position.isOver()).isPresent()) {
      return format("The search goes no deeper than %s, which is estimated at %s.", node, v());
    }
    return format("The leaf %s%s is worth %s.", node.name().isPresent() ? "" : "at ", node, v());
  }

  private String enter() {
    String window =
        step.alpha().isEmpty() ? "" : format(" with α = %s and β = %s", alpha(), beta());
    if (step.at() == Line.PROBE) {
      return format(
          "Probe %s%s: %s's first move alone may give %s bound.",
          node, window, node.player(), isMax() ? "a lower" : "an upper");
    }
    if (!isChance()) {
      return format("%s chooses at %s%s; v starts at %s.", node.player(), node, window, v());
    }
    return step.terms()
        .map(t -> format("Chance decides at %s%s; its value lies in %s.", node, window, t.total()))
        .orElse(format("Chance decides at %s; the weighted sum v starts at 0.", node));
  }

  private String compare() {
    Comparison comparison = (Comparison) Objects.requireNonNull(step.detail());
    Fraction returned = comparison.returned();
    return format(
        "v = %s(%s, %s) = %s: %s %s.",
        isMax() ? "max" : "min",
        signed(comparison.before()),
        signed(returned),
        v(),
        move(child()),
        comparison.before().isFinite()
            ? verdict(comparison.proof(), returned)
            : format("is the first move that %s tries here", node.player()));
  }

  private String verdict(Proof proof, Fraction returned) {
    return switch (proof) {
      case BETTER -> format("is better for %s than the moves before it", node.player());
      case NO_BETTER -> format("is no better for %s than an earlier move", node.player());
      case EXACTLY -> "is worth " + signed(returned) + besideWindow(returned);
      case AT_MOST ->
          "is worth at most " + signed(returned) + (isMax() ? besideWindow(returned) : "");
      case AT_LEAST ->
          "is worth at least " + signed(returned) + (isMax() ? "" : besideWindow(returned));
    };
  }

  /** Why the search need not know more about a move that is no better than this for the mover. */
  private String besideWindow(Fraction returned) {
    if (isMax()) {
      return step.alpha().filter(returned::isAtMost).isEmpty()
          ? ""
          : ", which is not above α = " + alpha();
    }
    return step.beta().filter(returned::isAtLeast).isEmpty()
        ? ""
        : ", which is not below β = " + beta();
  }

  private String addTerm() {
    String sum = step.sum().orElseThrow();
    return step.alpha().isEmpty()
        ? format("Add %s, weighted by its probability: v = %s.", move(child()), sum)
        : format("With what is known of %s, the sum is %s.", move(child()), sum);
  }

  private String narrow() {
    return isMax()
        ? format(
            "α becomes %1$s: with %2$s, MAX can now be sure of %1$s or more.",
            alpha(), move(child()))
        : format(
            "β becomes %1$s: with %2$s, MIN can now hold the score to %1$s or less.",
            beta(), move(child()));
  }

  private String windowOfOutcome() {
    Range window = (Range) Objects.requireNonNull(step.detail());
    return format(
        "The exact value of %s can matter to the sum only between %s and %s, which become its α"
            + " and β.",
        move(child()), signed(window.low()), signed(window.high()));
  }

  String inequality(boolean high) {
    boolean strict = step.scope().code().equals(Pseudocode.STRICT_ALPHA_BETA);
    String left = !isChance() ? "v" : high ? "lo" : "hi";
    return high
        ? format("%s = %s %s β = %s", left, v(), strict ? ">" : "≥", beta())
        : format("%s = %s %s α = %s", left, v(), strict ? "<" : "≤", alpha());
  }

  private String cut() {
    Cutoff cutoff = (Cutoff) Objects.requireNonNull(step.detail());
    List<Tree.Node> skipped = cutoff.skipped();
    List<String> names = skipped.stream().limit(MOST_NAMED).map(this::move).toList();
    String list =
        skipped.size() <= MOST_NAMED
            ? Text.and(names)
            : format("%s and %,d more", String.join(", ", names), skipped.size() - MOST_NAMED);
    return format("%s: %s; skip %s.", inequality(cutoff.high()), why(cutoff.high()), list);
  }

  private String why(boolean high) {
    Optional<Tree.Node> source = step.source(high);
    if (source.isEmpty()) {
      return format("no utility is %s than %s", high ? "greater" : "less", high ? beta() : alpha());
    }
    Tree.Node ancestor = source.get().parent().orElseThrow();
    if (ancestor.player() == Player.CHANCE) {
      return format(
          "if %s is worth %s or %s, the sum at %s is too %s to matter",
          source.get(),
          high ? beta() : alpha(),
          high ? "more" : "less",
          ancestor,
          high ? "high" : "low");
    }
    return format(
        "%s already has %s from %s, so it cannot do better here%s",
        ancestor.player(),
        high ? beta() : alpha(),
        source.get(),
        isChance() ? format(" even if the rest is as %s as can be", high ? "low" : "high") : "");
  }

  private String endProbe() {
    return step.value()
        .map(value -> format("After one move, %s is known to be worth %s.", node, words(value)))
        .orElse(
            format(
                "The first move at %1$s gave only a bound, which says nothing about %1$s.", node));
  }

  private String leave() {
    Value value = step.value().orElseThrow();
    if (!value.isExact()) {
      return format(
          "Return %s: %s is worth %s, and its exact value does not matter.",
          v(), node, words(value));
    }
    if (isChance()) {
      return step.terms().orElseThrow().total().equals(Range.of(value.number()))
          ? format("Return %s: %s is worth %s.", v(), node, step.sum().orElseThrow())
          : format("Return %s: that is what %s is worth.", v(), node);
    }
    return format(
        "Return %s: that is the best score that %s can get at %s.", v(), node.player(), node);
  }

  private static String words(Value value) {
    String prefix = value.bound() == Bound.AT_MOST ? "at most " : "at least ";
    return (value.isExact() ? "" : prefix) + signed(value.number());
  }

  /** A node as seen from the current one: by its name, or by its move if it is a child. */
  private String move(Tree.Node other) {
    if (other.name().isPresent()
        || other.label().isEmpty()
        || !other.parent().equals(Optional.of(node))) {
      return other.toString();
    }
    if (node.position().orElse(null) instanceof Marked marked) {
      return marked.mark() + " " + other.move();
    }
    boolean number = other.move().chars().allMatch(Character::isDigit);
    return (!number ? "" : isChance() ? "outcome " : "move ") + other.move();
  }

  private boolean isMax() {
    return node.player() == Player.MAX;
  }

  private boolean isChance() {
    return node.player() == Player.CHANCE;
  }

  private Tree.Node child() {
    return step.child().orElseThrow();
  }

  private String v() {
    return signed(step.v().orElseThrow());
  }

  private String alpha() {
    return signed(step.alpha().orElseThrow());
  }

  private String beta() {
    return signed(step.beta().orElseThrow());
  }
}
