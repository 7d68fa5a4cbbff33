package plyground.view.internal.queens;

import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * One board of a question or of a student's answer. It shows only what it is told to.
 *
 * @param note written under the rows, such as the count that the student gave
 * @param slipColumns the columns to mark in a board that is the first slip
 */
public record AnswerBoard(
    Board board,
    String note,
    boolean hasAttacks,
    boolean isCircled,
    boolean isSlip,
    List<Integer> slipColumns) {
  private static final double SMALL = 88;
  private static final double SMALL_SQUARE = 16;
  private static final double FRAME_MARGIN = 5;

  /** The queens and nothing else. */
  public static AnswerBoard plain(Board board) {
    return new AnswerBoard(board, "", false, false, false, List.of());
  }

  /** The queens with their attack lines. */
  public static AnswerBoard of(Board board) {
    return new AnswerBoard(board, "", true, false, false, List.of());
  }

  /** The queens with their attack lines, count and board number. */
  public static AnswerBoard counted(Board board) {
    return of(board).noting(Text.format("count %,d, %s", board.cost(), BoardScenes.number(board)));
  }

  public AnswerBoard noting(String text) {
    return new AnswerBoard(board, text, hasAttacks, isCircled, isSlip, slipColumns);
  }

  public AnswerBoard circledIf(boolean isChosen) {
    return new AnswerBoard(board, note, hasAttacks, isChosen, isSlip, slipColumns);
  }

  public AnswerBoard framed(List<Integer> columns) {
    return new AnswerBoard(board, note, hasAttacks, isCircled, true, columns);
  }

  public AnswerBoard unframed() {
    return new AnswerBoard(board, note, hasAttacks, isCircled, false, List.of());
  }

  Scene large() {
    return frame(captioned(sketch(BoardScenes.side(board)).numbered(), 16));
  }

  Scene small() {
    double side = Math.min(BoardScenes.side(board), Math.max(SMALL, SMALL_SQUARE * board.size()));
    return Arrangements.circledIf(isCircled, frame(captioned(sketch(side).scene(), 14)));
  }

  private QueensSketch sketch(double side) {
    QueensSketch sketch = new QueensSketch(board, side);
    for (int column : slipColumns) {
      sketch
          .tint(column, Colours.RED_WASH)
          .outline(column, board.row(column), Pen.line(Colours.RED, 2.5));
    }
    return hasAttacks ? sketch.attacks().queens() : sketch.queens(column -> false);
  }

  private Scene captioned(Scene grid, double size) {
    Scene rows = Scene.text(Text.shorten(board.toString(), 32), TextStyle.of(size).bold());
    return Scene.column(
        3, List.of(grid, rows, Scene.text(Text.shorten(note, 32), TextStyle.of(size - 2))));
  }

  /** Red dashes around a slip, as on a tree. Other tiles keep the room, so that they line up. */
  private Scene frame(Scene scene) {
    Scene padded = scene.padded(FRAME_MARGIN);
    return isSlip ? padded.onBox(7, Pen.line(Colours.RED, 2).dashed()) : padded;
  }

  @Override
  public String toString() {
    String columns = slipColumns.size() == 1 ? " at column " : " at columns ";
    return Text.shorten(board.toString(), 200)
        + (note.isEmpty() ? "" : " (" + note + ")")
        + (isCircled ? " circled" : "")
        + (isSlip ? " framed in red" : "")
        + (slipColumns.isEmpty() ? "" : columns + Text.and(slipColumns, 10));
  }
}
