package plyground.exercise.internal.exam;

import java.util.function.BiFunction;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.internal.Drawing;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/**
 * A tree with a student's answer on it, and a frame around the first slip.
 *
 * @param <N> the type of the tree's nodes
 */
record AnswerTree<N>(TreeDrawing<N> board) {
  /** Writes each node's value in its place. */
  <V> AnswerTree<N> write(TypedEntries<N, V> typed, BiFunction<N, V, String> text) {
    typed
        .values()
        .forEach(
            (node, value) -> board.change(node, mark -> mark.showing(text.apply(node, value))));
    return this;
  }

  /** The sheet's verdict, with this tree as its picture. */
  Verdict verdict(MarkSheet<N> sheet, String praise) {
    sheet.firstSlip().ifPresent(slip -> frame(slip.subject()));
    return sheet.verdict(praise).showing(picture("The tree with your answer on it."));
  }

  void frame(N slip) {
    board.change(slip, mark -> mark.with(Look.WRONG));
  }

  Drawing picture(String description) {
    return new Drawing(board.scene(), description);
  }
}
