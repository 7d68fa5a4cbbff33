package plyground.exercise.internal.exam;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation;
import plyground.adversarial.Matchup;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Relation;
import plyground.exercise.internal.answer.Relation.Bound;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.exercise.internal.tree.NodeValues;
import plyground.game.Player;
import plyground.game.Tree.Node;
import plyground.view.internal.tree.TreeDrawing;

/** Checks of a number at each inner node: what a search proves, or what two policies earn. */
public final class NodeValueChecks {
  private final Matchup matchup;
  private final TypedEntries<Node, Bound> typed;

  private NodeValueChecks(Matchup matchup, @Nullable String answer) {
    this.matchup = matchup;
    typed = Entries.of(NodeNames.of(matchup.tree()), Bound.ANY).read(answer);
  }

  /** Checks each visited node's exact value or bound. */
  public static Verdict bounds(Derivation search, @Nullable String answer) {
    TypedEntries<Node, Optional<Bound>> typed =
        SearchAnswers.read(
            search,
            Bound.ANY.advising("For a bound, use <= or >=, as in B = 3, C <= 5/2, D >= -1."),
            answer);
    return SearchAnswers.softOrHard(
        new BoundCheck(search, typed, false).verdict(),
        new BoundCheck(search, typed, true).verdict());
  }

  /** Checks what MAX gets on average at each inner node. */
  public static Verdict matchup(Matchup matchup, @Nullable String answer) {
    return new NodeValueChecks(matchup, answer).verdict();
  }

  private Verdict verdict() {
    MarkSheet<Node> sheet =
        Markers.each(
            new MarkSheet<>("nodes"),
            typed,
            matchup.tree().nodes().stream()
                .filter(node -> !node.isLeaf())
                .sorted(NodeValues.UPWARDS)
                .toList(),
            (node, value) -> node.isLeaf() ? BoundCheck.leaf(node, value) : judge(node, value),
            node -> new Hint("There is no value yet for " + node + "."));
    return new AnswerTree<>(TreeDrawing.of(matchup.tree()))
        .write(
            typed,
            (node, value) ->
                value.isExactly(matchup.valueOf(node)) ? Text.signed(own(node)) : value.toString())
        .verdict(sheet, matchup.toString());
  }

  private Finding judge(Node node, Bound value) {
    if (value.isExactly(matchup.valueOf(node))) {
      return Finding.RIGHT;
    }
    Fraction follows =
        node.children().stream()
            .map(child -> matchup.probabilityOf(child).times(own(child)))
            .reduce(Fraction.ZERO, Fraction::plus);
    if (value.isExactly(follows)) {
      return Finding.CARRIED;
    }
    if (value.relation() != Relation.EQUAL) {
      return Finding.wrong(new Hint("Give the exact value of " + node + ", and not a bound."));
    }
    String rounding = value.number().roundingAdvice(matchup.valueOf(node));
    return Finding.wrong(
        new Hint(Text.format("%s is not worth %s. %s%s", node, value, rule(node), rounding)));
  }

  private String rule(Node node) {
    if (node.player() == Player.CHANCE) {
      return "Multiply each child's value by its probability, and add up.";
    }
    return node.children().stream().map(matchup::probabilityOf).anyMatch(Fraction.ONE::equals)
        ? "It has the value of the child that the player's policy takes, good or not."
        : "Multiply each child's value by the probability of that move, and add up."
            + " A random move may be any move, the chosen one too.";
  }

  /** The student's number for a node, made exact if it is rounded. Without one, the true number. */
  private Fraction own(Node node) {
    Fraction truth = matchup.valueOf(node);
    return typed.get(node).map(value -> value.number().among(List.of(truth))).orElse(truth);
  }
}
