package plyground.exercise.internal.connect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import plyground.exercise.Choice;
import plyground.exercise.Code;
import plyground.exercise.internal.connect.SearchMistake.Kind;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.connect.ConnectK;

/**
 * The assignment's alpha-beta on arrays, as it runs when written with some slips, or with none.
 *
 * @param seen is told of every board that the search tests or evaluates
 */
public record ConnectModel(
    List<SearchMistake> slips, Habits habits, int maxDepth, int k, Consumer<int[][]> seen) {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /**
   * Ways of writing the search that are all right. To sort the other way and then reverse the list
   * puts equal successors in order from the right.
   *
   * @param stopsPastLimit whether the depth is tested with {@code >=}, and not with {@code ==}
   */
  record Habits(boolean maxReverses, boolean minReverses, boolean stopsPastLimit) {
    static final Habits USUAL = new Habits(false, false, true);

    static List<Habits> thatMatterFor(List<SearchMistake> slips) {
      boolean skipsLimit =
          slips.stream()
              .map(SearchMistake::kind)
              .anyMatch(k -> k == Kind.DEPTH_INCREASED_AFTER || k == Kind.DEPTH_INCREASED_BEFORE);
      List<Habits> all = new ArrayList<>();
      for (int bits = 0; bits < (skipsLimit ? 8 : 4); bits++) {
        all.add(new Habits((bits & 1) != 0, (bits & 2) != 0, (bits & 4) == 0));
      }
      return all;
    }
  }

  public static ConnectModel correct(int maxDepth, int k) {
    return new ConnectModel(List.of(), Habits.USUAL, maxDepth, k, board -> {});
  }

  static Choice fromRoot(Code.ConnectSearch search, int[][] board, int maxDepth, int k) {
    return search.search(board, -INFINITY, INFINITY, 0, maxDepth, k);
  }

  static String key(int[][] board) {
    StringBuilder key = new StringBuilder();
    for (int[] row : board) {
      for (int piece : row) {
        key.append("O.X".charAt(piece + 1));
      }
    }
    return key.toString();
  }

  Choice search(int[][] board, boolean isMax, int depth) {
    return value(board, isMax, -INFINITY, INFINITY, depth);
  }

  public Choice value(int[][] board, boolean isMax, double alpha, double beta, int depth) {
    seen.accept(board);
    if (stops(board, isMax, depth)) {
      return new Choice(ConnectArrays.evaluate(board, k), board);
    }
    int sign = isMax ? 1 : -1;
    Choice best = new Choice(has(Kind.STARTS_AT_ZERO, isMax) ? 0 : -sign * INFINITY, null);
    int searched = 0;
    for (int[][] next : successors(board, isMax)) {
      int below = depth + deepening(isMax, searched++);
      Choice reply = reply(has(Kind.SAME_BOARD, isMax) ? board : next, isMax, alpha, beta, below);
      double v = reply.value();
      if (sign * v > sign * best.value() || (v == best.value() && has(Kind.LAST_BEST, isMax))) {
        best = new Choice(v, has(Kind.REPLY_RETURNED, isMax) ? reply.board() : next);
      }
      if (cuts(isMax, v, alpha, beta)) {
        break;
      }
      if (!has(Kind.WINDOW_KEPT, isMax)) {
        alpha = isMax ? Math.max(alpha, v) : alpha;
        beta = isMax ? beta : Math.min(beta, v);
      }
    }
    return best;
  }

  /**
   * Searches every board that alpha-beta reaches in some order of ties. Each of several equal
   * successors could come first, so all of them get the window that the first would get.
   */
  double valueInEveryOrder(int[][] board, boolean isMax, double alpha, double beta, int depth) {
    seen.accept(board);
    if (stops(board, isMax, depth)) {
      return ConnectArrays.evaluate(board, k);
    }
    double best = isMax ? -INFINITY : INFINITY;
    double merit = Double.NaN;
    for (int[][] next : successors(board, isMax)) {
      if (ConnectArrays.evaluate(next, k) != merit) {
        merit = ConnectArrays.evaluate(next, k);
        alpha = isMax ? Math.max(alpha, best) : alpha;
        beta = isMax ? beta : Math.min(beta, best);
        if (alpha >= beta) {
          break;
        }
      }
      double v = valueInEveryOrder(next, !isMax, alpha, beta, depth + 1);
      best = isMax ? Math.max(best, v) : Math.min(best, v);
    }
    return best;
  }

  private boolean has(Kind kind, boolean isMax) {
    for (SearchMistake slip : slips) {
      if (slip.kind() == kind && slip.affects(isMax)) {
        return true;
      }
    }
    return false;
  }

  private boolean stops(int[][] board, boolean isMax, int depth) {
    int limit = maxDepth + (has(Kind.ONE_TOO_DEEP, isMax) ? 1 : 0);
    return (habits.stopsPastLimit() ? depth >= limit : depth == limit)
        || (!has(Kind.NO_TERMINAL_TEST, isMax) && ConnectArrays.isTerminal(board, k));
  }

  /** How much deeper a successor is taken to lie, after so many others have been searched. */
  private int deepening(boolean isMax, int searched) {
    if (has(Kind.DEPTH_INCREASED_AFTER, isMax)) {
      return searched;
    }
    if (has(Kind.DEPTH_INCREASED_BEFORE, isMax)) {
      return searched + 1;
    }
    return has(Kind.DEPTH_KEPT, isMax) ? 0 : 1;
  }

  private Choice reply(int[][] next, boolean isMax, double alpha, double beta, int below) {
    boolean isMaxNext = has(Kind.CALLS_ITSELF, isMax) == isMax;
    if (has(Kind.WINDOW_NOT_PASSED, isMax)) {
      return search(next, isMaxNext, below);
    }
    boolean isSwapped = has(Kind.SWAPPED_IN_CALL, isMax);
    return value(next, isMaxNext, isSwapped ? beta : alpha, isSwapped ? alpha : beta, below);
  }

  private boolean cuts(boolean isMax, double v, double alpha, double beta) {
    double bound = isMax == has(Kind.SWAPPED_IN_TEST, isMax) ? alpha : beta;
    return v == bound ? !has(Kind.STRICT, isMax) : (v > bound) == isMax;
  }

  private List<int[][]> successors(int[][] board, boolean isMax) {
    int piece = isMax == has(Kind.WRONG_PIECE, isMax) ? ConnectK.O : ConnectK.X;
    List<int[][]> successors = ConnectArrays.successors(board, piece);
    boolean reverses = isMax ? habits.maxReverses() : habits.minReverses();
    if (!has(Kind.UNSORTED, isMax)) {
      successors.forEach(seen);
      boolean isFalling = (isMax != has(Kind.WORST_FIRST, isMax)) != reverses;
      List<Choice> rated = new ArrayList<>();
      successors.forEach(next -> rated.add(new Choice(ConnectArrays.evaluate(next, k), next)));
      if (!has(Kind.EVALUATED_BUT_UNSORTED, isMax)) {
        rated.sort(isFalling ? rising(isMax).reversed() : rising(isMax));
      }
      successors = new ArrayList<>(rated.stream().map(Choice::board).toList());
    }
    if (reverses) {
      Collections.reverse(successors);
    }
    return successors;
  }

  private Comparator<Choice> rising(boolean isMax) {
    return has(Kind.WHOLE_DIFFERENCE, isMax)
        ? (one, other) -> (int) (one.value() - other.value())
        : Comparator.comparingDouble(Choice::value);
  }
}
