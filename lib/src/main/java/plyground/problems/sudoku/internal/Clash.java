package plyground.problems.sudoku.internal;

import java.util.Arrays;
import java.util.Optional;
import plyground.core.internal.Text;

/** Two equal clues in one row, column or box. */
public record Clash(Geometry layout, int unit, int digit, int first, int second) {
  public static Optional<Clash> find(Geometry layout, byte[] clues) {
    int[] places = new int[layout.size + 1];
    for (int unit = 0; unit < layout.units; unit++) {
      Arrays.fill(places, -1);
      for (int cell : layout.cellsOf(unit)) {
        int digit = clues[cell];
        if (digit != 0 && places[digit] >= 0) {
          return Optional.of(new Clash(layout, unit, digit, places[digit], cell));
        }
        places[digit] = cell;
      }
    }
    return Optional.empty();
  }

  /** The message, with the digit as the user wrote it. */
  String describe(String symbol) {
    return Text.format(
        "%s holds two clues %s: at row %d, column %d and at row %d, column %d."
            + " Correct or blank one of them.",
        layout.nameOf(unit),
        symbol,
        layout.rowOf(first),
        layout.columnOf(first),
        layout.rowOf(second),
        layout.columnOf(second));
  }

  @Override
  public String toString() {
    return "The puzzle's " + describe(String.valueOf(digit));
  }
}
