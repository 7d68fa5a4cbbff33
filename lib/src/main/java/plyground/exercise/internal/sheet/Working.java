package plyground.exercise.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import plyground.adversarial.Derivation;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.TreeDrawing;

/** The pictures and sentences that several kinds of question share. */
final class Working {
  static final String SIGNS = "△ is MAX and ▽ is MIN.";
  static final String SIGNS_WITH_CHANCE = "△ is MAX, ▽ is MIN and ○ is chance.";

  private Working() {}

  /** A tree in which every node can be called by something that the picture shows. */
  static Tree named(Tree tree) {
    boolean isClear =
        tree.nodes().stream().skip(1).allMatch(node -> node.name().or(node::label).isPresent());
    return isClear ? tree : tree.withLetters();
  }

  /** A tree with a box to write in beside each inner node. */
  static Scene withBoxes(Tree tree) {
    TreeDrawing<Node> board = TreeDrawing.of(tree);
    inner(tree).forEach(node -> board.change(node, mark -> mark.with(NodeMark.Look.BLANK)));
    return board.scene();
  }

  static Scene scene(Object result) {
    return Gallery.ALL.scene(result);
  }

  /** The inner nodes, level by level. */
  static List<Node> inner(Tree tree) {
    return tree.nodes().stream()
        .filter(node -> !node.isLeaf())
        .sorted(Comparator.comparing(Node::depth))
        .toList();
  }

  static String list(List<?> items) {
    return items.isEmpty()
        ? "none"
        : items.stream().map(String::valueOf).collect(Collectors.joining(", "));
  }

  static String bestMoves(Derivation search) {
    return list(search.tree().root().children().stream().filter(search::isBest).toList());
  }

  static List<String> cuts(Derivation search) {
    return search.cuts().stream().map(cut -> "At " + cut.node() + ": " + cut.reason()).toList();
  }

  /** How each inner node's exact value comes from its children's, from the bottom up. */
  static List<String> sums(Derivation search) {
    Function<Node, Fraction> value = node -> search.valueOf(node).orElseThrow().number();
    List<String> lines = new ArrayList<>();
    for (Node node : upwards(search.tree().root())) {
      List<String> below = node.children().stream().map(value).map(Text::signed).toList();
      String formula =
          node.player() == Player.CHANCE
              ? weighted(node, child -> child.probability().orElseThrow(), value)
              : (node.player() == Player.MAX ? "max(" : "min(") + list(below) + ")";
      lines.add(node + " = " + formula + " = " + Text.signed(value.apply(node)));
    }
    return paragraph(lines);
  }

  /** Equations one after another. A line breaks between them, and not inside one. */
  static List<String> paragraph(List<String> equations) {
    return List.of(
        equations.stream()
            .map(one -> one.replace(' ', '\u00a0'))
            .collect(Collectors.joining("; ", "", ".")));
  }

  /** Such as "1/4 × 8 + 3/4 × (−2)". */
  static String weighted(Node node, Function<Node, Fraction> odds, Function<Node, Fraction> value) {
    return node.children().stream()
        .map(
            child ->
                odds.apply(child)
                    + " × "
                    + Text.signed(value.apply(child)).replaceFirst("^−.*", "($0)"))
        .collect(Collectors.joining(" + "));
  }

  /** The inner nodes, each after those below it. */
  static List<Node> upwards(Node node) {
    List<Node> order = new ArrayList<>();
    node.children().forEach(child -> order.addAll(upwards(child)));
    if (!node.isLeaf()) {
      order.add(node);
    }
    return order;
  }
}
