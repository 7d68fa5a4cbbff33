package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.internal.search.TimeLimit.TimeUp;
import plyground.game.Position;
import plyground.game.internal.WinLoseOrDraw;

/**
 * Iterative deepening: alpha-beta to depth 1, 2, 3 and so on. Each round tries the last round's
 * move first, and so gives it up only for a strictly better one. That is why it prefers faster
 * wins: the first win that it sees is the nearest, and later wins are no better. In a lost game, it
 * keeps the move whose loss it saw last.
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 5.2.4. The last round takes most of the time: O(b^d) at worst for b moves a position and
 * depth d. It takes O(bd) memory.
 */
public final class DeepeningSearch<P extends Position<P, M>, M> extends AlphaBetaSearch<P, M> {
  private final @Nullable M favourite;
  private final BooleanSupplier isTimeUp;

  private DeepeningSearch(Horizon<?> horizon, @Nullable M favourite, BooleanSupplier isTimeUp) {
    super(horizon, true);
    this.favourite = favourite;
    this.isTimeUp = isTimeUp;
  }

  public static SearchResult decide(
      Position<?, ?> root, Horizon<?> furthest, BooleanSupplier isTimeUp) {
    return deepen(root, furthest, isTimeUp);
  }

  private static <P extends Position<P, M>, M> SearchResult deepen(
      Position<P, M> root, Horizon<?> furthest, BooleanSupplier isTimeUp) {
    Best<M> best = new Best<>(Double.NaN, null);
    long nodes = 0;
    long leaves = 0;
    boolean canLearnMore = true;
    for (int depth = 1; depth <= furthest.depth() && canLearnMore; depth++) {
      DeepeningSearch<P, M> round =
          new DeepeningSearch<>(Horizon.at(depth, furthest.evaluation()), best.move(), isTimeUp);
      try {
        best = round.best(root);
        canLearnMore = round.hasGuessed() && !round.isForcedWin(root, best.value());
      } catch (TimeUp e) {
        canLearnMore = false;
      }
      nodes += round.nodes();
      leaves += round.leaves();
    }
    return new SearchResult(Objects.requireNonNull(best.move()), best.value(), nodes, leaves);
  }

  /** In a game with scores, a deeper round may still find a larger win than a forced one. */
  private boolean isForcedWin(Position<P, M> root, double value) {
    return root instanceof WinLoseOrDraw && isBeyondGuesses(value);
  }

  /** The first round always finishes, so that there is a move to return. */
  @Override
  void visit(int depth) {
    if (favourite != null && isTimeUp.getAsBoolean()) {
      throw new TimeUp();
    }
    super.visit(depth);
  }

  @Override
  List<M> moves(Position<P, M> position, int depth) {
    List<M> moves = super.moves(position, depth);
    if (depth > 0 || favourite == null) {
      return moves;
    }
    M first = LegalMoves.find("the search", favourite, moves, position);
    List<M> reordered = new ArrayList<>(moves);
    reordered.remove(first);
    reordered.add(0, first);
    return reordered;
  }
}
