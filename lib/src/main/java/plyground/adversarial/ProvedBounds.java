package plyground.adversarial;

import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation.Bound;
import plyground.adversarial.Derivation.Value;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;

/**
 * What a search has proved about each node. A returned v counts as a floor or a ceiling only if the
 * children prove it so, and as exact if it is both.
 */
final class ProvedBounds {
  private final Fraction least;
  private final Fraction most;
  private final @Nullable Fraction[] numbers;
  private final BitSet visited = new BitSet();
  private final BitSet onlyProbed = new BitSet();
  private final BitSet floors = new BitSet();
  private final BitSet ceilings = new BitSet();

  /** For a tree whose utilities are known to lie from {@code least} to {@code most}. */
  ProvedBounds(Tree tree, Fraction least, Fraction most) {
    this.least = least;
    this.most = most;
    this.numbers = new Fraction[tree.size()];
  }

  void visit(Tree.Node node) {
    visited.set(node.id());
  }

  boolean isVisited(Tree.Node node) {
    return visited.get(node.id());
  }

  void setOnlyProbed(Tree.Node node, boolean probed) {
    onlyProbed.set(node.id(), probed);
  }

  /** Whether Star2 has looked at a node's first move, and has not come back for the others. */
  boolean isOnlyProbed(Tree.Node node) {
    return onlyProbed.get(node.id());
  }

  int visitedCount() {
    return visited.cardinality();
  }

  /** Notes that a node returned v, and says what that proves. */
  @Nullable Bound conclude(Tree.Node node, Fraction v) {
    // Star1 and Star2 may return a looser bound than a chance node's outcomes happen to prove.
    boolean exact =
        node.isLeaf()
            || (!least.isFinite()
                && isComplete(node)
                && (node.player() == Player.CHANCE || fromChildren(node, true).equals(v)));
    numbers[node.id()] = v;
    floors.set(node.id(), exact || fromChildren(node, true).isAtLeast(v));
    ceilings.set(node.id(), exact || fromChildren(node, false).isAtMost(v));
    return bound(node);
  }

  private boolean isComplete(Tree.Node node) {
    for (Tree.Node child : node.children()) {
      if (bound(child) != Bound.EXACT) {
        return false;
      }
    }
    return true;
  }

  /** The least or the most that a node can be worth, given its children. */
  private Fraction fromChildren(Tree.Node node, boolean floor) {
    Fraction result = null;
    for (Tree.Node child : node.children()) {
      Fraction limit = floor ? floor(child) : ceiling(child);
      if (node.player() == Player.CHANCE) {
        Fraction term = child.probability().orElseThrow().times(limit);
        result = result == null ? term : result.plus(term);
      } else if (result == null) {
        result = limit;
      } else {
        result = node.player() == Player.MAX ? result.max(limit) : result.min(limit);
      }
    }
    return Objects.requireNonNull(result);
  }

  Fraction number(Tree.Node node) {
    return Objects.requireNonNull(numbers[node.id()]);
  }

  /** The least that a node is proved to be worth. */
  Fraction floor(Tree.Node node) {
    return floors.get(node.id()) ? number(node) : least;
  }

  /** The most that a node can be worth, by what is proved. */
  Fraction ceiling(Tree.Node node) {
    return ceilings.get(node.id()) ? number(node) : most;
  }

  @Nullable Bound bound(Tree.Node node) {
    if (floors.get(node.id())) {
      return ceilings.get(node.id()) ? Bound.EXACT : Bound.AT_LEAST;
    }
    return ceilings.get(node.id()) ? Bound.AT_MOST : null;
  }

  Optional<Value> of(Tree.Node node) {
    return Optional.ofNullable(bound(node)).map(bound -> new Value(number(node), bound));
  }
}
