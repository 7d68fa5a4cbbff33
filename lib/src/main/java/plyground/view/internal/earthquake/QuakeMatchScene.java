package plyground.view.internal.earthquake;

import static plyground.problems.earthquake.Earthquake.SLOTS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.adversarial.Match;
import plyground.core.internal.Text;
import plyground.problems.connect.ConnectK.Cell;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;
import plyground.view.internal.play.ConnectSketch;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A match's board with its pieces numbered, and beside it the rows that quakes have taken. */
final class QuakeMatchScene {
  private static final int MOST_LOST_ROWS = 5;
  private static final double LOST_CELL = 24;
  private static final double LOST_HEIGHT = LOST_CELL + 24;
  private static final double GAP = 20;
  private static final TextStyle NOTE = TextStyle.of(13).in(Colours.GREY).start();

  /** The number of the move that played each piece on the board. */
  private Map<Cell, String> numbers = new HashMap<>();

  private final List<Scene> lostRows = new ArrayList<>();
  private int moves;

  private QuakeMatchScene() {}

  /** Every moment of one match gets the same layout, so that an animation of it keeps still. */
  static Scene after(Match<?, ?> match, int turns) {
    List<Earthquake> positions = match.positions().stream().map(Earthquake.class::cast).toList();
    List<Move> played = match.turns().stream().map(turn -> (Move) turn.move()).toList();
    QuakeMatchScene replay = new QuakeMatchScene();
    for (int turn = 0; turn < turns; turn++) {
      replay.play(positions.get(turn), played.get(turn));
    }
    int tallest = positions.stream().mapToInt(Earthquake::height).max().orElse(0);
    int rows =
        Math.max(EarthquakeScenes.LEAST_ROWS, Math.min(TallBoard.MOST_ROWS_UNFOLDED, tallest + 1));
    Earthquake game = positions.get(turns);
    TallBoard board = new TallBoard(game, rows);
    replay.numbers.forEach(board::label);
    if (turns > 0 && turns < played.size() && !played.get(turns - 1).isRoll()) {
      int slot = played.get(turns - 1).slot();
      board.ring(new Cell(game.height(slot), slot));
    }
    Scene scene = board.scene(EarthquakeScenes.cellSize(rows), true);
    long quakes = played.stream().filter(Move.QUAKE::equals).count();
    return quakes == 0 ? scene : replay.withLostRows(scene, quakes);
  }

  private void play(Earthquake before, Move move) {
    if (move == Move.QUAKE) {
      ConnectSketch lost = new ConnectSketch(new int[][] {TallBoard.cells(before, 1)}, LOST_CELL);
      Map<Cell, String> fallen = new HashMap<>();
      numbers.forEach(
          (cell, number) -> {
            if (cell.row() == 1) {
              lost.label(cell, number);
            } else {
              fallen.put(new Cell(cell.row() - 1, cell.column()), number);
            }
          });
      numbers = fallen;
      Canvas canvas = new Canvas();
      String when = moves == 0 ? "before move 1" : "after move " + moves;
      canvas.text(0, 8, "Quake " + when + " took", NOTE.in(Colours.RED));
      canvas.place(lost.bare(), 0, 18);
      lostRows.add(canvas.scene(SLOTS * LOST_CELL, LOST_HEIGHT));
    } else if (!move.isRoll()) {
      numbers.put(new Cell(before.height(move.slot()) + 1, move.slot()), String.valueOf(++moves));
    }
  }

  private Scene withLostRows(Scene board, long quakes) {
    Canvas canvas = new Canvas();
    canvas.place(board, 0, 0);
    double x = board.width() + GAP;
    int earlier = Math.max(0, lostRows.size() - MOST_LOST_ROWS);
    double top = quakes > MOST_LOST_ROWS ? NOTE.lineHeight() + 4 : 0;
    if (earlier > 0) {
      canvas.text(x, 8, Text.count(earlier, "earlier quake"), NOTE);
    }
    for (int i = earlier; i < lostRows.size(); i++) {
      canvas.place(lostRows.get(i), x, top + (i - earlier) * LOST_HEIGHT);
    }
    double width = Math.max(SLOTS * LOST_CELL, NOTE.widthOf("Quake after move 1000 took"));
    double height = top + Math.min(quakes, MOST_LOST_ROWS) * LOST_HEIGHT;
    return canvas.scene(x + width, Math.max(board.height(), height));
  }
}
