package plyground.exercise.internal.tree;

import java.util.Optional;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.game.Tree.Node;

/**
 * A question's tree as an answer is judged on it: as it is, or as the student had it earlier.
 *
 * @param question the true tree
 * @param tree the tree to judge by. Its moves are named as the question's are
 * @param isKnown whether the student has this tree's shape and leaves, so a picture may show them
 */
public record JudgedTree(Tree question, Tree tree, boolean isKnown) {
  static JudgedTree of(Tree question) {
    return asItIs(NodeNames.named(question));
  }

  /** The tree with no names added, for a search that has run on it. */
  static JudgedTree asItIs(Tree tree) {
    return new JudgedTree(tree, tree, !asksForLeaves(tree));
  }

  /**
   * Whether the student works out the leaves. Only the ends of a game can be scored by its rules. A
   * typed tree's leaves are given, and so are those of a tree that stops at a depth limit.
   */
  public static boolean asksForLeaves(Tree question) {
    return question.leaves().stream()
        .allMatch(leaf -> leaf.position().filter(Position::isOver).isPresent());
  }

  boolean isGame() {
    return question.root().position().isPresent();
  }

  JudgedTree with(Tree other) {
    return new JudgedTree(question, other, isKnown);
  }

  /** The question's node that the same moves lead to. */
  Optional<Node> inQuestion(Node node) {
    return samePlace(node, question);
  }

  Optional<Position<?, ?>> board(Node node) {
    return isGame() ? inQuestion(node).flatMap(Node::position) : Optional.empty();
  }

  /** The node of another tree that the same moves lead to. */
  static Optional<Node> samePlace(Node node, Tree other) {
    if (other.contains(node)) {
      return Optional.of(node);
    }
    Optional<Node> parent = node.parent();
    if (parent.isEmpty()) {
      return Optional.of(other.root());
    }
    return samePlace(parent.get(), other).stream()
        .flatMap(above -> above.children().stream())
        .filter(child -> child.move().equals(node.move()))
        .findFirst();
  }
}
