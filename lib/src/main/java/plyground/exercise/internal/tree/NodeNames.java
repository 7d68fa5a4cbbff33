package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Span;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.game.internal.MoveNames;

/** Reads the nodes that a student means: by name, by the moves that lead to them, or by label. */
public final class NodeNames {
  public static final int MOST_NODES = 1_000;

  private NodeNames() {}

  /**
   * A list of a tree's nodes. An edge, written "B -> X" or "(B, X)", stands for the node that it
   * leads to.
   */
  public static Lists<Node> of(Tree tree) {
    requireSmall(tree);
    boolean hasNames = named(tree).nodes().stream().allMatch(node -> node.name().isPresent());
    String advice =
        hasNames
            ? "No node has that name. Check.blank(tree) shows the names."
            : "No node is reached that way. Write \"root\", or the moves from the root with spaces"
                + " between them, and put commas between nodes.";
    Names<Node> names = names(tree, tree.nodes(), advice);
    Part<Node> node = names.one();
    Part<Node> spelledOut =
        Part.of(advice, span -> edge(node, span).or(() -> withValue(node, span)));
    Lists<Node> list = Lists.of(node.or(spelledOut), names);
    return hasNames ? list.ofWords() : list;
  }

  /** One of a node's children, which may also go by its move alone. */
  public static Part<Node> children(Tree tree, Node parent) {
    return names(tree, parent.children(), "The moves are " + movesOf(parent) + ".")
        .also(child -> Stream.of(child.move()))
        .one();
  }

  static String movesOf(Node parent) {
    return Text.and(parent.children().stream().map(MoveNames::of).map(Text::quote).toList(), 12);
  }

  /** A bare tree's nodes go by the names that {@code Check.blank} gives them. */
  private static Names<Node> names(Tree tree, List<Node> nodes, String advice) {
    List<Node> named = named(tree).nodes();
    Function<Node, String> name = node -> named.get(node.id()).toString();
    Comparator<String> naturally = Comparator.comparingInt(String::length);
    List<Node> sorted =
        nodes.stream()
            .sorted(Comparator.comparing(name, naturally.thenComparing(text -> text)))
            .toList();
    return new Names<>(sorted, name, advice)
        .also(node -> Stream.of(path(node)))
        .also(node -> node.label().stream());
  }

  /** "L10 = 14" is that leaf, if 14 is its value. */
  private static Optional<Node> withValue(Part<Node> node, Span span) {
    int sign = span.find("=");
    return node.read(span.to(sign))
        .filter(Node::isLeaf)
        .filter(leaf -> Numbers.ANY.filter(x -> x.is(leaf.utility())).reads(span.from(sign + 1)));
  }

  /** The nodes of "(B, X)", "B -> X" or "X under B", from the top down. */
  private static List<Span> steps(Span span) {
    List<Span> upwards = new ArrayList<>(span.split("under", "below"));
    if (upwards.size() > 1) {
      Collections.reverse(upwards);
      return upwards;
    }
    return span.isGroup() ? span.inside().split(",") : span.split("->", "-", ">", ">=");
  }

  /** The last of several nodes, each a child of the one before. */
  private static Optional<Node> edge(Part<Node> node, Span span) {
    List<Span> steps = steps(span);
    boolean isPath = steps.size() > 1 || (span.isGroup() && span.isName(1));
    Optional<Node> end = isPath ? node.read(steps.get(0)) : Optional.empty();
    for (Span step : steps.subList(1, steps.size())) {
      List<Node> children = end.map(Node::children).orElse(List.of());
      end =
          children.stream()
              .filter(child -> child.move().equalsIgnoreCase(step.toString()))
              .findFirst()
              .or(() -> node.read(step).filter(children::contains));
    }
    return end;
  }

  /** The tree, with names if it has neither names nor labels to tell its nodes by. */
  public static Tree named(Tree tree) {
    boolean isBare = tree.nodes().stream().allMatch(n -> n.name().isEmpty() && n.label().isEmpty());
    return isBare && tree.size() <= MOST_NODES ? tree.withNames() : tree;
  }

  static void requireSmall(Tree tree) {
    if (tree.size() > MOST_NODES) {
      throw new BadInputException(
          Text.format(
              "This check takes a tree of up to %,d nodes, not %,d. Use a subtree.",
              MOST_NODES, tree.size()));
    }
  }

  /** The moves that lead to a node, with spaces between them, or "root". */
  private static String path(Node node) {
    List<String> moves = new ArrayList<>();
    for (Node at = node; at.parent().isPresent(); at = at.parent().get()) {
      moves.add(at.move());
    }
    Collections.reverse(moves);
    return moves.isEmpty() ? "root" : String.join(" ", moves);
  }
}
