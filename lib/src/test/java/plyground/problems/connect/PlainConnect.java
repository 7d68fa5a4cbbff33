package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import plyground.game.Player;
import plyground.game.Position;

/**
 * Connect k straight from its definition: every move copies the board, and every query scans it.
 */
final class PlainConnect implements Position<PlainConnect, Integer> {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  final int[][] cells;
  private final int k;
  private final int mover;

  PlainConnect(int[][] cells, int k, int mover) {
    this.cells = cells;
    this.k = k;
    this.mover = mover;
  }

  @Override
  public Player toMove() {
    return mover == 1 ? Player.MAX : Player.MIN;
  }

  @Override
  public boolean isOver() {
    return utility() != 0 || moves().isEmpty();
  }

  @Override
  public List<Integer> moves() {
    return IntStream.rangeClosed(1, cells[0].length)
        .filter(column -> cells[0][column - 1] == 0)
        .boxed()
        .toList();
  }

  @Override
  public PlainConnect play(Integer column) {
    int[][] next = Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
    int row = cells.length - 1;
    while (next[row][column - 1] != 0) {
      row--;
    }
    next[row][column - 1] = mover;
    return new PlainConnect(next, k, -mover);
  }

  @Override
  public double utility() {
    for (int[] line : lines()) {
      int streak = 0;
      for (int i = 0; i < line.length; i++) {
        streak = i > 0 && line[i] == line[i - 1] ? streak + 1 : 1;
        if (line[i] != 0 && streak >= k) {
          return line[i];
        }
      }
    }
    return 0;
  }

  @Override
  public double estimate() {
    if (isOver()) {
      return utility();
    }
    int sum = 0;
    int longest = 0;
    int runs = 0;
    for (int[] line : lines()) {
      for (int player : new int[] {1, -1}) {
        int length = 0;
        int pieces = 0;
        for (int i = 0; i <= line.length; i++) {
          if (i < line.length && line[i] != -player) {
            length++;
            pieces += Math.abs(line[i]);
            continue;
          }
          if (length >= k) {
            sum += player * length * pieces;
            longest = Math.max(longest, length);
            runs++;
          }
          length = 0;
          pieces = 0;
        }
      }
    }
    return sum == 0 ? 0 : (double) sum / (k * longest * runs);
  }

  private List<int[]> lines() {
    List<int[]> lines = new ArrayList<>();
    int[] line = new int[cells.length + cells[0].length];
    for (int[] step : DIRECTIONS) {
      for (int row = 0; row < cells.length; row++) {
        for (int column = 0; column < cells[0].length; column++) {
          if (!contains(row - step[0], column - step[1])) {
            int n = 0;
            for (; contains(row + n * step[0], column + n * step[1]); n++) {
              line[n] = cells[row + n * step[0]][column + n * step[1]];
            }
            lines.add(Arrays.copyOf(line, n));
          }
        }
      }
    }
    return lines;
  }

  private boolean contains(int row, int column) {
    return row >= 0 && row < cells.length && column >= 0 && column < cells[0].length;
  }
}
