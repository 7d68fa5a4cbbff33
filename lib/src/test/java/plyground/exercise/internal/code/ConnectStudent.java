package plyground.exercise.internal.code;

import static plyground.problems.connect.ConnectArrays.evaluate;
import static plyground.problems.connect.ConnectArrays.isTerminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import plyground.exercise.Choice;
import plyground.exercise.CodeCheck;
import plyground.view.View;

/** A student's Connect k agent, with the habits and mistakes that its description names. */
record ConnectStudent(Set<String> traits) {
  ConnectStudent(String traits) {
    this(Set.of(traits.split("\\+", -1)));
  }

  boolean has(String trait) {
    return traits.contains(trait);
  }

  View check(String exercise) {
    return check(CodeTest.ALONE, exercise);
  }

  View check(CodeCheck check, String exercise) {
    return switch (exercise) {
      case "successors" -> check.connectSuccessors(this::successors);
      case "play" -> check.selfPlay(this::play);
      default -> check.alphaBeta(this::max, this::min);
    };
  }

  List<int[][]> successors(int[][] board, int player) {
    List<int[][]> successors = new ArrayList<>();
    for (int column = 0; column < board[0].length - (has("no last column") ? 1 : 0); column++) {
      for (int row = board.length - 1; row >= (has("no top row") ? 1 : 0); row--) {
        int landing = has("upside down") ? board.length - 1 - row : has("stays on top") ? 0 : row;
        if (board[landing][column] == 0) {
          successors.add(
              has("from the right") ? 0 : successors.size(), drop(board, landing, column, player));
          if (!has("every cell")) {
            break;
          }
        }
      }
    }
    return successors;
  }

  private int[][] drop(int[][] board, int row, int column, int player) {
    int[][] next = has("shallow copy") ? board.clone() : ArrayPictures.copy(board);
    next[row][column] = has("always X") ? 1 : player;
    return next;
  }

  private List<int[][]> sorted(int[][] board, int player, int k) {
    List<int[][]> successors = successors(board, player);
    int sign = has("same sort") ? -1 : has("reversed list") ? 1 : -player;
    if (has("shuffled ties")) {
      Collections.shuffle(successors, new Random(Arrays.deepHashCode(board)));
    }
    if (has("casts")) {
      successors.sort((a, b) -> (int) (sign * (evaluate(a, k) - evaluate(b, k))));
    } else if (has("rated but unsorted")) {
      successors.forEach(next -> evaluate(next, k));
    } else if (!has("unsorted")) {
      successors.sort(Comparator.comparingDouble(next -> sign * evaluate(next, k)));
    }
    if (has("reversed list") && player == 1) {
      Collections.reverse(successors);
    }
    return successors;
  }

  private boolean stops(int[][] board, int depth, int limit, int k) {
    if (has("depth first") && depth == limit) {
      return true;
    }
    return (!has("no terminal") && isTerminal(board, k))
        || (has("too deep") ? depth > limit : has("at least") ? depth >= limit : depth == limit);
  }

  private boolean reaches(double v, double bound) {
    return !has("minimax") && (has("strict") ? v > bound : v >= bound);
  }

  /** The depth of the next call, where {@code depth[0]} is the caller's own variable. */
  private int below(int[] depth) {
    if (has("depth after")) {
      return depth[0]++;
    }
    return has("depth before") ? ++depth[0] : has("same depth") ? depth[0] : depth[0] + 1;
  }

  Choice max(int[][] board, double alpha, double beta, int depth, int limit, int k) {
    if (stops(board, depth, limit, k)) {
      return new Choice(evaluate(board, k) / (has("halves values") ? 2 : 1), board);
    }
    int[] own = {depth};
    Choice best = new Choice(has("tiny start") ? Double.MIN_VALUE : -1e9, null);
    for (int[][] next : sorted(board, 1, k)) {
      Choice reply = min(has("same board") ? board : next, alpha, beta, below(own), limit, k);
      if (has("last best") ? reply.value() >= best.value() : reply.value() > best.value()) {
        best = has("reply") ? reply : new Choice(reply.value(), next);
      }
      if (reaches(best.value(), has("tests alpha") ? alpha : beta)) {
        break;
      }
      alpha = has("no alpha") ? alpha : Math.max(alpha, best.value());
    }
    return best;
  }

  Choice min(int[][] board, double alpha, double beta, int depth, int limit, int k) {
    if (stops(board, depth, limit, k)) {
      return new Choice(evaluate(board, k), board);
    }
    int[] own = {depth};
    Choice best = new Choice(1e9, null);
    for (int[][] next : sorted(board, -1, k)) {
      Choice reply =
          has("swapped")
              ? max(next, beta, alpha, below(own), limit, k)
              : max(next, alpha, beta, below(own), limit, k);
      if (reply.value() < best.value()) {
        best = has("reply") ? reply : new Choice(reply.value(), next);
      }
      if (reaches(-best.value(), -alpha)) {
        break;
      }
      beta = has("no beta") ? beta : Math.min(beta, best.value());
    }
    return best;
  }

  int[][] play(int rows, int columns, int k, int depthX, int depthO) {
    int[][] board = new int[rows][columns];
    for (boolean isX = !has("O first"); !isTerminal(board, k); isX = !isX) {
      int limit = isX != has("depths swapped") || has("one depth") ? depthX : depthO;
      Choice choice = isX ? max(board, -9, 9, 0, limit, k) : min(board, -9, 9, 0, limit, k);
      int[][] next = Objects.requireNonNull(choice.board());
      if (has("stops early") && isTerminal(next, k)) {
        break;
      }
      board = next;
    }
    return board;
  }
}
