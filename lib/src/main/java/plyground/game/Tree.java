package plyground.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * A game tree with exact values: typed in, built in code, or unfolded from a position. It never
 * changes; each {@code with…} method returns a new tree.
 */
public final class Tree {
  private static final int MOST_NODES_PRINTED = 2000;

  /** One place in one tree. It prints as its name, or else as the moves that lead to it. */
  public sealed interface Node permits TreeNode {
    /** Its index in {@link Tree#nodes()}. The {@link #size()} ids from here are its subtree. */
    int id();

    /** Whether it has a utility instead of children. */
    boolean isLeaf();

    /** Who moves here. A leaf has no player. */
    Player player();

    /** What a leaf is worth to MAX. */
    Fraction utility();

    /** The static value of an inner node, if it has one: the 4 of {@code min(3, 12) ~ 4}. */
    Optional<Fraction> estimate();

    /** The children, from left to right. */
    List<Node> children();

    /** The node above, unless this is the root. */
    Optional<Node> parent();

    /** The number of edges from the root. */
    int depth();

    /** The number of nodes in its subtree, itself included. */
    int size();

    /** Its name, such as C1, if it has one. */
    Optional<String> name();

    /** What is written on the edge into it, if anything. */
    Optional<String> label();

    /**
     * The move into it: the label, or else its number among its siblings, from 1. If a sibling's
     * label has taken that, it is "#2" or "left#2" for the second child.
     */
    String move();

    /** How likely it is, if its parent is a chance node. */
    Optional<Fraction> probability();

    /** The position here, if the tree was unfolded from one. */
    Optional<Position<?, ?>> position();
  }

  private final Branch top;
  private final @Nullable Position<?, ?> start;
  private final List<TreeNode> nodes;

  Tree(Branch top, @Nullable Position<?, ?> start) {
    this.top = top;
    this.start = start;
    this.nodes = new ArrayList<>(top.size());
    // A label or probability on top waits for a parent, and is no part of this tree.
    new TreeNode(top.withMove(null).withProbability(null), null, 0, start, nodes);
    Set<String> names = new HashSet<>();
    for (TreeNode node : nodes) {
      String name = node.branch.name();
      if (name != null && !names.add(name)) {
        throw new BadInputException(nameTaken(name));
      }
    }
  }

  static String nameTaken(String name) {
    return "Two nodes are named " + Text.quote(name) + ". Give each its own name.";
  }

  /** Reads a tree such as {@code max(left: min(3, 12), right: chance(1/4: 8, 3/4: 2))}. */
  public static Tree parse(String notation) {
    return new Tree(NotationParser.parse(notation), null);
  }

  /** Reads a text file that holds one tree in the notation. */
  public static Tree read(Path file) {
    return TreeFiles.read(file, Tree::parse);
  }

  /** The whole game from a position. */
  public static <P extends Position<P, M>, M> Tree of(P position) {
    return of(position, Integer.MAX_VALUE);
  }

  /** The next {@code depth} moves, with each unfinished position worth its {@code estimate()}. */
  public static <P extends Position<P, M>, M> Tree of(P position, int depth) {
    return of(position, depth, Position::estimate);
  }

  /** The next {@code depth} moves, with unfinished positions evaluated. Chance uses no depth. */
  public static <P extends Position<P, M>, M> Tree of(
      P position, int depth, ToDoubleFunction<? super P> evaluation) {
    Require.atLeast("The depth", depth, 0);
    return new Tree(new TreeOfGame<P, M>(evaluation).unfold(position, depth, 0), position);
  }

  /** A single leaf, worth the simplest fraction that rounds to this number. */
  public static Tree leaf(double utility) {
    return leaf(Fraction.of(utility));
  }

  /** A single leaf. */
  public static Tree leaf(Fraction utility) {
    return new Tree(Branch.leaf(utility), null);
  }

  /** A MAX node over subtrees. */
  public static Tree max(Tree... children) {
    return of(Player.MAX, List.of(children));
  }

  /** A MAX node over leaves. */
  public static Tree max(double first, double... others) {
    return of(Player.MAX, leavesOf(first, others));
  }

  /** A MIN node over subtrees. */
  public static Tree min(Tree... children) {
    return of(Player.MIN, List.of(children));
  }

  /** A MIN node over leaves. */
  public static Tree min(double first, double... others) {
    return of(Player.MIN, leavesOf(first, others));
  }

