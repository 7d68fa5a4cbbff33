package plyground.adversarial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation.Step.Kind;
import plyground.adversarial.VectorDerivation.Step;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.VectorTree;
import plyground.game.VectorTree.Node;
import plyground.game.VectorTree.Payoffs;

/** Writes down what {@link MaxN} does, with the reason for each step. */
final class VectorRecorder {
  /** The lines of the pseudocode, in order. */
  private enum Line {
    LEAF("at a leaf: return its payoffs"),
    PLAYER("at player i: v ← nothing yet"),
    EACH_CHILD("  for each child, of value w:"),
    COMPARE("    if w gives i more than v does: v ← w"),
    PLAYER_RETURN("  return v"),
    CHANCE("at chance: v ← (0, …, 0)"),
    EACH_OUTCOME("  for each child, of probability p:"),
    ADD("    v ← v + p × value(child)"),
    CHANCE_RETURN("  return v");

    private final String text;

    Line(String text) {
      this.text = text;
    }
  }

  private final VectorTree tree;
  private final MaxN.Ties ties;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Node, Payoffs> values = new HashMap<>();
  private final Map<Node, Node> choices = new HashMap<>();

  VectorRecorder(VectorTree tree, MaxN.Ties ties) {
    this.tree = tree;
    this.ties = ties;
  }

  VectorDerivation derivation() {
    String test = ties == MaxN.Ties.LEFTMOST ? "more than" : "at least what";
    List<String> code = new ArrayList<>();
    for (Line line : Line.values()) {
      code.add(line.text.replace("more than", test));
    }
    return new VectorDerivation(tree, ties, code, steps, values, choices);
  }

  Payoffs leaf(Node node) {
    values.put(node, node.payoffs());
    add(
        Kind.LEAF,
        Line.LEAF,
        node,
        node.payoffs(),
        "The leaf " + node + " pays " + shown(node) + ".");
    return node.payoffs();
  }

  void enter(Node node) {
    if (node.isChance()) {
      add(
          Kind.ENTER,
          Line.CHANCE,
          node,
          null,
          "Chance moves at " + node + ". Each player gets their own average.");
    } else {
      String reason =
          Text.format(
              "Player %d moves at %s, and looks only at payoff number %1$d.", node.player(), node);
      add(Kind.ENTER, Line.PLAYER, node, null, reason);
    }
  }

  /** Notes that a player has looked at a child, and whether it is now their choice. */
  void compare(Node node, Node child, boolean isTaken) {
    Node before = choices.get(node);
    Node chosen = isTaken || before == null ? child : before;
    choices.put(node, chosen);
    Fraction offer = valueOf(child).of(node.player());
    String reason =
        Text.format("Player %d gets %s from %s", node.player(), Text.signed(offer), child);
    String outcome = (isTaken ? "v becomes " : "v stays ") + shown(chosen) + ".";
    if (before == null) {
      reason += ", the first child. So " + outcome;
    } else {
      Fraction old = valueOf(before).of(node.player());
      reason +=
          offer.equals(old)
              ? Text.format(
                  ", as from %s. A tie goes to the %s, so ", before, isTaken ? "right" : "left")
              : Text.format(
                  ", which is %s than %s. So ", isTaken ? "more" : "less", Text.signed(old));
      reason += outcome;
    }
    add(Kind.UPDATE, Line.COMPARE, node, valueOf(chosen), reason);
  }

  /** Notes a chance node's sum after an outcome has gone into it. */
  void add(Node node, Node child, Payoffs sum) {
    String reason =
        Text.format(
            "Add %s × %s, so v becomes %s.",
            child.probability().orElseThrow(), shown(child), Text.signed(sum));
    add(Kind.UPDATE, Line.ADD, node, sum, reason);
  }

  Payoffs leave(Node node, Payoffs v) {
    values.put(node, v);
    String worth = node + " is worth " + shown(node) + ".";
    if (node.isChance()) {
      add(
          Kind.RETURN,
          Line.CHANCE_RETURN,
          node,
          v,
          "That is the weighted average of the outcomes, so " + worth);
    } else {
      String reason =
          Text.format(
              "Player %d takes %s, so %s",
              node.player(), Objects.requireNonNull(choices.get(node)), worth);
      add(Kind.RETURN, Line.PLAYER_RETURN, node, v, reason);
    }
    return v;
  }

  private Payoffs valueOf(Node node) {
    return Objects.requireNonNull(values.get(node));
  }

  private String shown(Node node) {
    return Text.signed(valueOf(node));
  }

  private void add(Kind kind, Line line, Node node, @Nullable Payoffs v, String reason) {
    Interrupts.check();
    steps.add(
        new Step(kind, node, Optional.ofNullable(v), List.of(Line.values()).indexOf(line), reason));
  }
}
