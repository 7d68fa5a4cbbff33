package plyground.view.internal.earthquake;

import static plyground.problems.earthquake.Earthquake.SLOTS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.problems.earthquake.Earthquake;
import plyground.view.internal.play.ConnectSketch;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * Draws a board of any height. A tall one is folded: it keeps the bottom row and the rows near each
 * slot's top, where every new line is made, and says how many rows lie between.
 */
final class TallBoard {
  static final int MOST_ROWS_UNFOLDED = 14;

  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  /** The rows from {@code low} to {@code high}, drawn as one piece. */
  private record Band(int low, int high) {
    boolean holds(Cell cell) {
      return cell.row() >= low && cell.row() <= high;
    }

    Cell local(Cell cell) {
      return new Cell(cell.row() - low + 1, cell.column());
    }
  }

  private final Earthquake game;
  private final List<Band> bands;
  private final Map<Cell, String> labels = new HashMap<>();
  private final Set<Cell> ringed = new HashSet<>();

  /** A board with an empty row on top, and at least so many rows in all. */
  TallBoard(Earthquake game, int leastRows) {
    this.game = game;
    int rows = Math.max(leastRows, game.height() + 1);
    this.bands = rows <= MOST_ROWS_UNFOLDED ? List.of(new Band(1, rows)) : folded(game);
  }

  private static List<Band> folded(Earthquake game) {
    TreeSet<Integer> kept = new TreeSet<>(Set.of(1));
    for (int slot = 1; slot <= SLOTS; slot++) {
      int top = game.height(slot);
      IntStream.rangeClosed(Math.max(1, top - 3), top + 1).forEach(kept::add);
    }
    winningLines(game).forEach(line -> line.forEach(cell -> kept.add(cell.row())));
    List<Band> bands = new ArrayList<>();
    for (int row : kept) {
      boolean joins = !bands.isEmpty() && row - bands.get(0).high <= 2;
      bands.add(0, new Band(joins ? bands.remove(0).low : row, row));
    }
    return bands;
  }

  void label(Cell cell, String text) {
    labels.put(cell, text);
  }

  void ring(Cell cell) {
    ringed.add(cell);
  }

  int rowsDrawn() {
    return bands.stream().mapToInt(band -> band.high - band.low + 1).sum();
  }

  /** The board with cells of this size, over its slots' numbers or without them. */
  Scene scene(double size, boolean isNumbered) {
    List<Scene> parts = new ArrayList<>();
    for (int i = 0; i < bands.size(); i++) {
      Band band = bands.get(i);
      if (i > 0) {
        int hidden = bands.get(i - 1).low - band.high - 1;
        String note = Text.count(hidden, isNumbered ? "more row" : "row");
        parts.add(Scene.text(note, TextStyle.of(isNumbered ? 13 : 10).in(Colours.GREY)));
      }
      ConnectSketch sketch = sketch(band, size);
      parts.add(isNumbered && band.low == 1 ? sketch.scene() : sketch.bare());
    }
    return Scene.column(2, parts);
  }

  private ConnectSketch sketch(Band band, double size) {
    int[][] cells = new int[band.high - band.low + 1][];
    for (int row = band.low; row <= band.high; row++) {
      cells[band.high - row] = cells(game, row);
    }
    ConnectSketch sketch = new ConnectSketch(cells, size);
    labels.forEach((cell, text) -> sketch.label(band.local(cell), text));
    for (List<Cell> line : winningLines(game)) {
      if (band.holds(line.get(0))) {
        sketch.winning(line.stream().map(band::local).toList());
      }
    }
    ringed.stream()
        .filter(band::holds)
        .forEach(cell -> sketch.ring(band.local(cell), Pen.line(Colours.BLACK, 2)));
    return sketch;
  }

  /** One row, as a sketch takes it. */
  static int[] cells(Earthquake game, int row) {
    return IntStream.rangeClosed(1, SLOTS)
        .map(slot -> game.pieceAt(row, slot))
        .map(piece -> piece == 'X' ? ConnectK.X : piece == 'O' ? ConnectK.O : ConnectK.EMPTY)
        .toArray();
  }

  /** The lines of four or more. Each passes through the last piece, which tops its slot. */
  static List<List<Cell>> winningLines(Earthquake game) {
    List<List<Cell>> lines = new ArrayList<>();
    for (int slot = 1; slot <= SLOTS && game.isOver(); slot++) {
      for (int[] direction : DIRECTIONS) {
        List<Cell> line = run(game, game.height(slot), slot, direction[0], direction[1]);
        if (line.size() >= 4 && !lines.contains(line)) {
          lines.add(line);
        }
      }
    }
    return lines;
  }

  /** The winner's unbroken pieces through a cell, in one direction. */
  private static List<Cell> run(Earthquake game, int row, int slot, int up, int right) {
    List<Cell> line = new ArrayList<>();
    int step = 0;
    while (isWinners(game, row + step * up, slot + step * right)) {
      step--;
    }
    for (step++; isWinners(game, row + step * up, slot + step * right); step++) {
      line.add(new Cell(row + step * up, slot + step * right));
    }
    return isWinners(game, row, slot) ? line : List.of();
  }

  private static boolean isWinners(Earthquake game, int row, int slot) {
    char winner = game.utility() > 0 ? 'X' : 'O';
    return row >= 1 && slot >= 1 && slot <= SLOTS && game.pieceAt(row, slot) == winner;
  }
}
