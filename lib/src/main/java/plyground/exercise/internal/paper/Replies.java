package plyground.exercise.internal.paper;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import plyground.core.Fraction;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.Picture;
import plyground.view.internal.tree.TreePictures;

/**
 * Pictures of a question's tree that give nothing away. The leaves of a typed tree are part of the
 * question. Those of a game, and its shape, are for the student to work out.
 */
public final class Replies {
  private Replies() {}

  /** The tree with its names, and with no value at all. */
  public static Picture blank(Tree question) {
    Tree tree = NodeNames.named(question);
    Map<Node, String> values = new HashMap<>();
    tree.leaves().forEach(leaf -> values.put(leaf, ""));
    return TreePictures.partial(tree, values, null);
  }

  static boolean isGame(Tree tree) {
    return tree.root().position().isPresent();
  }

  /** The tree with what the student wrote on it. A game's is opened only as far as that goes. */
  static Picture whole(Tree tree, Map<Node, String> written, Collection<Node> struck, Node wrong) {
    if (!isGame(tree)) {
      return TreePictures.partial(tree, written, struck, wrong);
    }
    Set<Node> open = new HashSet<>();
    List<Node> reached = new ArrayList<>(written.keySet());
    reached.add(wrong);
    struck.forEach(node -> node.parent().ifPresent(reached::add));
    for (Node node : reached) {
      Stream.iterate(node, Objects::nonNull, at -> at.parent().orElse(null)).forEach(open::add);
    }
    List<Node> shown =
        tree.nodes().stream().filter(n -> n.parent().map(open::contains).orElse(true)).toList();
    Tree outline = tree;
    for (int i = shown.size() - 1; i >= 0; i--) { // backwards, so that the ids to come stay put
      if (!open.contains(shown.get(i))) {
        outline = outline.withLeaf(outline.nodes().get(shown.get(i).id()), Fraction.ZERO);
      }
    }
    List<Node> copies = outline.nodes();
    Map<Node, String> values = new HashMap<>();
    for (int i = 0; i < shown.size(); i++) {
      Node node = shown.get(i);
      values.put(
          copies.get(i),
          written.getOrDefault(node, node.isLeaf() || open.contains(node) ? "" : "…"));
    }
    return TreePictures.partial(
        outline,
        values,
        struck.stream().map(node -> copies.get(shown.indexOf(node))).toList(),
        copies.get(shown.indexOf(wrong)));
  }

  /** Marks the root or one of its children. A game's tree is cut off there: its shape is secret. */
  static Picture top(Tree tree, Node wrong, String written) {
    if (!isGame(tree) || tree.root().isLeaf()) {
      return whole(tree, written.isEmpty() ? Map.of() : Map.of(wrong, written), List.of(), wrong);
    }
    List<Node> moves = tree.root().children();
    Tree top = Tree.of(tree.root().player(), moves.stream().map(Replies::stub).toList());
    Map<Node, String> values = new HashMap<>();
    top.leaves().forEach(stub -> values.put(stub, "…"));
    Node marked = top.nodes().get(moves.indexOf(wrong) + 1);
    values.put(marked, written);
    return TreePictures.partial(top, values, marked);
  }

  private static Tree stub(Node move) {
    Tree stub = Tree.leaf(0).withLabel(move.move());
    return move.probability().map(stub::withProbability).orElse(stub);
  }
}
