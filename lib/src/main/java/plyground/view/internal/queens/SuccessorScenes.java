package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Move;
import plyground.problems.queens.Successors;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A step of hill climbing: the board, each successor's cost on its square, and the next board. */
final class SuccessorScenes {
  private static final int MOST_WITH_COSTS = 16;

  private SuccessorScenes() {}

  static Scene step(Successors step) {
    Board board = step.board();
    List<Scene> panels = new ArrayList<>(List.of(BoardScenes.full(board)));
    String caption = step.toString();
    if (board.size() <= MOST_WITH_COSTS) {
      panels.add(costs(step));
    } else {
      caption += " Costs are written on the squares for up to " + MOST_WITH_COSTS + " queens.";
    }
    if (step.isImproving()) {
      panels.add(Arrangements.arrow(BoardScenes.side(board) / 2));
      panels.add(BoardScenes.marked(step.best(), step.bestMoves().get(0)));
    }
    return Arrangements.flow(12, Double.POSITIVE_INFINITY, panels).captioned(caption);
  }

  /** The lowest costs are boxed, and the move that is taken is highlighted. */
  private static Scene costs(Successors step) {
    Board board = step.board();
    int size = board.size();
    var sketch = new QueensSketch(board, BoardScenes.side(board));
    for (Move move : step.bestMoves()) {
      boolean isTaken = step.isImproving() && move.equals(step.bestMoves().get(0));
      Pen pen =
          isTaken
              ? Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLUE, 3)
              : Pen.line(Colours.BLUE, 1.5);
      sketch.outline(move.column(), move.row(), pen);
    }
    TextStyle type = TextStyle.of(size <= 5 ? 19 : size <= 10 ? 14 : 12);
    for (Move move : board.problem().moves(board)) {
      int cost = step.cost(move.column(), move.row());
      TextStyle own = cost == step.lowestCost() ? type.bold() : type.in(Colours.GREY);
      sketch.label(move.column(), move.row(), Integer.toString(cost), own);
    }
    Scene legend = Scene.text("count after each move", TextStyle.of(13).in(Colours.GREY));
    return Scene.column(4, List.of(sketch.queens().numbered(), legend));
  }
}
