package plyground.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;

/** A branch at its place in one tree. */
final class TreeNode implements Tree.Node {
  final Branch branch;
  final @Nullable TreeNode parent;
  final int index;
  private final @Nullable Position<?, ?> start;
  private final int id;
  private final List<Tree.Node> children;

  /** Worked out when first needed: most nodes of a large tree are never asked for a move. */
  private @Nullable List<String> clashingMoves;

  /** Places a branch and all below it, each node at its id in {@code all}. */
  TreeNode(
      Branch branch,
      @Nullable TreeNode parent,
      int index,
      @Nullable Position<?, ?> start,
      List<TreeNode> all) {
    this.branch = branch;
    this.parent = parent;
    this.index = index;
    this.start = start;
    this.id = all.size();
    all.add(this);
    Interrupts.check();
    Tree.Node[] below = new Tree.Node[branch.children().size()];
    for (int i = 0; i < below.length; i++) {
      below[i] = new TreeNode(branch.children().get(i), this, i, start, all);
    }
    this.children = List.of(below);
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public boolean isLeaf() {
    return children.isEmpty();
  }

  @Override
  public Player player() {
    Player player = branch.player();
    if (player == null) {
      throw new BadInputException("Nobody moves at " + this + ", a leaf. Ask isLeaf() first.");
    }
    return player;
  }

  @Override
  public Fraction utility() {
    Fraction value = branch.value();
    if (value == null || !isLeaf()) {
      throw new BadInputException(
          "Only a leaf has a utility. For the value of " + this + ", solve the tree.");
    }
    return value;
  }

  @Override
  public Optional<Fraction> estimate() {
    return Optional.ofNullable(isLeaf() ? null : branch.value());
  }

  @Override
  public List<Tree.Node> children() {
    return children;
  }

  @Override
  public Optional<Tree.Node> parent() {
    return Optional.ofNullable(parent);
  }

  @Override
  public int depth() {
    return parent == null ? 0 : parent.depth() + 1;
  }

  @Override
  public int size() {
    return branch.size();
  }

  @Override
  public Optional<String> name() {
    return Optional.ofNullable(branch.name());
  }

  @Override
  public Optional<String> label() {
    return Optional.ofNullable(branch.label());
  }

  @Override
  public String move() {
    return parent == null ? "" : parent.moveTo(this);
  }

  private String moveTo(TreeNode child) {
    List<String> names = clashingMoves;
    if (names == null) {
      names = UniqueMoveNames.ifAnyClash(branch.children());
      clashingMoves = names;
    }
    return names.isEmpty()
        ? child.label().orElseGet(() -> String.valueOf(child.index + 1))
        : names.get(child.index);
  }

  @Override
  public Optional<Fraction> probability() {
    return Optional.ofNullable(branch.probability());
  }

  /** Replays the moves from the root: a million positions would not fit in memory. */
  @Override
  public Optional<Position<?, ?>> position() {
    Object move = branch.move();
    if (parent == null || move == null) {
      return Optional.ofNullable(start);
    }
    return parent.position().map(before -> play(before, move));
  }

  @SuppressWarnings("unchecked") // the move came from this position's own moves()
  private static <M> Position<?, ?> play(Position<?, M> position, Object move) {
    return position.play((M) move);
  }

  @Override
  public String toString() {
    String name = branch.name();
    if (name != null || parent == null) {
      return name != null ? name : "the root";
    }
    List<String> moves = new ArrayList<>();
    boolean labelled = false;
    for (TreeNode node = this; node.parent != null; node = node.parent) {
      moves.add(node.move());
      labelled |= node.branch.move() != null || node.move().startsWith("#");
    }
    Collections.reverse(moves);
    return labelled ? String.join(" → ", moves) : "node " + String.join(".", moves);
  }
}