  /** A chance node over subtrees, equally likely unless each has {@link #withProbability}. */
  public static Tree chance(Tree... outcomes) {
    return of(Player.CHANCE, List.of(outcomes));
  }

  /** A chance node over equally likely leaves. */
  public static Tree chance(double first, double... others) {
    return of(Player.CHANCE, leavesOf(first, others));
  }

  /** A node of any player over a list of subtrees. */
  public static Tree of(Player player, List<Tree> children) {
    return new Tree(Branch.of(player, children.stream().map(child -> child.top).toList()), null);
  }

  /**
   * A tree in which every node has so many children. The players take turns, and all leaves lie on
   * one level.
   */
  public static Tree uniform(Player first, int branching, double... leaves) {
    Require.atLeast("The number of children", branching, 2);
    if (leaves.length == 1) {
      return leaf(leaves[0]);
    }
    if (leaves.length == 0 || leaves.length % branching != 0) {
      throw new BadInputException(
          Text.format(
              "With %1$d children a node, the number of leaves must be a power of %1$d.",
              branching));
    }
    int each = leaves.length / branching;
    return of(
        first,
        IntStream.range(0, branching)
            .mapToObj(
                i ->
                    uniform(
                        first.opponent(),
                        branching,
                        Arrays.copyOfRange(leaves, i * each, (i + 1) * each)))
            .toList());
  }

  private static List<Tree> leavesOf(double first, double... others) {
    List<Tree> leaves = new ArrayList<>(List.of(leaf(first)));
    Arrays.stream(others).forEach(utility -> leaves.add(leaf(utility)));
    return leaves;
  }

  /** The top node. */
  public Node root() {
    return nodes.get(0);
  }

  /** The number of nodes, leaves included. */
  public int size() {
    return top.size();
  }

  /** The number of edges on the longest way down. */
  public int height() {
    return top.height();
  }

  /** Every node, each before its children and from left to right. */
  public List<Node> nodes() {
    return Collections.unmodifiableList(nodes);
  }

  /** The leaves from left to right. */
  public List<Node> leaves() {
    return nodes().stream().filter(Node::isLeaf).toList();
  }

  /**
   * The node with a name, as in {@code node("C1")}, or at the end of some moves, as in {@code
   * node("B3", "B2")}. Unlabelled moves count from 1. A node's printed form works too.
   */
  public Node node(String... path) {
    return NodeFinder.find(this, path);
  }

  /** The part of this tree from a node down. */
  public Tree subtree(Node node) {
    Branch branch = own(node).branch.withMove(null).withProbability(null);
    return new Tree(branch, node.position().orElse(null));
  }

  /** This tree with another utility at one leaf. Leaves count from 1, on the left. */
  public Tree withLeaf(int number, double utility) {
    List<Node> leaves = leaves();
    Require.between("The number of the leaf", number, 1, leaves.size());
    return withLeaf(leaves.get(number - 1), Fraction.of(utility));
  }

  /** This tree with another utility at the leaf that {@link #node} finds. */
  public Tree withLeaf(String name, double utility) {
    return withLeaf(node(name), Fraction.of(utility));
  }

  /** This tree with a leaf in the place of a node and all below it. */
  public Tree withLeaf(Node node, Fraction utility) {
    TreeNode old = own(node);
    return edited(TreeEdits.replace(old, old.branch.replacedBy(Branch.leaf(utility))));
  }

  /**
   * This tree with each utility and static value put through a function, as in {@code withLeaves(x
   * -> x * x)}. A result becomes the simplest fraction within rounding error of it.
   */
  public Tree withLeaves(DoubleUnaryOperator function) {
    return edited(TreeEdits.revalue(root(), new LeafMap(function)::valueOf));
  }

  /** This tree with the utility that a function gives for each leaf. */
  public Tree withUtilities(Function<Node, Fraction> utility) {
    return edited(
        TreeEdits.revalue(
            root(), leaf -> leaf.isLeaf() ? utility.apply(leaf) : leaf.estimate().orElse(null)));
  }

  /**
   * This tree cut off after so many moves. Each node at the cut becomes a leaf, worth its static
   * value. Chance uses up no depth.
   */
  public Tree toDepth(int depth) {
    return edited(TreeEdits.toDepth(nodes.get(0), Require.atLeast("The depth", depth, 0)));
  }

