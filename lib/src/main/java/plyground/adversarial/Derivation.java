package plyground.adversarial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.internal.MoveNames;

/** What a search did on a tree: its steps, and what they proved about each node. */
public final class Derivation {
  private static final int MOST_CUTS_PRINTED = 10;

  /** How a node's true value relates to the number that a search found. */
  public enum Bound {
    /** The value is the number. */
    EXACT,
    /** The value is the number or less. */
    AT_MOST,
    /** The value is the number or more. */
    AT_LEAST
  }

  /**
   * What is known of a node's value. It prints as {@code 3}, {@code ≤ 2} or {@code ≥ 5}.
   *
   * @param number what the search returned
   * @param bound whether that is the value, or only a bound on it
   */
  public record Value(Fraction number, Bound bound) {
    /** Whether the number is the node's true value. */
    public boolean isExact() {
      return bound == Bound.EXACT;
    }

    @Override
    public String toString() {
      return (isExact() ? "" : bound == Bound.AT_MOST ? "≤ " : "≥ ") + number;
    }
  }

  /** One thing that a search did. It prints as its reason. */
  public sealed interface Step permits RecordedStep {
    /** What happened. Each ENTER has its RETURN, and the two nest like brackets. */
    enum Kind {
      /** The search comes to an inner node. Star2 comes twice: to probe it, then to search it. */
      ENTER,
      /** It reads a leaf, and is back at the parent with the next step. */
      LEAF,
      /** It takes a child's value into v, or into a chance node's sum. */
      UPDATE,
      /** It raises α or lowers β; at a chance node, it works out both for one outcome. */
      NARROW,
      /** It skips at least one node. A RETURN follows. */
      CUT,
      /** It leaves an inner node. */
      RETURN
    }

    /** What happened. */
    Kind kind();

    /** Where the search is. */
    Tree.Node node();

    /** The child that an UPDATE, a NARROW or a CUT is about. */
    Optional<Tree.Node> child();

    /** The node's α after this step, if the algorithm has one. */
    Optional<Fraction> alpha();

    /** The node's β after this step, if the algorithm has one. */
    Optional<Fraction> beta();

    /** The node's v after this step. A chance node under Star1 or Star2 has none until it ends. */
    Optional<Fraction> v();

    /** What a LEAF or a RETURN proves about its node. A probe may prove nothing. */
    Optional<Value> value();

    /** The index in {@link Derivation#pseudocode()} of the line that runs, from 0. */
    int line();

    /** One sentence that says why. */
    String reason();

    /** A chance node's sum so far, term by term, such as "1/2 × 8 + 1/2 × 6 = 7". */
    Optional<String> sum();

    /** The inequality behind a CUT, such as "v = −4 ≥ β = −4". */
    Optional<String> inequality();

    /** The ancestor that set the α or β behind a CUT; none if it is a bound on all utilities. */
    Optional<Tree.Node> boundSetBy();

    /** The tops of the subtrees that a CUT skips. */
    List<Tree.Node> skipped();
  }

  private final Pseudocode code;
  private final Tree tree;
  private final List<Step> steps;
  private final ProvedBounds proved;

  Derivation(Pseudocode code, Tree tree, List<Step> steps, ProvedBounds proved) {
    this.code = code;
    this.tree = tree;
    this.steps = Collections.unmodifiableList(steps);
    this.proved = proved;
  }

  /** The name of the search, such as "Alpha-beta". */
  public String algorithm() {
    return code.algorithm();
  }

  /** The search in pseudocode, for {@link Step#line()}. */
  public List<String> pseudocode() {
    return code.lines();
  }

  /** The tree that was searched. */
  public Tree tree() {
    return tree;
  }

  /** Everything that the search did, in order. */
  public List<Step> steps() {
    return steps;
  }

  /** The steps that skipped something. */
  public List<Step> cuts() {
    return steps.stream().filter(step -> step.kind() == Step.Kind.CUT).toList();
  }

  /** The exact value of the root. */
  public Fraction value() {
    return proved.of(tree.root()).orElseThrow().number();
  }

  /** What the search proved about a node, if anything. */
  public Optional<Value> valueOf(Tree.Node node) {
    return proved.of(own(node));
  }

  /** What the search proved about the node with this name, or at the end of these moves. */
  public Value value(String... path) {
    Tree.Node node = tree.node(path);
    return valueOf(node)
        .orElseThrow(
            () ->
                new BadInputException(
                    Text.format(
                        "%s %s %s, so it has no value. Minimax and Expectiminimax give every node one.",
                        algorithm(), isVisited(node) ? "only probed" : "pruned", node)));
  }

  /** Every move at the root that is proven best. A bound proves nothing, so ties may be missed. */
  public List<String> bestMoves() {
    return tree.root().children().stream().filter(this::isBest).map(Tree.Node::move).toList();
  }

  /** Whether the move into a node is proven best for the player who makes it. */
  public boolean isBest(Tree.Node node) {
    Optional<Value> value = valueOf(node).filter(Value::isExact);
    return value.isPresent()
        && node.parent()
            .filter(parent -> parent.player() != Player.CHANCE)
            .flatMap(proved::of)
            .equals(value);
  }

  /** Whether the search came to a node. */
  public boolean isVisited(Tree.Node node) {
    return proved.isVisited(own(node));
  }

  /** Every node that the search never came to, from left to right. */
  public List<Tree.Node> pruned() {
    return tree.nodes().stream().filter(node -> !proved.isVisited(node)).toList();
  }

  /** How many nodes the search came to, leaves included. */
  public int nodesVisited() {
    return proved.visitedCount();
  }

  /** How many leaves the search read. */
  public int leavesVisited() {
    return (int) tree.nodes().stream().filter(n -> n.isLeaf() && proved.isVisited(n)).count();
  }

  /** The leaves that the search read, in the order in which it first read them. */
  public List<Tree.Node> evaluated() {
    return steps.stream()
        .filter(s -> s.kind() == Step.Kind.LEAF)
        .map(Step::node)
        .distinct()
        .toList();
  }

  private Tree.Node own(Tree.Node node) {
    return TreeArguments.requireIn(tree, node);
  }

  @Override
  public String toString() {
    List<String> best = MoveNames.atRoot(tree, bestMoves());
    String moves = (best.size() == 1 ? ", best move " : ", best moves ") + Text.and(best, 12);
    List<String> lines = new ArrayList<>();
    lines.add(
        Text.format(
            "%s: value %s%s. Visited %,d of %s and %,d of %s.",
            algorithm(),
            value(),
            best.isEmpty() ? "" : moves,
            nodesVisited(),
            Text.count(tree.size(), "node"),
            leavesVisited(),
            Text.count(tree.leaves().size(), "leaf", "leaves")));
    List<Step> cuts = cuts();
    cuts.stream()
        .limit(MOST_CUTS_PRINTED)
        .forEach(cut -> lines.add("Cut at " + cut.node() + ": " + cut.reason()));
    if (cuts.size() > MOST_CUTS_PRINTED) {
      lines.add("And " + Text.count(cuts.size() - MOST_CUTS_PRINTED, "more cut") + ".");
    }
    return String.join("\n", lines);
  }
}
