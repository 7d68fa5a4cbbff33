package plyground.view.internal.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.connect.ConnectEvaluation;
import plyground.problems.connect.ConnectEvaluation.OpenRun;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.ConnectK.Cell;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The open runs behind an evaluation. Each direction has its own board, so no two runs cross. */
final class EvaluationScene {
  private static final List<String> DIRECTIONS =
      List.of("Rows", "Columns", "Rising diagonals", "Falling diagonals");
  private static final double PANEL = 180;
  private static final double MARGIN = 96;
  private static final double HEADING = 22;
  private static final TextStyle SMALL = TextStyle.of(13);

  private EvaluationScene() {}

  static Scene of(ConnectEvaluation evaluation) {
    ConnectK board = evaluation.board();
    if (board.isOver() || evaluation.openRuns().isEmpty()) {
      return ConnectScenes.board(board).captioned(evaluation.toString());
    }
    Canvas canvas = new Canvas();
    for (int direction = 0; direction < DIRECTIONS.size(); direction++) {
      canvas.text(centre(direction), 9, DIRECTIONS.get(direction), TextStyle.of(14).bold());
    }
    double y = HEADING;
    for (Player player : List.of(Player.MAX, Player.MIN)) {
      y += drawPlayer(canvas, evaluation, player, y) + 8;
    }
    String key = "A thick line is an open run, worth length × pieces. A dashed one holds no piece.";
    return Scene.column(
        4,
        List.of(
            canvas.scene(MARGIN + DIRECTIONS.size() * PANEL, y),
            Scene.text(key, SMALL.in(Colours.GREY)),
            Scene.text(evaluation.toString(), TextStyle.of(15).bold())));
  }

  private static double centre(int direction) {
    return MARGIN + (direction + 0.5) * PANEL;
  }

  /** Draws one player's row of boards, and returns its height. */
  private static double drawPlayer(
      Canvas canvas, ConnectEvaluation evaluation, Player player, double top) {
    List<OpenRun> runs =
        evaluation.openRuns().stream().filter(run -> run.player() == player).toList();
    double height = 0;
    for (int direction = 0; direction < DIRECTIONS.size(); direction++) {
      List<OpenRun> along = new ArrayList<>();
      for (OpenRun run : runs) {
        if (directionOf(run) == direction) {
          along.add(run);
        }
      }
      Scene panel = panel(evaluation.board(), along);
      canvas.place(panel, centre(direction) - panel.width() / 2, top);
      height = Math.max(height, panel.height());
    }
    Scene totals =
        Scene.column(
            2,
            List.of(
                ConnectSketch.piece(player == Player.MAX, player == Player.MAX ? "X" : "O", 32),
                Scene.text(Text.count(runs.size(), "run"), TextStyle.of(14)),
                Scene.text("sum " + evaluation.sum(player), TextStyle.of(14).bold())));
    canvas.place(totals, (MARGIN - totals.width()) / 2, top);
    return Math.max(height, totals.height());
  }

  private static int directionOf(OpenRun run) {
    Cell first = run.cells().get(0);
    Cell last = run.cells().get(run.cells().size() - 1);
    if (first.row() == last.row()) {
      return 0;
    }
    return first.column() == last.column() ? 1 : first.row() < last.row() ? 2 : 3;
  }

  private static Scene panel(ConnectK board, List<OpenRun> runs) {
    double size = Math.min(30, Math.min(160.0 / board.columns(), 132.0 / board.rows()));
    ConnectSketch sketch = new ConnectSketch(board.cells(), size);
    for (OpenRun run : runs) {
      String ink = run.player() == Player.MAX ? Colours.BLUE : Colours.ORANGE;
      sketch.stroke(
          run.cells(),
          run.pieces() > 0 ? Pen.line(ink, size * 0.24) : Pen.line(ink, size * 0.06).dashed());
    }
    int sum = runs.stream().mapToInt(OpenRun::score).sum();
    String terms =
        runs.stream()
            .filter(run -> run.pieces() > 0)
            .map(run -> run.cells().size() + "×" + run.pieces())
            .collect(joining(" + "));
    List<String> lines = SMALL.wrap(terms + " = " + sum, PANEL - 8);
    if (sum == 0 || lines.size() > 2) {
      lines = List.of(String.valueOf(sum));
    }
    return Scene.column(3, List.of(sketch.bare(), Scene.text(lines, SMALL)));
  }
}
