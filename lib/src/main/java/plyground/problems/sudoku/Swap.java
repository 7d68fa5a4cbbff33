package plyground.problems.sudoku;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import plyground.problems.sudoku.Sudoku.Cell;
import plyground.problems.sudoku.internal.Geometry;

/** A sudoku move: two free cells exchange their digits. */
public final class Swap {
  /** Each swap is made once and then shared, so that listing moves allocates none. */
  private static final Map<Geometry, Swap[]> TABLES = new ConcurrentHashMap<>();

  final Geometry layout;
  final short a;
  final short b;

  // The units that hold one of the cells and not the other: the only ones that the swap changes.
  private final long onlyA;
  private final long onlyB;
  private final short highOnlyA;
  private final short highOnlyB;

  private Swap(Geometry layout, int a, int b) {
    this.layout = layout;
    this.a = (short) a;
    this.b = (short) b;
    onlyA = only(layout, a, b, 0);
    onlyB = only(layout, b, a, 0);
    highOnlyA = (short) only(layout, a, b, 1);
    highOnlyB = (short) only(layout, b, a, 1);
  }

  private static long only(Geometry layout, int cell, int other, int word) {
    return word < layout.words ? layout.unitSet(cell, word) & ~layout.unitSet(other, word) : 0;
  }

  long onlyA(int word) {
    return word == 0 ? onlyA : highOnlyA;
  }

  long onlyB(int word) {
    return word == 0 ? onlyB : highOnlyB;
  }

  /** The swap of cells a &lt; b is at {@code a * cells + b}. */
  static Swap[] table(Geometry layout) {
    return TABLES.computeIfAbsent(layout, Swap::all);
  }

  private static Swap[] all(Geometry layout) {
    Swap[] table = new Swap[layout.cells * layout.cells];
    for (int a = 0; a < layout.cells; a++) {
      for (int b = a + 1; b < layout.cells; b++) {
        table[a * layout.cells + b] = new Swap(layout, a, b);
      }
    }
    return table;
  }

  /** The cell that comes first in reading order. */
  public Cell first() {
    return Cell.at(layout, a);
  }

  /** The other cell. */
  public Cell second() {
    return Cell.at(layout, b);
  }

  @Override
  public String toString() {
    return first() + " ↔ " + second();
  }
}
