package plyground.view.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.view.BoardPicture;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** Draws {@link BoardPicture}. */
public final class CellBoard implements BoardPicture {
  private static final int MOST_CELLS_A_SIDE = 50;
  private static final int LONGEST_LABEL = 20;
  private static final double SIDE = 32;
  private static final Type LABEL = Type.of(18);

  private final List<List<Optional<Cell>>> rows;
  private final String caption;

  private record Cell(String label, @Nullable Player owner) {}

  private CellBoard(List<List<Optional<Cell>>> rows, String caption) {
    this.rows = rows;
    this.caption = caption;
  }

  public static BoardPicture of(
      int rows, int columns, BiFunction<Integer, Integer, ? extends @Nullable Object> label) {
    Require.between("The number of rows", rows, 1, MOST_CELLS_A_SIDE);
    Require.between("The number of columns", columns, 1, MOST_CELLS_A_SIDE);
    return new CellBoard(
        grid(
            rows,
            columns,
            (row, column) ->
                Optional.ofNullable(label.apply(row, column))
                    .map(text -> new Cell(Text.shorten(text.toString(), LONGEST_LABEL), null))),
        "");
  }

  private static List<List<Optional<Cell>>> grid(
      int rows, int columns, BiFunction<Integer, Integer, Optional<Cell>> cell) {
    return IntStream.range(0, rows)
        .mapToObj(
            row -> IntStream.range(0, columns).mapToObj(column -> cell.apply(row, column)).toList())
        .toList();
  }

  @Override
  public BoardPicture owned(Player player, BiPredicate<Integer, Integer> isTheirs) {
    return new CellBoard(
        grid(
            rows.size(),
            rows.get(0).size(),
            (row, column) ->
                rows.get(row)
                    .get(column)
                    .map(cell -> isTheirs.test(row, column) ? new Cell(cell.label, player) : cell)),
        caption);
  }

  @Override
  public BoardPicture caption(String text) {
    return new CellBoard(rows, text);
  }

  Drawing drawing() {
    double width =
        rows.stream()
            .flatMap(List::stream)
            .flatMap(Optional::stream)
            .mapToDouble(cell -> LABEL.widthOf(cell.label) + 8)
            .reduce(SIDE, Math::max);
    Canvas canvas = new Canvas();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        double x = column * width;
        double y = row * SIDE;
        rows.get(row).get(column).ifPresent(cell -> paint(canvas, cell, x, y, width));
      }
    }
    Scene board = canvas.scene(width * rows.get(0).size(), SIDE * rows.size());
    return new Drawing(
        Scene.column(4, List.of(board, Scene.text(caption, Type.of(17)))), toString());
  }

  private static void paint(Canvas canvas, Cell cell, double x, double y, double width) {
    String fill =
        cell.owner == null
            ? Ink.PAPER
            : switch (cell.owner) {
              case MAX -> Ink.BLUE_WASH;
              case MIN -> Ink.ORANGE_WASH;
              case CHANCE -> Ink.GREEN_WASH;
            };
    canvas.roundedBox(
        x,
        y,
        width,
        SIDE,
        cell.owner == Player.MIN ? SIDE / 3 : 0,
        Pen.filled(fill).outlined(Ink.GREY, 1));
    canvas.text(x + width / 2, y + SIDE / 2, cell.label, LABEL);
  }

  @Override
  public String svg() {
    return drawing().svg();
  }

  @Override
  public byte[] png() {
    return drawing().png();
  }

  @Override
  public String tikz() {
    return drawing().tikz();
  }

  @Override
  public String html() {
    return drawing().html();
  }

  @Override
  public String toString() {
    Stream<String> lines =
        rows.stream()
            .map(
                row ->
                    row.stream()
                        .map(
                            cell ->
                                cell.map(one -> one.label.isBlank() ? "." : one.label).orElse(" "))
                        .collect(Collectors.joining(" "))
                        .stripTrailing());
    return Stream.concat(lines, caption.lines()).collect(Collectors.joining("\n"));
  }
}
