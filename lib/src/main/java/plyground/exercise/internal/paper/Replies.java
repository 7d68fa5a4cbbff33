package plyground.exercise.internal.paper;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.Picture;
import plyground.view.internal.tree.TreePictures;

/**
 * Pictures of a question's tree that give nothing away. The leaves of a typed tree are part of the
 * question. Those of a game are for the student to work out.
 */
public final class Replies {
  private Replies() {}

  /** The tree with its names, and with no value at all. */
  public static Picture blank(Tree question) {
    Tree tree = NodeNames.named(question);
    return TreePictures.partial(tree, withoutLeaves(tree), null);
  }

  static boolean isGame(Tree tree) {
    return tree.root().position().isPresent();
  }

  /** The tree with what the student wrote on it. */
  static Picture whole(
      Tree tree, Map<Node, String> written, Collection<Node> struck, @Nullable Node wrong) {
    Map<Node, String> values = isGame(tree) ? withoutLeaves(tree) : new HashMap<>();
    values.putAll(written);
    return TreePictures.partial(tree, values, struck, wrong);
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

  private static Map<Node, String> withoutLeaves(Tree tree) {
    Map<Node, String> values = new HashMap<>();
    tree.leaves().forEach(leaf -> values.put(leaf, ""));
    return values;
  }
}
