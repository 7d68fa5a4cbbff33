package plyground.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import plyground.local.Problem;
import plyground.problems.sudoku.Sudoku;

/**
 * A 9 × 9 sudoku done plainly: each successor is copied, and its errors are counted afresh. It
 * takes its initial states from the library and lists its swaps in the same order, so one seed
 * gives the same run.
 */
final class PlainSudoku implements Problem<int[][], PlainSudoku.Exchange> {
  private static final int BOX = 3;
  private static final int SIZE = BOX * BOX;

  /** Two cells, numbered in reading order. */
  record Exchange(int first, int second) {}

  private final Sudoku puzzle;
  private final List<Integer> free = new ArrayList<>();

  /** Whether a clue in a cell's row, column or box holds a digit. */
  private final boolean[][] isBarred = new boolean[SIZE * SIZE][SIZE + 1];

  PlainSudoku(Sudoku puzzle) {
    this.puzzle = puzzle;
    int[][] clues = puzzle.grid();
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
      int row = cell / SIZE;
      int column = cell % SIZE;
      if (clues[row][column] == 0) {
        free.add(cell);
      }
      for (int i = 0; i < SIZE; i++) {
        isBarred[cell][clues[row][i]] = true;
        isBarred[cell][clues[i][column]] = true;
        isBarred[cell][clues[row / BOX * BOX + i / BOX][column / BOX * BOX + i % BOX]] = true;
      }
    }
  }

  @Override
  public int[][] initial(RandomGenerator random) {
    return puzzle.initial(random).grid();
  }

  @Override
  public double cost(int[][] grid) {
    int errors = 0;
    for (int unit = 0; unit < SIZE; unit++) {
      int inRow = 0;
      int inColumn = 0;
      int inBox = 0;
      for (int i = 0; i < SIZE; i++) {
        inRow |= 1 << grid[unit][i];
        inColumn |= 1 << grid[i][unit];
        inBox |= 1 << grid[unit / BOX * BOX + i / BOX][unit % BOX * BOX + i % BOX];
      }
      errors +=
          3 * SIZE - Integer.bitCount(inRow) - Integer.bitCount(inColumn) - Integer.bitCount(inBox);
    }
    return errors;
  }

  @Override
  public List<Exchange> moves(int[][] grid) {
    List<Exchange> moves = new ArrayList<>();
    for (int i = 0; i < free.size(); i++) {
      for (int j = i + 1; j < free.size(); j++) {
        int a = free.get(i);
        int b = free.get(j);
        int x = grid[a / SIZE][a % SIZE];
        int y = grid[b / SIZE][b % SIZE];
        if (x != y && !isBarred[a][y] && !isBarred[b][x]) {
          moves.add(new Exchange(a, b));
        }
      }
    }
    return moves;
  }

  @Override
  public int[][] apply(int[][] grid, Exchange move) {
    int[][] next = new int[SIZE][];
    Arrays.setAll(next, row -> grid[row].clone());
    int a = move.first();
    int b = move.second();
    next[a / SIZE][a % SIZE] = grid[b / SIZE][b % SIZE];
    next[b / SIZE][b % SIZE] = grid[a / SIZE][a % SIZE];
    return next;
  }
}
