package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;
import plyground.view.Picture;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** Boards for a question or a check's reply. They show where the queens stand, and no attack. */
public final class QueensPictures {
  private QueensPictures() {}

  public static Picture blank(Board board) {
    return new Drawing(plain(board, List.of()), "The board " + board + ".");
  }

  /** Boards that lead from one to the next. The last is wrong, at the queens of these columns. */
  public static Picture wrong(List<Board> boards, List<Integer> columns) {
    List<Scene> scenes = new ArrayList<>();
    for (Board before : boards.subList(0, boards.size() - 1)) {
      scenes.add(plain(before, List.of()));
      scenes.add(Layout.arrow(0));
    }
    scenes.add(plain(boards.get(boards.size() - 1), columns));
    String marks =
        columns.isEmpty()
            ? ""
            : ", marked in column" + (columns.size() > 1 ? "s " : " ") + Text.and(columns, 10);
    List<String> rows = boards.stream().map(Board::toString).toList();
    return new Drawing(
        Scene.row(12, scenes), "The board " + String.join(", then ", rows) + marks + ".");
  }

  private static Scene plain(Board board, List<Integer> marked) {
    BoardSketch sketch = new BoardSketch(board, BoardScenes.side(board));
    for (int column : marked) {
      sketch.tint(column, Ink.RED_WASH).outline(column, board.row(column), Pen.line(Ink.RED, 3));
    }
    Scene rows = Scene.text(Text.shorten(board.toString(), 32), Type.of(16).bold());
    return Scene.column(2, List.of(sketch.queens(column -> false).numbered(), rows));
  }
}
