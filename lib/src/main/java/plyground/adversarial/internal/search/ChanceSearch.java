package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** The bookkeeping of one search in a game with chance, kept out of the algorithms' way. */
abstract class ChanceSearch<P extends Position<P, M>, M> extends PositionSearch<P, M> {
  /**
   * A position as the search meets it.
   *
   * @param move the move or outcome that led here
   * @param weight how likely that was beside its siblings, if it was an outcome
   * @param depth the players' moves since the root
   * @param level the moves and outcomes since the root
   */
  record Node<P extends Position<P, M>, M>(
      Position<P, M> position, @Nullable M move, long weight, int depth, int level) {
    static <P extends Position<P, M>, M> Node<P, M> root(Position<P, M> position) {
      return new Node<>(position, null, 1, 0, 0);
    }
  }

  final ValueRange range;

  ChanceSearch(Horizon<?> horizon, ValueRange range) {
    super(horizon);
    this.range = range;
  }

  /** Counts a node, and stops a search that was interrupted or cannot end. */
  void visit(Node<P, M> node) {
    if (node.level > LONGEST_LINE) {
      throw new BadInputException(
          Text.format(
              "A line of play is longer than the limit of %,d moves and outcomes. Does this game always end? If not, give the agent a depth, as in Agent.expectiminimax(4). Chance uses up no depth, so it must not roll again for ever.",
              LONGEST_LINE));
    }
    visit(node.level);
  }

  final boolean isLeaf(Node<P, M> node) {
    return node.position.isOver() || isAtLimit(node.depth);
  }

  /** A leaf's utility if the game is over, and otherwise its evaluation. */
  final double leafValue(Node<P, M> leaf) {
    Position<P, M> position = leaf.position;
    return range.check(
        (position.isOver() ? utility(position) : evaluation(position)).value(), position);
  }

  final Player player(Node<P, M> node) {
    return CheckedGame.toMove(node.position);
  }

  final Node<P, M> child(Node<P, M> node, M move) {
    return new Node<>(
        play(node.position, move, node.level), move, 1, node.depth + 1, node.level + 1);
  }

  /** The nodes after a player's moves, in the game's own order. */
  final List<Node<P, M>> children(Node<P, M> node) {
    List<Node<P, M>> children = new ArrayList<>();
    for (M move : CheckedGame.moves(node.position)) {
      children.add(child(node, move));
    }
    return children;
  }

  /** The same, with those that evaluate best for the mover first. Ties keep their order. */
  final List<Node<P, M>> bestFirst(Node<P, M> node) {
    List<Node<P, M>> children = children(node);
    sortBestFirst(node, children);
    return children;
  }

  final void sortBestFirst(Node<P, M> node, List<Node<P, M>> children) {
    int sign = player(node) == Player.MAX ? 1 : -1;
    double[] merits = new double[children.size()];
    for (int i = 0; i < merits.length; i++) {
      Node<P, M> child = children.get(i);
      double merit = sign * range.check(glance(child.position), child.position);
      int place = i;
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
        children.set(place, children.get(place - 1));
      }
      merits[place] = merit;
      children.set(place, child);
    }
  }

  /** The nodes after those of chance's outcomes that can happen. They use up no depth. */
  final List<Node<P, M>> outcomes(Node<P, M> node) {
    List<M> moves = CheckedGame.moves(node.position);
    long[] weights = CheckedGame.weights(node.position, moves);
    List<Node<P, M>> outcomes = new ArrayList<>(weights.length);
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        P next = play(node.position, moves.get(i), node.level);
        outcomes.add(new Node<>(next, moves.get(i), weights[i], node.depth, node.level + 1));
      }
    }
    return outcomes;
  }
}
