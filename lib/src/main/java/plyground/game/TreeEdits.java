package plyground.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** Changed copies of a tree's branches. */
final class TreeEdits {
  private TreeEdits() {}

  /** The root of a tree in which one node's branch is replaced. */
  static Branch replace(TreeNode node, Branch replacement) {
    if (node.parent == null) {
      return replacement;
    }
    List<Branch> siblings = new ArrayList<>(node.parent.branch.children());
    siblings.set(node.index, replacement);
    return replace(node.parent, node.parent.branch.withChildren(siblings));
  }

  /** A subtree with every node's children in a new order. */
  static Branch reorder(Tree.Node node, Function<Tree.Node, List<Tree.Node>> order) {
    Branch branch = ((TreeNode) node).branch;
    if (node.isLeaf()) {
      return branch;
    }
    List<Tree.Node> children = order.apply(node);
    if (children.size() != node.children().size()
        || !new HashSet<>(children).containsAll(node.children())) {
      throw new BadInputException(
          "An order must hold each move of " + node + " once: " + movesOf(node) + ".");
    }
    List<Branch> reordered = new ArrayList<>(children.size());
    for (Tree.Node child : children) {
      reordered.add(reorder(child, order));
    }
    return branch.withChildren(reordered);
  }

  /** A subtree with a new utility at each leaf, and a new static value or none elsewhere. */
  static Branch revalue(Tree.Node node, Function<Tree.Node, @Nullable Fraction> values) {
    Branch branch = ((TreeNode) node).branch;
    Fraction value = values.apply(node);
    if (node.isLeaf()) {
      return branch.replacedBy(Branch.leaf(Require.given("The utility of a leaf", value)));
    }
    List<Branch> children = new ArrayList<>();
    for (Tree.Node child : node.children()) {
      children.add(revalue(child, values));
    }
    return branch.withChildren(children).withValue(value);
  }

  /** A tree whose nodes at a depth are leaves. Refuses it if any has no static value. */
  static Branch toDepth(TreeNode root, int depth) {
    List<Tree.Node> missing = new ArrayList<>();
    Branch cut = toDepth(root, depth, missing);
    if (missing.isEmpty()) {
      return cut;
    }
    throw new BadInputException(
        Text.format(
            "Depth %d cuts the tree at %s, which %s no static value. %s",
            depth,
            Text.and(missing, 6),
            missing.size() == 1 ? "has" : "have",
            root.position().isPresent()
                ? "For a game, use Tree.of(position, depth): it asks each position for its estimate."
                : "Write it after the node's closing bracket, as in min(3, 12) ~ 4."));
  }

  private static Branch toDepth(Tree.Node node, int depth, List<Tree.Node> missing) {
    Branch branch = ((TreeNode) node).branch;
    if (branch.height() <= depth) {
      return branch;
    }
    if (depth == 0) {
      if (node.estimate().isEmpty()) {
        missing.add(node);
      }
      return branch.replacedBy(Branch.leaf(node.estimate().orElse(Fraction.ZERO)));
    }
    List<Branch> children = new ArrayList<>();
    for (Tree.Node child : node.children()) {
      children.add(toDepth(child, node.player() == Player.CHANCE ? depth : depth - 1, missing));
    }
    return branch.withChildren(children);
  }

  static String movesOf(Tree.Node node) {
    return Text.and(node.children().stream().map(Tree.Node::move).toList(), 12);
  }

  /** Names each node by its kind and a number, counted level by level from the left. */
  static Branch name(List<TreeNode> nodes) {
    Map<String, Integer> totals = new HashMap<>();
    nodes.forEach(node -> totals.merge(letter(node), 1, Integer::sum));
    Map<String, Integer> counts = new HashMap<>();
    String[] names = new String[nodes.size()];
    for (TreeNode node : nodes.stream().sorted(Comparator.comparingInt(TreeNode::depth)).toList()) {
      String letter = letter(node);
      int number = counts.merge(letter, 1, Integer::sum);
      boolean onlyRoot = node.parent == null && totals.getOrDefault(letter, 0) == 1;
      names[node.id()] = onlyRoot ? letter : letter + number;
    }
    return named(nodes.get(0), names);
  }

  /** Names inner nodes A, B, C …, and after Z goes on with A2. Leaves are L1, L2 …. */
  static Branch nameByAlphabet(List<Tree.Node> nodes) {
    String letters = "ABCDEFGHJKMNQRSTUVWXYZ"; // I, L, O and P would be misread
    String[] names = new String[nodes.size()];
    List<Tree.Node> leaves = nodes.stream().filter(Tree.Node::isLeaf).toList();
    for (int i = 0; i < leaves.size(); i++) {
      names[leaves.get(i).id()] = "L" + (i + 1);
    }
    List<Tree.Node> inner =
        nodes.stream()
            .filter(n -> !n.isLeaf())
            .sorted(Comparator.comparingInt(Tree.Node::depth))
            .toList();
    for (int i = 0; i < inner.size(); i++) {
      int round = i / letters.length() + 1;
      names[inner.get(i).id()] =
          letters.charAt(i % letters.length()) + (round == 1 ? "" : String.valueOf(round));
    }
    return named(nodes.get(0), names);
  }

  private static String letter(Tree.Node node) {
    Interrupts.check();
    if (node.isLeaf()) {
      return "L";
    }
    return switch (node.player()) {
      case MAX -> "M";
      case MIN -> "N";
      case CHANCE -> "C";
    };
  }

  private static Branch named(Tree.Node node, String[] names) {
    Branch branch = ((TreeNode) node).branch.withName(names[node.id()]);
    List<Branch> children = new ArrayList<>();
    for (Tree.Node child : node.children()) {
      children.add(named(child, names));
    }
    return node.isLeaf() ? branch : branch.withChildren(children);
  }
}