  /** This tree with the root's moves in another order, as in {@code withOrder("B2", "B3")}. */
  public Tree withOrder(String... moves) {
    return withOrder(root(), moves);
  }

  /** This tree with the root's children in another order, by their numbers from 1. */
  public Tree withOrder(int first, int... others) {
    List<Node> children = root().children();
    List<Node> order = new ArrayList<>();
    for (int i = 0; i <= others.length; i++) {
      int number = i == 0 ? first : others[i - 1];
      order.add(children.get(Require.between("A child's number", number, 1, children.size()) - 1));
    }
    return withOrder(node -> node.id() == 0 ? order : node.children());
  }

  /** This tree with one node's moves in another order. */
  public Tree withOrder(Node parent, String... moves) {
    Node own = own(parent);
    List<Node> order = NodeFinder.children(own, moves);
    return withOrder(node -> node.equals(own) ? order : node.children());
  }

  /** This tree with each inner node's children in the order that a function returns for it. */
  public Tree withOrder(Function<Node, List<Node>> order) {
    return edited(TreeEdits.reorder(root(), order));
  }

  /** This tree with a player who moves uniformly at random: its nodes become chance nodes. */
  public Tree withRandom(Player player) {
    return edited(top.withRandom(player));
  }

  /**
   * This tree with every node named, level by level: M for MAX, N for MIN, C for chance and L for
   * leaves, as in M, C1, C2, L1.
   */
  public Tree withNames() {
    return edited(TreeEdits.name(nodes));
  }

  /**
   * This tree with its inner nodes named A, B, C …, level by level, and its leaves L1, L2 …. These
   * replace any names that it had.
   */
  public Tree withLetters() {
    return edited(TreeEdits.nameByAlphabet(nodes()));
  }

  /** This tree with a name on its root. */
  public Tree withName(String name) {
    if (name.isBlank()) {
      throw new BadInputException("A node's name cannot be blank. Call it A, for example.");
    }
    return new Tree(top.withName(name), start);
  }

  /** This tree with a static value on its root, which must not be a leaf. */
  public Tree withEstimate(double value) {
    return withEstimate(Fraction.of(value));
  }

  /** This tree with a static value on its root, which must not be a leaf. */
  public Tree withEstimate(Fraction value) {
    if (root().isLeaf()) {
      throw new BadInputException(Branch.NO_ESTIMATE_AT_A_LEAF);
    }
    return new Tree(top.withValue(Branch.leaf(value).value()), start);
  }

  /** This tree with a label on the edge that will lead to it, once it is put under a node. */
  public Tree withLabel(String move) {
    return new Tree(top.withMove(move), start);
  }

  /** This tree with the probability that it will have, once it is put under a chance node. */
  public Tree withProbability(double probability) {
    return withProbability(Fraction.of(probability));
  }

  /** This tree with the probability that it will have, once it is put under a chance node. */
  public Tree withProbability(Fraction probability) {
    return new Tree(top.withProbability(Branch.requireProbability(probability)), start);
  }

  private Tree edited(Branch root) {
    return new Tree(root.withMove(top.move()).withProbability(top.probability()), start);
  }

  /** Whether a node is one of this tree's. A changed copy has nodes of its own. */
  public boolean contains(Node node) {
    return node.id() < size() && nodes.get(node.id()).equals(node);
  }

  private TreeNode own(Node node) {
    if (!contains(node)) {
      throw new BadInputException(
          "That node (" + node + ") belongs to another tree. Find it in this one with node(…).");
    }
    return nodes.get(node.id());
  }

  /** The whole tree as text that {@link #parse} reads back. */
  public String notation() {
    return NotationPrinter.print(top);
  }

  /** Writes the notation to a file, for {@link #read}. Positions are not saved. */
  public Path save(Path file) {
    return TreeFiles.save(file, notation());
  }

  /** Trees are equal when their notations are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tree that && nodes.get(0).branch.matches(that.nodes.get(0).branch);
  }

  @Override
  public int hashCode() {
    return nodes.get(0).branch.digest();
  }

  /** The notation; for a tree of more than 2,000 nodes, only its size. */
  @Override
  public String toString() {
    return size() <= MOST_NODES_PRINTED
        ? notation()
        : Text.format(
            "A tree of %,d nodes and %,d leaves; notation() gives all of it.",
            size(), leaves().size());
  }
}
