package plyground.problems.sudoku;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import plyground.problems.sudoku.Sudoku.Cell;

/** A sudoku move: two free cells exchange their digits. */
public final class Swap {
  /** Each swap is made once and then shared, so that listing moves allocates none. */
  private static final Map<Layout, Swap[]> TABLES = new ConcurrentHashMap<>();

  final Layout layout;
  final short a;
  final short b;

  // Where the counts of each cell's units begin. A unit that holds both cells keeps its digits, so
  // it is replaced by the state's spare unit, in which no change matters.
  final short rowA;
  final short columnA;
  final short boxA;
  final short rowB;
  final short columnB;
  final short boxB;

  private Swap(Layout layout, int a, int b) {
    this.layout = layout;
    this.a = (short) a;
    this.b = (short) b;
    rowA = counts(layout, a, b, 0);
    columnA = counts(layout, a, b, 1);
    boxA = counts(layout, a, b, 2);
    rowB = counts(layout, b, a, 0);
    columnB = counts(layout, b, a, 1);
    boxB = counts(layout, b, a, 2);
  }

  /** The swap of cells a &lt; b is at {@code a * cells + b}. */
  static Swap[] table(Layout layout) {
    return TABLES.computeIfAbsent(layout, Swap::all);
  }

  private static Swap[] all(Layout layout) {
    Swap[] table = new Swap[layout.cells * layout.cells];
    for (int a = 0; a < layout.cells; a++) {
      for (int b = a + 1; b < layout.cells; b++) {
        table[a * layout.cells + b] = new Swap(layout, a, b);
      }
    }
    return table;
  }

  private static short counts(Layout layout, int cell, int other, int kind) {
    int unit = layout.unit(cell, kind);
    return (short) layout.countsOf(unit == layout.unit(other, kind) ? layout.units : unit);
  }

  /** The cell that comes first in reading order. */
  public Cell first() {
    return layout.cell(a);
  }

  /** The other cell. */
  public Cell second() {
    return layout.cell(b);
  }

  @Override
  public String toString() {
    return first() + " ↔ " + second();
  }
}
