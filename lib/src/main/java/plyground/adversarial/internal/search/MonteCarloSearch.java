package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
      game.restart();
    }
    return search.mostVisited();
  }

  /** One playout, in its four phases. */
  private void playout() {
    Node node = root;
    do { // 1. selection: go down the tree
      int move = game.toMove() == Player.CHANCE ? game.roll() : largestUcb1(node);
      game.play(move);
      node = childOrNewChild(node, move); // 2. expansion: a new child ends the way down
    } while (node.visits > 0 && !game.isOver());

    while (!game.isOver()) { // 3. simulation: play on to the end, and keep no nodes
      game.playByPolicy();
    }
    double utility = result();

    for (; node != null; node = node.parent) { // 4. back-propagation: go up again
      node.visits++;
      node.total += utility;
    }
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

  private static Node childOrNewChild(Node node, int move) {
    for (Node child : node.children) {
      if (child.move == move) {
        return child;
      }
    }
    Node child = new Node(node, move);
    node.children.add(child);
    return child;
  }

  private double result() {
    double utility = game.finish();
    ucb1 = ucb1.knowing(utility);
    return utility;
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
