package plyground.view.internal.sudoku;

import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;
import plyground.view.internal.Gallery;
import plyground.view.internal.Topic;

/** The views of sudoku. */
public final class SudokuViews implements Topic {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(
        Sudoku.class, GridScene::of, puzzle -> GridScene.caption(puzzle) + "\n" + puzzle);
    gallery.addScene(
        SudokuState.class, GridScene::of, state -> GridScene.caption(state) + "\n" + state);
    gallery.addMarked(
        SudokuState.class,
        (state, move) ->
            move instanceof Swap swap ? GridScene.of(state, swap) : GridScene.of(state));
  }
}
