package plyground.view.internal.sudoku;

import plyground.view.internal.Gallery;

/** The views of sudoku. */
public final class SudokuViews {
  private SudokuViews() {}

  public static void register(Gallery gallery) {}
}
