package plyground.exercise.internal.tree;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Relation;
import plyground.exercise.internal.answer.Relation.Bound;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Catalogue.Known;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Item;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree.Node;

/**
 * The values that a student gave to a tree's nodes, marked node by node. A value that follows from
 * the student's own values below it is no slip, so one wrong leaf costs one node.
 */
public final class NodeValues {
  /** Each node after all that is below it, and from left to right: the order of working by hand. */
  public static final Comparator<Node> UPWARDS =
      Comparator.<Node>comparingInt(node -> node.id() + node.size()).thenComparingInt(Node::size);

  private final JudgedTree reading;
  private final TypedEntries<Node, Bound> typed;
  private final Derivation solved;
  private final Derivation truth;
  private final Optional<Known<Scoring>> scoring;
  private final MarkSheet<Node> sheet = new MarkSheet<>("nodes");

  NodeValues(JudgedTree reading, String answer) {
    this.reading = reading;
    typed = Entries.of(NodeNames.of(reading.tree()), Bound.ANY).read(answer);
    solved = Expectiminimax.solve(reading.tree());
    truth = Expectiminimax.solve(reading.question());
    scoring =
        Scoring.behind(
            reading.tree().leaves().stream().filter(typed.values()::containsKey).toList(),
            reading::board,
            this::ownValue);
    boolean asksForLeaves = JudgedTree.asksForLeaves(reading.question());
    List<Node> asked =
        reading.tree().nodes().stream()
            .filter(node -> asksForLeaves || !node.isLeaf())
            .sorted(UPWARDS)
            .toList();
    Markers.each(
        sheet,
        typed,
        asked,
        this::judge,
        node -> new Hint("There is no value yet for " + gap(node) + "."));
    if (typed.values().size() > 2
        && sheet.items().stream().anyMatch(item -> item.mark() == Mark.WRONG)
        && typed.values().keySet().stream().map(this::ownValue).distinct().count() == 1) {
      sheet.earnsNothing("The same value at every node earns nothing.");
    }
  }

  /** The true value is right too, where the reading has the student's earlier slip. */
  private Finding judge(Node node, Bound value) {
    if (value.isExactly(valueIn(solved, node))
        || reading.inQuestion(node).filter(n -> value.isExactly(valueIn(truth, n))).isPresent()) {
      return Finding.RIGHT;
    }
    return !node.isLeaf() && value.isExactly(NodeRules.rightly(node, below(node)))
        ? Finding.CARRIED
        : new Finding(Mark.WRONG, () -> hintAt(node, value));
  }

  private List<Fraction> below(Node node) {
    return node.children().stream().map(this::ownValue).toList();
  }

  private Fraction ownValue(Node node) {
    return typed.get(node).map(value -> value.number().value()).orElse(valueIn(solved, node));
  }

  private static Fraction valueIn(Derivation derivation, Node node) {
    return derivation.valueOf(node).orElseThrow().number();
  }

  /** The values that do not follow from those below them. */
  Map<Node, Fraction> ownValues() {
    Map<Node, Fraction> own = new LinkedHashMap<>();
    for (Item<Node> item : sheet.items()) {
      Node node = item.subject();
      boolean differs =
          typed.get(node).filter(v -> node.isLeaf() && !v.isExactly(node.utility())).isPresent();
      if (differs || item.mark() == Mark.WRONG) {
        own.put(node, ownValue(node));
      }
    }
    return own;
  }

  JudgedTree reading() {
    return reading;
  }

  /** The one wrong way of scoring that gives the student's leaves. */
  Optional<Scoring> scoring() {
    return scoring.map(Known::model);
  }

  boolean hasEveryLeaf() {
    return missing().noneMatch(Node::isLeaf);
  }

  private Stream<Node> missing() {
    return sheet.items().stream().filter(item -> item.mark() == Mark.MISSING).map(Item::subject);
  }

  /** In a tree that is still to be worked out, a low node would give away the moves to it. */
  private Node gap(Node first) {
    return reading.isKnown()
        ? first
        : missing().min(Comparator.comparingInt(Node::id)).orElse(first);
  }

  /** The verdict, with no picture. */
  Verdict marks() {
    return sheet.verdict("Every node has its value.");
  }

  Verdict verdict() {
    MarkedTree picture = new MarkedTree(reading);
    typed.values().forEach((node, value) -> picture.write(node, value.toString()));
    for (Item<Node> slip : sheet.firstSlip().stream().toList()) {
      boolean isMissing = slip.mark() == Mark.MISSING;
      picture.frame(isMissing ? gap(slip.subject()) : slip.subject());
      if (isMissing && reading.isKnown()) {
        picture.write(slip.subject(), "?");
      }
    }
    return marks().showing(picture.whole("Your values"));
  }

  private Hint hintAt(Node node, Bound value) {
    if (value.relation() != Relation.EQUAL) {
      return new Hint(
          Text.format(
              "At %s you wrote %s, which is only a bound. This question wants exact values: search"
                  + " the whole tree, with no pruning.",
              node, value),
          "bound for an exact value");
    }
    String start =
        Text.format("The first wrong value is at %s, which is not worth %s. ", node, value);
    String rule = NodeRules.inWords(node) + value.number().roundingAdvice(valueIn(solved, node));
    if (node.isLeaf()) {
      boolean isGiven = !JudgedTree.asksForLeaves(reading.question());
      return Catalogue.hintOf(scoring, isGiven ? "The question gives this leaf." : rule)
          .after(start);
    }
    Hint cause = NodeRules.MISTAKES.hint(wrong -> value.isExactly(wrong.at(node, below(node))), "");
    return new Hint((start + cause.text()).strip() + " " + rule, cause.mistake());
  }
}
