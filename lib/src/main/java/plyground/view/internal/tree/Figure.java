package plyground.view.internal.tree;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.Tree;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;
import plyground.view.internal.scene.Type;

/** The part of a tree that is drawn: all of it, or the top levels of one that is too large. */
final class Figure {
  private static final int MOST_NODES = 250;
  private static final int MOST_NODES_WHEN_FOLDED = 30;
  private static final int MOST_LEVELS = 30;
  private static final int LONGEST_LABEL = 28;
  private static final int WIDEST_LINE = 80;
  private static final Pattern RECORD = Pattern.compile("\\w+\\[(.+)]");

  private final Tree.Node node;
  private final List<Figure> children;
  private final Scene thumbnail;

  private Figure(Tree.Node node, int levelsBelow, int mostChildren) {
    Interrupts.check();
    this.node = node;
    children =
        node.children().stream()
            .limit(levelsBelow == 0 ? 0 : mostChildren)
            .map(child -> new Figure(child, levelsBelow - 1, mostChildren))
            .toList();
    thumbnail =
        children.isEmpty() ? node.position().map(Figure::draw).orElse(Scene.EMPTY) : Scene.EMPTY;
  }

  static Figure of(Tree tree) {
    if (tree.size() <= MOST_NODES) {
      return new Figure(tree.root(), MOST_LEVELS, MOST_NODES);
    }
    int levels = 0;
    int count = 1;
    List<Tree.Node> level = List.of(tree.root());
    while (levels < MOST_LEVELS) {
      count += level.stream().mapToInt(node -> node.children().size()).sum();
      if (count > MOST_NODES_WHEN_FOLDED) {
        break;
      }
      level = level.stream().flatMap(node -> node.children().stream()).toList();
      levels++;
    }
    return new Figure(tree.root(), Math.max(levels, 1), MOST_NODES_WHEN_FOLDED);
  }

  /** A position that prints as one long line, as a record does, is broken into short ones. */
  private static Scene draw(Object position) {
    Scene scene = Gallery.ALL.thumbnail(position);
    if (scene.width() > WIDEST_LINE
        && scene.shapes().size() == 1
        && scene.shapes().get(0) instanceof Shape.Label label) {
      Matcher record = RECORD.matcher(label.text());
      Type type = Type.of(label.type().size());
      String text = record.matches() ? record.group(1) : label.text();
      return Scene.text(type.wrap(text, WIDEST_LINE), type);
    }
    return scene;
  }

  Tree.Node node() {
    return node;
  }

  List<Figure> children() {
    return children;
  }

  Scene thumbnail() {
    return thumbnail;
  }

  boolean isLeaf() {
    return node.isLeaf();
  }

  /** Whether this node's children are all left out. */
  boolean isFolded() {
    return children.isEmpty() && !isLeaf();
  }

  String name() {
    return oneLine(node.name().orElse(""));
  }

  String move() {
    return oneLine(node.label().orElse(""));
  }

  String probability() {
    return node.probability().map(Mark::number).orElse("");
  }

  static String oneLine(String text) {
    return Text.shorten(text.strip().replaceAll("[\\s\\v]+", " "), LONGEST_LABEL);
  }

  int height() {
    return children.stream().mapToInt(child -> child.height() + 1).max().orElse(0);
  }

  /** This figure and all below it. */
  Stream<Figure> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Figure::all));
  }
}
