package plyground.view.internal.tree;

import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.game.Tree;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.NodeLabels.Symbol;

/** A game tree in the textbook's signs, with its positions under its leaves. */
public final class GameTreeShape implements TreeShape<Tree.Node> {
  private static final int WIDEST_LINE = 80;
  private static final Pattern RECORD = Pattern.compile("\\w+\\[(.+)]");

  private final BiFunction<Tree.Node, NodeLabels, NodeLabels> change;

  public GameTreeShape() {
    this((node, glyph) -> glyph);
  }

  /** An outline that may change each node's usual glyph. */
  public GameTreeShape(BiFunction<Tree.Node, NodeLabels, NodeLabels> change) {
    this.change = change;
  }

  @Override
  public List<Tree.Node> children(Tree.Node node) {
    return node.children();
  }

  @Override
  public int size(Tree.Node top) {
    return top.size();
  }

  @Override
  public String howToUnfold() {
    return "tree.subtree(node) opens any branch.";
  }

  @Override
  public NodeLabels glyph(Tree.Node node) {
    return change.apply(node, usual(node));
  }

  private static NodeLabels usual(Tree.Node node) {
    return symbol(node)
        .named(node.name().orElse(""))
        .reachedBy(move(node))
        .withEstimate(node.estimate().map(value -> "[" + NodeMark.number(value) + "]").orElse(""))
        .withProbability(node.probability().map(NodeMark::number).orElse(""))
        .over(() -> node.position().map(GameTreeShape::thumbnail).orElse(Scene.EMPTY));
  }

  /** A move that is only a number is not written, unless a label has taken that number. */
  private static String move(Tree.Node node) {
    return node.label().isPresent() || node.move().startsWith("#") ? node.move() : "";
  }

  private static NodeLabels symbol(Tree.Node node) {
    if (node.isLeaf()) {
      return NodeLabels.of(Symbol.LEAF, NodeMark.number(node.utility()));
    }
    return switch (node.player()) {
      case MAX -> NodeLabels.of(Symbol.MAX);
      case MIN -> NodeLabels.of(Symbol.MIN);
      case CHANCE -> NodeLabels.of(Symbol.CHANCE);
    };
  }

  /** A position that prints as one long line, as a record does, is broken into short ones. */
  public static Scene thumbnail(Object position) {
    Scene scene = Gallery.ALL.thumbnail(position);
    if (scene.width() > WIDEST_LINE
        && scene.shapes().size() == 1
        && scene.shapes().get(0) instanceof Shape.Label label) {
      Matcher record = RECORD.matcher(label.text());
      TextStyle type = TextStyle.of(label.type().size());
      String text = record.matches() ? record.group(1) : label.text();
      return Scene.text(type.wrap(text, WIDEST_LINE), type);
    }
    return scene;
  }
}
