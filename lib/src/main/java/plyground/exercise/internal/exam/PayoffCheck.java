package plyground.exercise.internal.exam;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.MaxN;
import plyground.adversarial.VectorDerivation;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Quantity;
import plyground.exercise.internal.answer.Tuples;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.tree.NodeNames;
import plyground.game.VectorTree;
import plyground.game.VectorTree.Node;
import plyground.game.VectorTree.Payoffs;
import plyground.view.internal.exam.VectorScenes;

/** Checks the payoffs at each inner node of a tree of vectors. */
public final class PayoffCheck {
  private final VectorDerivation truth;
  private final TypedEntries<Node, List<Quantity>> typed;

  private PayoffCheck(VectorDerivation truth, @Nullable String answer) {
    this.truth = truth;
    VectorTree tree = truth.tree();
    Part<List<Node>> names =
        NodeNames.of(tree.asZeroSum(1))
            .item()
            .map(twins -> twins.stream().map(twin -> tree.nodes().get(twin.id())).toList());
    String advice = "Give " + tree.players() + " numbers in brackets, one for each player.";
    typed =
        Entries.of(new Lists<>(names, false, false), Tuples.of(tree.players(), Numbers.ANY, advice))
            .read(answer);
  }

  public static Verdict run(VectorDerivation truth, @Nullable String answer) {
    PayoffCheck check = new PayoffCheck(truth, answer);
    MarkSheet<Node> sheet =
        Markers.each(
            new MarkSheet<>("nodes"),
            check.typed,
            upwards(truth.tree().root()).filter(node -> !node.isLeaf()).toList(),
            check::judge,
            node -> new Hint("There are no payoffs yet for " + node + "."));
    return new AnswerTree<>(VectorScenes.board(truth.tree()))
        .write(check.typed, (node, payoffs) -> VectorScenes.text(check.own(node)))
        .verdict(sheet, "Every node has its payoffs.");
  }

  private static Stream<Node> upwards(Node top) {
    return Stream.concat(top.children().stream().flatMap(PayoffCheck::upwards), Stream.of(top));
  }

  private Finding judge(Node node, List<Quantity> answer) {
    if (fits(answer, truth.valueOf(node))) {
      return Finding.RIGHT;
    }
    if (node.isLeaf()) {
      return Finding.wrong(
          new Hint("The leaf " + node + " pays " + Text.signed(node.payoffs()) + "."));
    }
    String start =
        node + " is not worth " + Text.signed(Text.shorten(own(node).toString(), 60)) + ". ";
    if (node.isChance()) {
      return fits(answer, average(node))
          ? Finding.CARRIED
          : Finding.wrong(
              new Hint(
                  start
                      + "For each player, multiply each outcome's payoff by its probability, and add up."));
    }
    int player = node.player();
    List<Payoffs> choices = node.children().stream().map(this::own).toList();
    Fraction most = choices.stream().map(one -> one.of(player)).reduce(Fraction::max).orElseThrow();
    List<Payoffs> best = choices.stream().filter(one -> one.of(player).equals(most)).toList();
    boolean isLeftmost = truth.ties() == MaxN.Ties.LEFTMOST;
    if (fits(answer, best.get(isLeftmost ? 0 : best.size() - 1))) {
      return Finding.CARRIED;
    }
    if (best.stream().anyMatch(one -> fits(answer, one))) {
      String side = isLeftmost ? "leftmost" : "rightmost";
      return Finding.half(
          new Hint(
              start + "There is a tie here, and a tie goes to the " + side + " child.",
              "rule for ties"));
    }
    if (choices.stream().anyMatch(one -> fits(answer, one))) {
      return Finding.wrong(
          new Hint(
              start
                  + Text.format(
                      "Player %d moves here, and takes the child in which payoff number %1$d is greatest.",
                      player)));
    }
    boolean isMixed =
        players().allMatch(p -> choices.stream().anyMatch(one -> answer.get(p - 1).is(one.of(p))));
    return Finding.wrong(
        new Hint(
            start + "A player takes one child, with all its payoffs. No child has these.",
            isMixed ? "mixed payoffs" : null));
  }

  private boolean fits(List<Quantity> answer, Payoffs payoffs) {
    return players().allMatch(p -> answer.get(p - 1).is(payoffs.of(p)));
  }

  /**
   * The student's payoffs at a node, made exact if they are rounded. Without any, the true ones.
   */
  private Payoffs own(Node node) {
    Payoffs right = truth.valueOf(node);
    return typed
        .get(node)
        .map(answer -> payoffs(p -> answer.get(p - 1).among(List.of(right.of(p)))))
        .orElse(right);
  }

  private Payoffs average(Node chance) {
    return payoffs(
        p ->
            chance.children().stream()
                .map(child -> child.probability().orElseThrow().times(own(child).of(p)))
                .reduce(Fraction.ZERO, Fraction::plus));
  }

  private Payoffs payoffs(IntFunction<Fraction> ofPlayer) {
    return new Payoffs(players().mapToObj(ofPlayer).toList());
  }

  private IntStream players() {
    return IntStream.rangeClosed(1, truth.tree().players());
  }
}
