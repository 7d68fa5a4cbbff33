package plyground.problems.earthquake;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.problems.earthquake.Earthquake.Move;

/** The rules written the slow and obvious way, to check the bit sets against. */
final class PlainBoard {
  private final List<StringBuilder> slots = Stream.generate(StringBuilder::new).limit(7).toList();

  void play(Move move, char piece) {
    if (move == Move.QUAKE) {
      slots.forEach(slot -> slot.delete(0, 1));
    } else if (move != Move.CALM) {
      slots.get(move.slot() - 1).append(piece);
    }
  }

  boolean hasLine() {
    for (int column = 0; column < 7; column++) {
      for (int row = 0; row < slots.get(column).length(); row++) {
        if (isLine(row, column, 0, 1)
            || isLine(row, column, 1, 0)
            || isLine(row, column, 1, 1)
            || isLine(row, column, 1, -1)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isLine(int row, int column, int up, int right) {
    return IntStream.range(1, 4)
        .allMatch(i -> at(row + i * up, column + i * right) == at(row, column));
  }

  private char at(int row, int column) {
    boolean filled = column >= 0 && column < 7 && row < slots.get(column).length();
    return filled ? slots.get(column).charAt(row) : ' ';
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = slots.stream().mapToInt(StringBuilder::length).max().orElse(0);
        row >= 0;
        row--) {
      for (int column = 0; column < 7; column++) {
        text.append('|').append(at(row, column));
      }
      text.append("|\n");
    }
    return text + "|1|2|3|4|5|6|7|\n";
  }
}
