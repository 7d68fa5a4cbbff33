package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import plyground.core.Fraction;
import plyground.exercise.internal.credit.Catalogue;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/** How a node's value comes from its children's: the right rule, and the known wrong ones. */
final class NodeRules {
  /** Another way to work out the value at some kinds of node. */
  record Rule(Set<Player> where, Function<List<Fraction>, Fraction> value) {
    Fraction at(Node node, List<Fraction> children) {
      return where.contains(node.player()) ? value.apply(children) : rightly(node, children);
    }
  }

  private static final Set<Player> CHANCE = Set.of(Player.CHANCE);

  static final Catalogue<Rule> MISTAKES =
      Catalogue.<Rule>empty()
          .with(
              "least child at a MAX node",
              "That is the least value among its children.",
              new Rule(Set.of(Player.MAX), Collections::min))
          .with(
              "greatest child at a MIN node",
              "That is the greatest value among its children.",
              new Rule(Set.of(Player.MIN), Collections::max))
          .with(
              "average at a player's node",
              "That is the average of its children.",
              new Rule(Set.of(Player.MAX, Player.MIN), NodeRules::mean))
          .with(
              "probabilities ignored",
              "That is the value if all outcomes are equally likely.",
              new Rule(CHANCE, NodeRules::mean))
          .with(
              "outcomes only added up",
              "That is the sum of the outcomes, without their probabilities.",
              new Rule(CHANCE, NodeRules::sum))
          .with(
              "best outcome of chance",
              "That is the value if MAX could choose the outcome.",
              new Rule(CHANCE, Collections::max))
          .with(
              "worst outcome of chance",
              "That is the value if MIN could choose the outcome.",
              new Rule(CHANCE, Collections::min));

  private NodeRules() {}

  /** An inner node's value by the right rule. */
  static Fraction rightly(Node node, List<Fraction> children) {
    if (node.player() != Player.CHANCE) {
      return node.player() == Player.MAX ? Collections.max(children) : Collections.min(children);
    }
    Fraction sum = Fraction.ZERO;
    for (int i = 0; i < children.size(); i++) {
      sum = sum.plus(node.children().get(i).probability().orElseThrow().times(children.get(i)));
    }
    return sum;
  }

  /** The root's value if one wrong rule is used at every chance node, for each such rule. */
  static Catalogue<Fraction> atTheRoot(Tree tree) {
    Catalogue<Fraction> values = Catalogue.empty();
    for (Catalogue.Known<Rule> known : MISTAKES.all()) {
      if (known.model().where.equals(CHANCE) && tree.size() <= NodeNames.MOST_NODES) {
        values = values.with(known.mistake(), valueBy(known.model(), tree.root()));
      }
    }
    return values;
  }

  private static Fraction valueBy(Rule rule, Node node) {
    List<Fraction> below = new ArrayList<>();
    for (Node child : node.children()) {
      below.add(valueBy(rule, child));
    }
    return node.isLeaf() ? node.utility() : rule.at(node, below);
  }

  /** The right rule, in words. */
  static String inWords(Node node) {
    if (node.isLeaf()) {
      return "A leaf is worth the score of the game there.";
    }
    return switch (node.player()) {
      case MAX -> "MAX takes the greatest value among the children.";
      case MIN -> "MIN takes the least value among the children.";
      case CHANCE -> "At a chance node, multiply each outcome by its probability, and add up.";
    };
  }

  private static Fraction sum(List<Fraction> values) {
    return values.stream().reduce(Fraction.ZERO, Fraction::plus);
  }

  private static Fraction mean(List<Fraction> values) {
    return sum(values).dividedBy(Fraction.of(values.size()));
  }
}
