package plyground.problems.sliding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One arrangement of a sliding puzzle. Inside, the cells count from 0, row by row. */
public final class Tiles {
  private static final int BITS = 4;
  private static final int MASK = 15;

  /** Four bits for each cell. */
  private final long bits;

  private final byte rows;
  private final byte columns;
  private final byte blank;

  private Tiles(long bits, int rows, int columns, int blank) {
    this.bits = bits;
    this.rows = (byte) rows;
    this.columns = (byte) columns;
    this.blank = (byte) blank;
  }

  static Tiles of(List<Integer> tiles, int columns) {
    long bits = 0;
    for (int cell = 0; cell < tiles.size(); cell++) {
      bits |= tiles.get(cell).longValue() << (BITS * cell);
    }
    return new Tiles(bits, tiles.size() / columns, columns, tiles.indexOf(0));
  }

  /** The rows from the top, as a new array. The blank is 0. */
  public int[][] grid() {
    int[][] grid = new int[rows][columns];
    for (int cell = 0; cell < size(); cell++) {
      grid[cell / columns][cell % columns] = at(cell);
    }
    return grid;
  }

  int size() {
    return rows * columns;
  }

  int blank() {
    return blank;
  }

  int at(int cell) {
    return (int) (bits >>> (BITS * cell)) & MASK;
  }

  /** The rows plus the columns between two cells. */
  int distance(int one, int other) {
    return Math.abs(one / columns - other / columns) + Math.abs(one % columns - other % columns);
  }

  Tiles sorted() {
    return of(IntStream.range(0, size()).boxed().toList(), columns);
  }

  /** The pairs of cells, the blank included, in which the higher number comes first. */
  int inversions() {
    int count = 0;
    for (int later = 1; later < size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        count += at(earlier) > at(later) ? 1 : 0;
      }
    }
    return count;
  }

  List<Tiles> slides() {
    List<Tiles> next = new ArrayList<>(4);
    int column = blank % columns;
    if (blank >= columns) {
      next.add(slide(blank - columns));
    }
    if (blank + columns < size()) {
      next.add(slide(blank + columns));
    }
    if (column > 0) {
      next.add(slide(blank - 1));
    }
    if (column < columns - 1) {
      next.add(slide(blank + 1));
    }
    return next;
  }

  private Tiles slide(int cell) {
    long tile = at(cell);
    return new Tiles(
        bits - (tile << (BITS * cell)) + (tile << (BITS * blank)), rows, columns, cell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiles that && bits == that.bits && columns == that.columns;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits * 0x9E3779B97F4A7C15L); // spreads similar boards over a hash table
  }

  /** Such as "7 2 4 / 5 0 6 / 8 3 1". */
  @Override
  public String toString() {
    return Stream.of(grid())
        .map(row -> IntStream.of(row).mapToObj(Integer::toString).collect(Collectors.joining(" ")))
        .collect(Collectors.joining(" / "));
  }
}
