package plyground.problems.sudoku.internal;

/** A puzzle as a file holds it: one digit a cell in reading order, with 0 for a blank. */
public final class Clues {
  public final Geometry layout;
  public final byte[] digits;

  public Clues(Geometry layout, byte[] digits) {
    this.layout = layout;
    this.digits = digits;
  }
}
