package plyground.view;

import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import plyground.game.Player;
import plyground.view.internal.CellBoard;

/**
 * The picture of a board, as in {@code BoardPicture.of(3, 3, (row, column) -> marks[row][column])}.
 * Rows and columns count from 0 at the top left, as in an array.
 */
public interface BoardPicture extends Picture {
  /**
   * A board with a short text or a number in each cell. Where the label is null, there is no cell.
   */
  static BoardPicture of(
      int rows, int columns, BiFunction<Integer, Integer, ? extends @Nullable Object> label) {
    return CellBoard.of(rows, columns, label);
  }

  /** This board with some cells in a player's colour. MIN's are also rounded, for print. */
  BoardPicture owned(Player player, BiPredicate<Integer, Integer> isTheirs);

  /** This board over a short line, such as who is to move. */
  BoardPicture caption(String text);
}
