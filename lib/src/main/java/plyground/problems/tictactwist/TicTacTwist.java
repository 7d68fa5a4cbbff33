package plyground.problems.tictactwist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.Marked;

/**
 * Tic-tac-toe in which every cell is worth points. The score is X's points minus O's, with 3 more
 * for the player who has a line. X is MAX.
 */
public final class TicTacTwist implements Position<TicTacTwist, TicTacTwist.Move>, Marked {
  /** A cell, in reading order. Columns are A to C, and rows count from the bottom. */
  public enum Move {
    A3,
    B3,
    C3,
    A2,
    B2,
    C2,
    A1,
    B1,
    C1
  }

  private static final int LINE_BONUS = 3;
  private static final List<List<Move>> MOVES_IN =
      IntStream.rangeClosed(0, Cells.ALL).mapToObj(TicTacTwist::movesIn).toList();

  private final int[] points; // shared between positions, and never changed
  private final int xs;
  private final int os;
  private final boolean xToMove;
  private final int balance; // points under X minus points under O

  private TicTacTwist(int[] points, int xs, int os, boolean xToMove, int balance) {
    this.points = points;
    this.xs = xs;
    this.os = os;
    this.xToMove = xToMove;
    this.balance = balance;
  }

  /**
   * A position such as {@code of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O')}. Rows run from
   * the top, and either player may have gone first.
   */
  public static TicTacTwist of(String points, String board, char toMove) {
    int[] values = TwistText.points(points);
    String marks = TwistText.marks(board);
    int xs = 0;
    int os = 0;
    int balance = 0;
    for (int cell = 0; cell < values.length; cell++) {
      if (marks.charAt(cell) == 'X') {
        xs |= 1 << cell;
        balance += values[cell];
      } else if (marks.charAt(cell) == 'O') {
        os |= 1 << cell;
        balance -= values[cell];
      }
    }
    char mover = Character.toUpperCase(toMove);
    if (mover != 'X' && mover != 'O') {
      throw new BadInputException("The player to move is 'X' or 'O', not '" + toMove + "'.");
    }
    Cells.requireReachable(xs, os, mover);
    return new TicTacTwist(values, xs, os, mover == 'X', balance);
  }

  /** The empty board with these points, and X to move. */
  public static TicTacTwist empty(String points) {
    return of(points, "... / ... / ...", 'X');
  }

  /** Plain tic-tac-toe: no cell is worth anything, so a game scores 3, 0 or −3. */
  public static TicTacTwist plain() {
    return empty("0 0 0 / 0 0 0 / 0 0 0");
  }

  private static List<Move> movesIn(int cells) {
    return Arrays.stream(Move.values()).filter(move -> (cells & bit(move)) != 0).toList();
  }

  private static int bit(Move cell) {
    return 1 << index(cell);
  }

  @SuppressWarnings("EnumOrdinal") // the constants are declared in the board's order
  private static int index(Move cell) {
    return cell.ordinal();
  }

  @Override
  public Player toMove() {
    return xToMove ? Player.MAX : Player.MIN;
  }

  @Override
  public boolean isOver() {
    return Cells.line(xToMove ? os : xs) != 0 || (xs | os) == Cells.ALL;
  }

  @Override
  public List<Move> moves() {
    return MOVES_IN.get(isOver() ? 0 : Cells.ALL & ~(xs | os));
  }

  @Override
  public TicTacTwist play(Move move) {
    int cell = bit(move);
    if (((xs | os) & cell) != 0 || isOver()) {
      throw new BadInputException(
          isOver()
              ? "This game is over, so " + move + " cannot be played."
              : move + " is taken. The free cells are " + Text.and(moves()) + ".");
    }
    return xToMove
        ? new TicTacTwist(points, xs | cell, os, false, balance + points(move))
        : new TicTacTwist(points, xs, os | cell, true, balance - points(move));
  }

  /** The position after a move given by its name, such as "B2". */
  public TicTacTwist play(String move) {
    String name = Text.plain(move).strip().toUpperCase(Locale.ROOT);
    if (!name.matches("[A-C][1-3]")) {
      throw new BadInputException(
          Text.quote(move) + " is not a cell. Give a column A to C and a row 1 to 3, as in B2.");
    }
    return play(Move.valueOf(name));
  }

  /** X's points minus O's, with the bonus for a line. It is defined before the end, too. */
  public int score() {
    int bonus = Cells.line(xToMove ? os : xs) == 0 ? 0 : LINE_BONUS;
    return xToMove ? balance - bonus : balance + bonus;
  }

  @Override
  public double utility() {
    return score();
  }

  /** The score so far. */
  @Override
  public double estimate() {
    return score();
  }

  /** What a cell is worth. */
  public int points(Move cell) {
    return points[index(cell)];
  }

  /** The player to move: 'X' or 'O'. */
  @Override
  public char mark() {
    return xToMove ? 'X' : 'O';
  }

  /** What is in a cell: 'X', 'O' or '.'. */
  public char mark(Move cell) {
    return (xs & bit(cell)) != 0 ? 'X' : (os & bit(cell)) != 0 ? 'O' : '.';
  }

  /** The three cells of the winning line; none if nobody has one. */
  public List<Move> winningLine() {
    return MOVES_IN.get(Cells.line(xToMove ? os : xs));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TicTacTwist that
        && xs == that.xs
        && os == that.os
        && xToMove == that.xToMove
        && Arrays.equals(points, that.points);
  }

  @Override
  public int hashCode() {
    return (xs << 9 | os) << 1 | (xToMove ? 1 : 0);
  }

  /** The board in three lines, which {@link #of} reads back. */
  @Override
  public String toString() {
    Move[] cells = Move.values();
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < cells.length; i += 3) {
      rows.add(mark(cells[i]) + " " + mark(cells[i + 1]) + " " + mark(cells[i + 2]));
    }
    return String.join("\n", rows);
  }
}
