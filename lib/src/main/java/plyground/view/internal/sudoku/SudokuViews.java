package plyground.view.internal.sudoku;

import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;

/** The views of sudoku. */
public final class SudokuViews implements TopicViews {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(
        Sudoku.class, SudokuScenes::of, puzzle -> SudokuScenes.caption(puzzle) + "\n" + puzzle);
    gallery.addScene(
        SudokuState.class, SudokuScenes::of, state -> SudokuScenes.caption(state) + "\n" + state);
    gallery.addMarked(
        SudokuState.class,
        (state, move) ->
            move instanceof Swap swap ? SudokuScenes.of(state, swap) : SudokuScenes.of(state));
  }
}
