package plyground.adversarial.internal.search;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import plyground.adversarial.internal.search.Star1Search.Window;
import plyground.adversarial.internal.search.TimeLimit.TimeUp;
import plyground.adversarial.internal.search.Transpositions.Entry;
import plyground.game.Player;
import plyground.game.Position;

/**
 * The strong player of games with chance: expectiminimax with alpha-beta pruning to depth 1, 2, 3
 * and so on, with a transposition table. Its value at a depth is plain expectiminimax's.
 *
 * <p>Each round tries the last round's move first, and gives it up only for a strictly better one.
 * So it takes the nearest win, and in a lost game keeps the move whose loss it saw last.
 *
 * <p>Follows Ballard, "The *-minimax search procedure for trees containing chance nodes",
 * <i>Artificial Intelligence</i> 21 (1983). The deepening and the table follow Russell and Norvig,
 * <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition, section 5.2.4. A round to
 * depth d, with b choices at each move and n outcomes after it, has O((bn)^d) positions, and may
 * search one again with a wider window. Its memory is O((b + n)d), and a table of at most 131,072
 * entries.
 */
public final class DeepeningStarSearch<P extends Position<P, M>, M> extends ChanceSearch<P, M> {
  private final int limit;
  private final Transpositions table;
  private final BooleanSupplier isTimeUp;

  /** The best of the root's moves so far, and its index among them. */
  private Best<M> choice = new Best<>(Double.NaN, null);

  private int chosen = MoveQueue.NONE;

  /** The index of the move that last caused a cut just above the leaves. */
  private int killer = MoveQueue.NONE;

  private boolean hasGuessedABound;

  private DeepeningStarSearch(
      Horizon<?> horizon, ValueRange range, Transpositions table, BooleanSupplier isTimeUp) {
    super(horizon, range);
    this.limit = horizon.depth();
    this.table = table;
    this.isTimeUp = isTimeUp;
  }

  public static <P extends Position<P, M>, M> SearchResult decide(
      Position<P, M> root, Horizon<?> furthest, ValueRange range, BooleanSupplier isTimeUp) {
    Transpositions table = new Transpositions(furthest.depth(), range);
    Best<M> best = new Best<>(Double.NaN, null);
    int favourite = MoveQueue.NONE;
    long nodes = 0;
    long leaves = 0;
    boolean canLearnMore = true;
    for (int depth = 1; depth <= furthest.depth() && canLearnMore; depth++) {
      DeepeningStarSearch<P, M> round =
          new DeepeningStarSearch<>(
              Horizon.at(depth, furthest.evaluation()), range, table, isTimeUp);
      table.entry(root, depth, 0).move = favourite;
      canLearnMore = round.search(Node.root(root));
      if (round.chosen != MoveQueue.NONE) {
        best = round.choice;
        favourite = round.chosen;
      }
      nodes += round.nodes();
      leaves += round.leaves();
    }
    return new SearchResult(Objects.requireNonNull(best.move()), best.value(), nodes, leaves);
  }

  /** Runs one round, and tells whether there is both time and reason for a deeper one. */
  private boolean search(Node<P, M> root) {
    try {
      double v = fromRoot(() -> new Best<>(value(root, range.least(), range.most()), null)).value();
      boolean isCertain = !hasGuessedABound && (v == range.least() || v == range.most());
      return hasGuessed() && !isCertain;
    } catch (TimeUp e) {
      return false;
    }
  }

  /** The node's value if that lies inside the window, and otherwise a bound on the same side. */
  private double value(Node<P, M> node, double alpha, double beta) {
    if (limit > 1 && isTimeUp.getAsBoolean()) {
      throw new TimeUp(); // the first round always finishes, so that there is a move
    }
    visit(node);
    if (isLeaf(node)) {
      double v = leafValue(node);
      hasGuessedABound |= (v == range.least() || v == range.most()) && !node.position().isOver();
      return v;
    }
    Entry known = table.entry(node.position(), limit, node.depth());
    if (known.low >= beta || known.low == known.high) {
      return known.low;
    }
    if (known.high <= alpha) {
      return known.high;
    }
    double a = Math.max(alpha, known.low);
    double b = Math.min(beta, known.high);
    double v =
        player(node) == Player.CHANCE
            ? chanceValue(outcomes(node), a, b)
            : playerValue(node, known, a, b);
    v = Math.max(known.low, Math.min(known.high, v));
    known.low = v > a ? v : known.low;
    known.high = v < b ? v : known.high;
    return v;
  }

