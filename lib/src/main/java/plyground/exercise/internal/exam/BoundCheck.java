package plyground.exercise.internal.exam;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.adversarial.Derivation.Value;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Relation;
import plyground.exercise.internal.answer.Relation.Bound;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree.Node;
import plyground.view.internal.tree.TreeDrawing;

/** Checks the value or bound that a search proves for each inner node that it visits. */
final class BoundCheck {
  private final Derivation search;
  private final TypedEntries<Node, Optional<Bound>> typed;
  private final boolean isFailHard;

  /** The last step that enters each node. It holds the node's α and β. */
  private final Map<Node, Step> entries = new HashMap<>();

  BoundCheck(Derivation search, TypedEntries<Node, Optional<Bound>> typed, boolean isFailHard) {
    this.search = search;
    this.typed = typed;
    this.isFailHard = isFailHard;
    steps(Step.Kind.ENTER).forEach(step -> entries.put(step.node(), step));
  }

  private Stream<Step> steps(Step.Kind kind) {
    return search.steps().stream().filter(step -> step.kind() == kind);
  }

  Verdict verdict() {
    MarkSheet<Node> sheet =
        Markers.each(
            new MarkSheet<>("nodes"),
            typed,
            steps(Step.Kind.RETURN)
                .map(Step::node)
                .distinct()
                .filter(node -> search.valueOf(node).isPresent())
                .toList(),
            this::judge,
            node ->
                new Hint("The search visits " + node + ", but you give no value or bound for it."));
    return new AnswerTree<>(TreeDrawing.of(search.tree()))
        .write(
            typed,
            (node, bound) ->
                bound
                    .map(one -> (one.relation() + " " + Text.signed(own(node))).strip())
                    .orElse("✗"))
        .verdict(sheet, "That is all that the search proves about these nodes.");
  }

  private Finding judge(Node node, Optional<Bound> bound) {
    Optional<Value> proved = search.valueOf(node);
    if (bound.isEmpty() || proved.isEmpty()) {
      return SearchAnswers.visit(search, node, bound.isPresent());
    }
    return node.isLeaf() ? leaf(node, bound.get()) : judge(node, bound.get(), proved.get());
  }

  private Finding judge(Node node, Bound bound, Value proved) {
    Fraction v = proved.number();
    Step entry = Objects.requireNonNull(entries.get(node));
    // A value outside the window matters only as a bound, even if it happens to be exact.
    boolean hasSign =
        switch (bound.relation()) {
          case EQUAL -> proved.isExact();
          case AT_MOST ->
              proved.isExact()
                  ? entry.alpha().filter(v::isAtMost).isPresent()
                  : proved.bound() == Derivation.Bound.AT_MOST;
          case AT_LEAST ->
              proved.isExact()
                  ? entry.beta().filter(v::isAtLeast).isPresent()
                  : proved.bound() == Derivation.Bound.AT_LEAST;
          default -> false;
        };
    boolean isExact = bound.relation() == Relation.EQUAL;
    Predicate<Fraction> fits = x -> hasSign && bound.number().is(isExact ? x : returned(node, x));
    if (fits.test(v)) {
      return Finding.RIGHT;
    }
    if (fromOwnChildren(node).filter(fits).isPresent()) {
      return Finding.CARRIED;
    }
    return hasSign && bound.number().is(v)
        ? Finding.half(
            new Hint(
                "The bound at " + node + " is fail-soft, unlike others of yours. Keep to one way."))
        : slip(node, bound, proved);
  }

  private Finding slip(Node node, Bound bound, Value proved) {
    Relation sign = bound.relation();
    int side = own(node).compareTo(proved.number());
    if (sign == Relation.EQUAL) {
      return !proved.isExact() && bound.number().is(returned(node, proved.number()))
          ? Finding.half(
              new Hint(
                  "The search proves only a bound for "
                      + node
                      + ", because it skips something below it. Write <= or >=.",
                  "bound given as exact"))
          : Finding.wrong(
              new Hint(
                  Text.format(
                      "The search does not find %s at %s. Use only the children that it visits.%s",
                      bound, node, bound.number().roundingAdvice(proved.number()))));
    }
    Hint unproved = new Hint(Text.format("The search does not prove that %s %s.", node, bound));
    if (sign == Relation.DIFFERENT) {
      return Finding.wrong(new Hint("Give a value or a bound for " + node + ", with =, <= or >=."));
    }
    if (proved.bound()
        == (sign.isCeiling() ? Derivation.Bound.AT_LEAST : Derivation.Bound.AT_MOST)) {
      return Finding.wrong(
          new Hint(
              "The bound at "
                  + node
                  + " points the wrong way. Could the skipped moves raise its value, or lower it?",
              "bound the wrong way"));
    }
    if (side == 0 ? !sign.isStrict() : sign.isCeiling() == (side > 0)) {
      return Finding.half(
          new Hint(
              Text.format("%s %s is true, but the search proves more than that.", node, bound),
              "weaker bound"));
    }
    return side == 0 ? Finding.half(unproved) : Finding.wrong(unproved);
  }

  /** What a node returns when it finds a number. */
  private Fraction returned(Node node, Fraction v) {
    Step entry = entries.get(node);
    return isFailHard && entry != null && entry.alpha().isPresent()
        ? v.max(entry.alpha().orElseThrow()).min(entry.beta().orElseThrow())
        : v;
  }

  private Optional<Fraction> fromOwnChildren(Node node) {
    return node.children().stream()
        .filter(child -> node.player() != Player.CHANCE && search.valueOf(child).isPresent())
        .map(this::own)
        .reduce(node.player() == Player.MAX ? Fraction::max : Fraction::min);
  }

  /** The student's number for a node, made exact if it is rounded. Without one, the true number. */
  private Fraction own(Node node) {
    List<Fraction> exact =
        search.valueOf(node).stream()
            .map(Value::number)
            .flatMap(v -> Stream.of(v, returned(node, v)))
            .toList();
    return typed
        .get(node)
        .flatMap(bound -> bound)
        .map(bound -> bound.number().among(exact))
        .orElseGet(() -> exact.get(0));
  }

  /** A leaf need not be listed. One that is listed wrongly is a slip. */
  static Finding leaf(Node leaf, Bound value) {
    return value.isExactly(leaf.utility())
        ? Finding.RIGHT
        : Finding.wrong(
            new Hint(Text.format("The leaf %s is worth %s.", leaf, Text.signed(leaf.utility()))));
  }
}
