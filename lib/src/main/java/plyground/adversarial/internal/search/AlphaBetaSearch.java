package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.List;
import plyground.game.Position;

/**
 * Depth-limited alpha-beta on positions. Alpha is what MAX can already get on the way to a
 * position, and beta is what MIN can already get. It cuts at equality and keeps the first best
 * move.
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * sections 5.2.3, 5.2.4 and 5.3. With b moves a position and depth d, it takes O(b^d) time in the
 * worst order of moves and O(b^(d/2)) in the best, and O(bd) memory.
 */
public class AlphaBetaSearch<P extends Position<P, M>, M> extends PositionSearch<P, M> {
  private final boolean isOrdered;

  AlphaBetaSearch(Horizon<?> horizon, boolean isOrdered) {
    super(horizon);
    this.isOrdered = isOrdered;
  }

  public static SearchResult decide(Position<?, ?> root, Horizon<?> horizon, boolean isOrdered) {
    return search(root, horizon, isOrdered);
  }

  private static <P extends Position<P, M>, M> SearchResult search(
      Position<P, M> root, Horizon<?> horizon, boolean isOrdered) {
    AlphaBetaSearch<P, M> search = new AlphaBetaSearch<>(horizon, isOrdered);
    return search.result(search.best(root));
  }

  final Best<M> best(Position<P, M> root) {
    return fromRoot(() -> value(root, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0));
  }

  private Best<M> value(Position<P, M> position, double alpha, double beta, int depth) {
    visit(depth); // counts the node; throws on the stop button, or if the game never ends
    if (position.isOver()) {
      return utility(position);
    }
    if (isAtLimit(depth)) {
      return evaluation(position);
    }
    return isMaxToMove(position)
        ? maxValue(position, alpha, beta, depth)
        : minValue(position, alpha, beta, depth);
  }

  private Best<M> maxValue(Position<P, M> position, double alpha, double beta, int depth) {
    Best<M> best = new Best<>(Double.NEGATIVE_INFINITY, null);
    for (M move : moves(position, depth)) {
      double v = value(play(position, move, depth), alpha, beta, depth + 1).value();
      if (v > best.value()) {
        best = new Best<>(v, move);
      }
      if (v >= beta) {
        return best; // MIN will not let the game come here
      }
      alpha = Math.max(alpha, v);
    }
    return best;
  }

  private Best<M> minValue(Position<P, M> position, double alpha, double beta, int depth) {
    Best<M> best = new Best<>(Double.POSITIVE_INFINITY, null);
    for (M move : moves(position, depth)) {
      double v = value(play(position, move, depth), alpha, beta, depth + 1).value();
      if (v < best.value()) {
        best = new Best<>(v, move);
      }
      if (v <= alpha) {
        return best; // MAX will not let the game come here
      }
      beta = Math.min(beta, v);
    }
    return best;
  }

  /** When ordered, the moves that evaluate best for the mover come first. Ties keep their order. */
  @Override
  List<M> moves(Position<P, M> position, int depth) {
    List<M> moves = super.moves(position, depth);
    if (!isOrdered) {
      return moves;
    }
    int sign = isMaxToMove(position) ? 1 : -1;
    List<M> sorted = new ArrayList<>(moves.size());
    double[] merits = new double[moves.size()];
    for (M move : moves) {
      double merit = sign * glance(play(position, move, depth));
      int place = sorted.size();
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
      }
      merits[place] = merit;
      sorted.add(place, move);
    }
    return sorted;
  }
}
