package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import plyground.core.BadInputException;
import plyground.problems.internal.BoardObserver;
import plyground.problems.internal.BoardObserver.Event;

/**
 * The building blocks of Connect k on plain arrays, for writing your own search. A board has its
 * top row first, and holds 1 for X, -1 for O and 0 for an empty cell. Either player may move at any
 * time, and no method changes the array that it is given.
 */
public final class ConnectArrays {
  private ConnectArrays() {}

  /** A new board for each column with room, from the left, with the player's piece dropped in. */
  public static List<int[][]> successors(int[][] board, int player) {
    if (player != ConnectK.X && player != ConnectK.O) {
      throw new BadInputException("The player must be 1 for X or -1 for O, not " + player + ".");
    }
    Grid grid = Setup.grid(board, Integer.MAX_VALUE);
    List<int[][]> successors = new ArrayList<>();
    for (int column = 0; column < board[0].length; column++) {
      if (grid.height(column) < board.length) {
        int[][] next = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
        next[board.length - 1 - grid.height(column)][column] = player;
        successors.add(next);
      }
    }
    return successors;
  }

  /** Whether a player has k in a line, or the board is full. */
  public static boolean isTerminal(int[][] board, int k) {
    Grid grid = Setup.grid(board, k);
    BoardObserver.tell(Event.TESTED, board);
    return grid.isOver();
  }

  /** The utility of a finished board, and the course's evaluation of any other. */
  public static double evaluate(int[][] board, int k) {
    Grid grid = Setup.grid(board, k);
    BoardObserver.tell(Event.EVALUATED, board);
    return grid.evaluation();
  }
}
