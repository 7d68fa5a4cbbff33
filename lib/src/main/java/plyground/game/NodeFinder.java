package plyground.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/** Finds a node by its name, or by the moves that lead to it. */
final class NodeFinder {
  private static final int MOST_NAMES = 20;

  private NodeFinder() {}

  static Tree.Node find(Tree tree, String... path) {
    if (path.length != 1) {
      return follow(tree.root(), path);
    }
    String text = path[0];
    return tree.nodes().stream()
        .filter(node -> node.name().filter(text::equals).isPresent())
        .findFirst()
        .or(() -> childIfAny(tree.root(), text))
        .orElseGet(() -> follow(tree.root(), movesIn(text.strip())));
  }

  /** Undoes a node's {@code toString()}. */
  private static String[] movesIn(String text) {
    if (text.equals("the root")) {
      return new String[0];
    }
    return text.matches("(node )?[0-9.]+")
        ? text.replace("node ", "").split("\\.", -1)
        : text.split(" *(→|->) *", -1);
  }

  private static Tree.Node follow(Tree.Node root, String... moves) {
    Tree.Node node = root;
    for (String move : moves) {
      node = child(node, move);
    }
    return node;
  }

  private static Tree.Node child(Tree.Node parent, String move) {
    return childIfAny(parent, move).orElseThrow(() -> noSuchChild(parent, move));
  }

  /** The child for each of some moves or names, in time that grows only with their number. */
  static List<Tree.Node> children(Tree.Node parent, String... moves) {
    Map<String, Tree.Node> known = new HashMap<>();
    for (Tree.Node child : parent.children()) {
      Interrupts.check();
      known.put(child.move(), child); // a move wins over a name
      child.name().ifPresent(name -> known.putIfAbsent(name, child));
    }
    return Arrays.stream(moves)
        .map(m -> Optional.ofNullable(known.get(m)).orElseThrow(() -> noSuchChild(parent, m)))
        .toList();
  }

  private static BadInputException noSuchChild(Tree.Node parent, String move) {
    return new BadInputException(
        Text.format(
            "There is no node or move %s under %s. %s.%s",
            Text.quote(String.valueOf(move)),
            parent,
            parent.isLeaf() ? "That is a leaf" : "The moves there are " + TreeEdits.movesOf(parent),
            hint(parent, String.valueOf(move))));
  }

  /** The name or move that differs only in case, or else the names that there are. */
  private static String hint(Tree.Node parent, String typed) {
    List<String> names = new ArrayList<>();
    List<Tree.Node> nodes = new ArrayList<>(List.of(parent));
    for (int i = 0; i < nodes.size(); i++) {
      Interrupts.check();
      nodes.get(i).name().ifPresent(names::add);
      nodes.addAll(nodes.get(i).children());
    }
    return Stream.concat(names.stream(), parent.children().stream().map(Tree.Node::move))
        .filter(known -> known.equalsIgnoreCase(typed.strip()) && !known.equals(typed))
        .findFirst()
        .map(known -> " Did you mean " + Text.quote(known) + "?")
        .orElse(names.isEmpty() ? "" : " The named nodes are " + Text.and(names, MOST_NAMES) + ".");
  }

  private static Optional<Tree.Node> childIfAny(Tree.Node parent, String move) {
    List<Tree.Node> children = parent.children();
    return children.stream()
        .filter(child -> child.move().equals(move))
        .findFirst()
        .or(() -> children.stream().filter(c -> c.name().equals(Optional.of(move))).findFirst());
  }
}
