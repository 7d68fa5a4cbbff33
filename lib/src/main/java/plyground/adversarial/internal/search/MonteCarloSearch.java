package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.game.Player;

/**
 * Monte Carlo tree search with the UCB1 rule, known as UCT. It plays the game to its end many
 * times, and grows a tree of statistics by one node each time. At chance it draws an outcome.
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 5.4, and Kocsis and Szepesvári, "Bandit based Monte-Carlo planning" (2006). With b moves
 * a position and m moves a game, n playouts take O(nmb) time and O(n) memory. A node keeps no
 * position: each playout plays its moves again from the start.
 */
public final class MonteCarloSearch {
  private static final int MOST_PLAYOUTS = 1_000_000;

  /** The move that the search recommends, and the average of its playouts for MAX. */
  public record Choice(int move, double average) {}

  /** The playouts that went through one node: how many, and the sum of their utilities for MAX. */
  private static final class Node {
    final @Nullable Node parent;
    final int move;
    final List<Node> children = new ArrayList<>(0);
    int visits;
    double total;

    Node(@Nullable Node parent, int move) {
      this.parent = parent;
      this.move = move;
    }
  }

  private final Node root = new Node(null, -1);
  private final Playouts game;
  private Ucb1 ucb1;

  private MonteCarloSearch(Playouts game, Ucb1 ucb1) {
    this.game = game;
    this.ucb1 = ucb1;
  }

  public static int requirePlayouts(int playouts) {
    return Require.between("The number of playouts", playouts, 1, MOST_PLAYOUTS);
  }

  /** Plays so many playouts of a game that is not over yet. */
  public static Choice run(Playouts game, int playouts, Ucb1 rule) {
    MonteCarloSearch search = new MonteCarloSearch(game, rule);
    for (int i = 0; i < playouts; i++) {
      Interrupts.check();
      search.playout();
    }
    return search.mostVisited();
  }

  /** One playout, in its four phases. */
  private void playout() {
    Node node = select();
    expand(node);
    double utility = simulate();
    backPropagate(node, utility);
    game.restart(); // back to the root, for the next playout
  }

  /** Goes down from the root, until it takes a move that was never tried or the game is over. */
  private Node select() {
    Node node = root;
    do {
      // A move that was never tried has the largest UCB1 of all.
      int move = game.toMove() == Player.CHANCE ? game.roll() : largestUcb1(node);
      game.play(move);
      node = childOrNewNode(node, move);
    } while (node.visits > 0 && !game.isOver());
    return node;
  }

  /** Adds the selected node to the search tree, if it is new. */
  private void expand(Node node) {
    if (node.visits == 0) {
      Objects.requireNonNull(node.parent).children.add(node);
    }
  }

  /** Plays on to the end and keeps no nodes. The result is what the game was worth to MAX. */
  private double simulate() {
    while (!game.isOver()) { // a game that never ends counts as over after 10,000 moves
      game.playByPolicy(); // by default, a random move
    }
    return game.finish();
  }

  /** Counts the playout in every node from the selected one up to the root. */
  private void backPropagate(Node selected, double utility) {
    for (Node node = selected; node != null; node = node.parent) {
      node.visits++;
      node.total += utility;
    }
    ucb1 = ucb1.knowing(utility); // UCB1 scales averages by the range of the utilities so far
  }

  /** The move whose UCB1 sum is largest. Of tied moves, it is the first. */
  private int largestUcb1(Node node) {
    if (node.children.size() < game.moveCount()) {
      return node.children.size(); // the first move that was never tried, whose sum is infinite
    }
    double logOfVisits = StrictMath.log(node.visits);
    int best = 0;
    double largest = Double.NEGATIVE_INFINITY;
    for (Node child : node.children) {
      double sum = ucb1.sum(child.total, child.visits, logOfVisits, game.toMove());
      if (sum > largest + Ucb1.TIE) {
        best = child.move;
        largest = sum;
      }
    }
    return best;
  }

  /** The child after a move. If the move was never tried, it is a node outside the tree. */
  private static Node childOrNewNode(Node node, int move) {
    for (Node child : node.children) {
      if (child.move == move) {
        return child;
      }
    }
    return new Node(node, move);
  }

  /** An average of few playouts may be luck, so visits decide. Averages only break their ties. */
  private Choice mostVisited() {
    int sign = game.toMove() == Player.MIN ? -1 : 1;
    Node best =
        Collections.max(
            root.children,
            Comparator.<Node>comparingInt(child -> child.visits)
                .thenComparingDouble(child -> sign * child.total));
    return new Choice(best.move, best.total / best.visits);
  }
}
