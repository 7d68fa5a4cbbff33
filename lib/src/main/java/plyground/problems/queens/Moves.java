package plyground.problems.queens;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import plyground.problems.queens.Queens.Move;

/** A board's n(n - 1) moves, by column and then by row. On small boards none is ever allocated. */
final class Moves extends AbstractList<Move> implements RandomAccess {
  private static final int SHARED_UP_TO = 32;

  /** Every move of the small boards, by column and row. */
  private static final Move[][] SHARED = new Move[SHARED_UP_TO][SHARED_UP_TO];

  static {
    for (int column = 0; column < SHARED_UP_TO; column++) {
      for (int row = 0; row < SHARED_UP_TO; row++) {
        SHARED[column][row] = new Move(column + 1, row + 1);
      }
    }
  }

  private final Placement queens;

  Moves(Placement queens) {
    this.queens = queens;
  }

  @Override
  public Move get(int index) {
    int others = queens.size() - 1;
    int column = Objects.checkIndex(index, size()) / others;
    int row = index - column * others;
    row += row >= queens.row(column) ? 1 : 0; // skip the square where the queen stands
    return others < SHARED_UP_TO ? SHARED[column][row] : new Move(column + 1, row + 1);
  }

  @Override
  public int size() {
    return queens.size() * (queens.size() - 1);
  }
}
