package plyground.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * The picture of a board, as in {@code BoardPicture.of(3, 3, (row, column) -> marks[row][column])}.
 * Rows and columns count from 0 at the top left, as in an array.
 */
public final class BoardPicture extends ScenePicture {
  private static final int MOST_CELLS_A_SIDE = 50;
  private static final int LONGEST_LABEL = 20;
  private static final double SIDE = 32;
  private static final TextStyle LABEL = TextStyle.of(18);

  private record Cell(int row, int column, String label, @Nullable Player owner) {
    Cell ownedBy(Player player) {
      return new Cell(row, column, label, player);
    }
  }

  private final int rows;
  private final int columns;
  private final List<Cell> cells;
  private final String caption;

  private BoardPicture(int rows, int columns, List<Cell> cells, String caption) {
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
    this.caption = caption;
  }

  /**
   * A board with a short text or a number in each cell. Where the label is null, there is no cell.
   */
  public static BoardPicture of(
      int rows, int columns, BiFunction<Integer, Integer, ? extends @Nullable Object> label) {
    Require.between("The number of rows", rows, 1, MOST_CELLS_A_SIDE);
    Require.between("The number of columns", columns, 1, MOST_CELLS_A_SIDE);
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Object text = label.apply(row, column);
        if (text != null) {
          cells.add(new Cell(row, column, Text.shorten(text.toString(), LONGEST_LABEL), null));
        }
      }
    }
    return new BoardPicture(rows, columns, cells, "");
  }

  /** This board with some cells in a player's colour. MIN's are also rounded, for print. */
  public BoardPicture owned(Player player, BiPredicate<Integer, Integer> isTheirs) {
    List<Cell> shared =
        cells.stream()
            .map(cell -> isTheirs.test(cell.row, cell.column) ? cell.ownedBy(player) : cell)
            .toList();
    return new BoardPicture(rows, columns, shared, caption);
  }

  /** This board over a short line, such as who is to move. */
  public BoardPicture caption(String text) {
    return new BoardPicture(rows, columns, cells, text);
  }

  @Override
  public Picture picture() {
    double width =
        cells.stream().mapToDouble(cell -> LABEL.widthOf(cell.label) + 8).reduce(SIDE, Math::max);
    Grid grid = Grid.of(rows, columns, width, SIDE);
    for (Cell cell : cells) {
      Pen pen = Pen.filled(cell.owner == null ? Colours.PAPER : Colours.wash(cell.owner));
      double radius = cell.owner == Player.MIN ? SIDE / 3 : 0;
      grid.cell(cell.row + 1, cell.column + 1, 0, radius, pen.outlined(Colours.GREY, 1));
      grid.label(cell.row + 1, cell.column + 1, cell.label, LABEL);
    }
    return new Drawing(
        Scene.column(4, List.of(grid.scene(), Scene.text(caption, TextStyle.of(17)))), toString());
  }

  @Override
  public String toString() {
    String[][] texts = new String[rows][columns];
    Stream.of(texts).forEach(row -> Arrays.fill(row, " "));
    cells.forEach(cell -> texts[cell.row][cell.column] = cell.label.isBlank() ? "." : cell.label);
    Stream<String> lines = Stream.of(texts).map(row -> String.join(" ", row).stripTrailing());
    return Stream.concat(lines, caption.lines()).collect(Collectors.joining("\n"));
  }
}