  /**
   * Alpha-beta for MAX and MIN at once: with MIN's values and window negated, both maximise. After
   * the first move, a null window asks only whether a move is better, which is far cheaper than
   * asking by how much.
   */
  private double playerValue(Node<P, M> node, Entry known, double alpha, double beta) {
    int sign = player(node) == Player.MAX ? 1 : -1;
    double floor = sign > 0 ? alpha : -beta;
    double ceiling = sign > 0 ? beta : -alpha;
    double best = Double.NEGATIVE_INFINITY;
    MoveQueue<P, M> queue = new MoveQueue<>(this, node, firstToTry(node, known));
    while (queue.hasNext()) {
      Node<P, M> child = queue.next();
      boolean asksFirst = best > Double.NEGATIVE_INFINITY && !isLeaf(child);
      double v = valueFor(sign, child, floor, asksFirst ? Math.nextUp(floor) : ceiling);
      if (asksFirst && v > floor && v < ceiling) {
        v = Math.max(v, valueFor(sign, child, v, ceiling));
      }
      if (v > floor || best == Double.NEGATIVE_INFINITY) {
        known.move = queue.indexOf(child);
        if (node.level() == 0) {
          choice = new Best<>(sign * v, child.move());
          chosen = known.move;
        }
      }
      best = Math.max(best, v);
      if (v >= ceiling) {
        killer = isAtLimit(child.depth()) ? known.move : killer;
        break; // the opponent will not let the game come here
      }
      floor = Math.max(floor, v);
    }
    return sign * best;
  }

  private int firstToTry(Node<P, M> node, Entry known) {
    return known.move == MoveQueue.NONE && isAtLimit(node.depth() + 1) ? killer : known.move;
  }

  private double valueFor(int sign, Node<P, M> child, double floor, double ceiling) {
    return sign > 0 ? value(child, floor, ceiling) : -value(child, -ceiling, -floor);
  }

  /** Star1, with the bounds that {@link #findBounds} finds in place of the range of utilities. */
  private double chanceValue(List<Node<P, M>> outcomes, double alpha, double beta) {
    var known = new ChanceBounds(outcomes, range.least(), range.most());
    findBounds(outcomes, known, alpha, beta);
    for (int i = 0; i < outcomes.size(); i++) {
      if (known.least() >= beta) {
        return known.least();
      }
      if (known.most() <= alpha) {
        return known.most();
      }
      if (!known.isExact(i)) {
        Window window = Star1Search.windowFor(i, known, alpha, beta);
        double v = value(outcomes.get(i), window.a(), window.b());
        known.learn(i, v, window.a(), window.b());
        if (v <= window.a()) {
          return Math.min(alpha, known.most());
        }
        if (v >= window.b()) {
          return Math.max(beta, known.least());
        }
      }
    }
    return known.least();
  }

  /**
   * Searches each outcome as if the later ones were worth just alpha or beta. That proves nothing
   * by itself, but outcomes are often alike, and then the bounds that it finds are enough to cut.
   */
  private void findBounds(
      List<Node<P, M>> outcomes, ChanceBounds known, double alpha, double beta) {
    var assumed = new ChanceBounds(outcomes, beta, alpha); // the lows meet β, and the highs α
    for (int i = 0; i < outcomes.size() && known.least() < beta && known.most() > alpha; i++) {
      Window window = Star1Search.windowFor(i, assumed, alpha, beta);
      double v = value(outcomes.get(i), window.a(), window.b());
      known.learn(i, v, window.a(), window.b());
      assumed.lows[i] = v;
      assumed.highs[i] = v;
    }
  }
}
