package plyground.adversarial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import plyground.adversarial.MonteCarlo.Playout;
import plyground.adversarial.internal.search.Playouts;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree;

/** Playouts of a typed tree, each of which is written down. */
final class TreePlayouts implements Playouts {
  private final Tree tree;
  private final BiFunction<Tree.Node, RandomGenerator, ?> policy;
  private final RandomGenerator random;
  private final List<Playout> playouts = new ArrayList<>();
  private Tree.Node node;
  private Tree.Node lastInSearchTree;

  TreePlayouts(
      Tree tree, BiFunction<Tree.Node, RandomGenerator, Tree.Node> policy, RandomGenerator random) {
    this.tree = tree;
    this.policy = policy;
    this.random = random;
    this.node = tree.root();
    this.lastInSearchTree = node;
  }

  List<Playout> playouts() {
    return List.copyOf(playouts);
  }

  @Override
  public void restart() {
    node = tree.root();
  }

  @Override
  public boolean isOver() {
    return node.isLeaf();
  }

  @Override
  public Player toMove() {
    return node.player();
  }

  @Override
  public int moveCount() {
    return node.children().size();
  }

  @Override
  public int roll() {
    double point = random.nextDouble();
    for (int i = 0; i < moveCount() - 1; i++) {
      point -= node.children().get(i).probability().orElseThrow().doubleValue();
      if (point < 0) {
        return i;
      }
    }
    return moveCount() - 1;
  }

  @Override
  public void play(int move) {
    node = node.children().get(move);
    lastInSearchTree = node;
  }

  @Override
  public void playByPolicy() {
    Object chosen =
        toMove() == Player.CHANCE ? node.children().get(roll()) : policy.apply(node, random);
    if (!(chosen instanceof Tree.Node next) || next.parent().filter(node::equals).isEmpty()) {
      throw new BadInputException(
          Text.format(
              "At %s, the playout policy returned %s. It must return one of node.children().",
              node, chosen));
    }
    node = next;
  }

  @Override
  public double finish() {
    playouts.add(new Playout(playouts.size() + 1, lastInSearchTree, node, node.utility()));
    return node.utility().doubleValue();
  }
}
