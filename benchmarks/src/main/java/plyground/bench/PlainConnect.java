package plyground.bench;

import java.util.ArrayList;
import java.util.List;
import plyground.game.Player;
import plyground.game.Position;

/** Connect Four done plainly: a move copies the board, and every question rescans it. */
final class PlainConnect implements Position<PlainConnect, Integer> {
  private static final int ROWS = 6;
  private static final int COLUMNS = 7;
  private static final int K = 4;

  /** The cells of each row, column and diagonal that has room for a win. */
  private static final int[][] LINES = lines();

  /** 1 for X and -1 for O, row by row from the bottom. */
  private final int[] cells;

  private final int pieces;
  private final int winner;

  PlainConnect() {
    this(new int[ROWS * COLUMNS], 0);
  }

  private PlainConnect(int[] cells, int pieces) {
    this.cells = cells;
    this.pieces = pieces;
    winner = winner(cells);
  }

  private static int[][] lines() {
    List<int[]> lines = new ArrayList<>();
    for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
        int row = cell / COLUMNS;
        int column = cell % COLUMNS;
        if (!isOnBoard(row - step[0], column - step[1])) {
          List<Integer> line = new ArrayList<>();
          for (; isOnBoard(row, column); row += step[0], column += step[1]) {
            line.add(row * COLUMNS + column);
          }
          lines.add(line.stream().mapToInt(Integer::intValue).toArray());
        }
      }
    }
    return lines.stream().filter(line -> line.length >= K).toArray(int[][]::new);
  }

  private static boolean isOnBoard(int row, int column) {
    return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
  }

  private static int winner(int[] cells) {
    for (int[] line : LINES) {
      int run = 0;
      int last = 0;
      for (int cell : line) {
        run = cells[cell] == last ? run + 1 : 1;
        last = cells[cell];
        if (run == K && last != 0) {
          return last;
        }
      }
    }
    return 0;
  }

  @Override
  public Player toMove() {
    return pieces % 2 == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public boolean isOver() {
    return winner != 0 || pieces == cells.length;
  }

  @Override
  public List<Integer> moves() {
    List<Integer> moves = new ArrayList<>();
    for (int column = 0; column < COLUMNS; column++) {
      if (cells[(ROWS - 1) * COLUMNS + column] == 0) {
        moves.add(column + 1);
      }
    }
    return moves;
  }

  @Override
  public PlainConnect play(Integer column) {
    int[] next = cells.clone();
    int cell = column - 1;
    while (next[cell] != 0) {
      cell += COLUMNS;
    }
    next[cell] = toMove() == Player.MAX ? 1 : -1;
    return new PlainConnect(next, pieces + 1);
  }

  @Override
  public double utility() {
    return winner;
  }

  @Override
  public double estimate() {
    int sum = 0;
    int runs = 0;
    int longest = 0;
    for (int player = -1; player <= 1; player += 2) {
      for (int[] line : LINES) {
        int length = 0;
        int own = 0;
        for (int i = 0; i <= line.length; i++) {
          if (i < line.length && cells[line[i]] != -player) {
            length++;
            own += cells[line[i]] == player ? 1 : 0;
            continue;
          }
          if (length >= K) {
            sum += player * length * own;
            runs++;
            longest = Math.max(longest, length);
          }
          length = 0;
          own = 0;
        }
      }
    }
    return sum == 0 ? 0 : (double) sum / (K * longest * runs);
  }
}
