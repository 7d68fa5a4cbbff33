package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import plyground.game.Player;
import plyground.problems.connect.ConnectEvaluation.OpenRun;
import plyground.problems.connect.ConnectK.Cell;
import plyground.problems.connect.Lines.Crossing;
import plyground.problems.connect.Lines.Line;

/**
 * The pieces of a board, held so that a move is cheap to evaluate. Each line is one long, with a
 * bit for each of X's pieces in its low half and for each of O's in its high half. A new piece
 * touches at most four lines. In each it adds to one open run of its owner and splits one of the
 * opponent, so the evaluation's terms are adjusted rather than recounted.
 *
 * <p>A grid changes only while {@link #empty} or {@link #with} builds it.
 */
final class Grid {
  private static final long LOW_HALF = 0xFFFF_FFFFL;
  private static final int MOST_SIZES_KEPT = 16;
  private static final Map<List<Integer>, Grid> EMPTY_GRIDS = new ConcurrentHashMap<>();

  final Lines lines;
  private final long[] bits;
  private int pieces;
  private int sum;
  private int runCount;
  private int longest;
  private int longestCount;
  private boolean hasXLine;
  private boolean hasOLine;

  private Grid(Lines lines, long[] bits) {
    this.lines = lines;
    this.bits = bits;
  }

  /** Code on plain arrays builds a grid for every node, so the empty grids of late are kept. */
  static Grid empty(int rows, int columns, int k) {
    if (EMPTY_GRIDS.size() > MOST_SIZES_KEPT) {
      EMPTY_GRIDS.clear();
    }
    return EMPTY_GRIDS.computeIfAbsent(
        List.of(rows, columns, k), size -> emptyOn(new Lines(rows, columns, k)));
  }

  private static Grid emptyOn(Lines lines) {
    Grid grid = new Grid(lines, new long[lines.all.size()]);
    grid.runCount = grid.openRuns().size();
    grid.findLongest();
    return grid;
  }

  /** This grid with one more piece, in a column that is not full. */
  Grid with(int column, boolean isX) {
    Grid next = new Grid(lines, bits.clone());
    next.pieces = pieces + 1;
    next.sum = sum;
    next.runCount = runCount;
    next.longest = longest;
    next.longestCount = longestCount;
    next.hasXLine = hasXLine;
    next.hasOLine = hasOLine;
    for (Crossing crossing : lines.through(height(column), column)) {
      next.place(crossing, isX);
    }
    if (next.longestCount == 0 && next.longest > 0) {
      next.findLongest();
    }
    return next;
  }

  private void place(Crossing crossing, boolean isX) {
    int place = crossing.place();
    long own = half(crossing.line(), isX);
    long other = half(crossing.line(), !isX);
    int sign = isX ? 1 : -1;
    bits[crossing.line()] |= 1L << (isX ? place : place + Integer.SIZE);

    int ownRun = end(other, place, crossing.length()) - start(other, place);
    if (ownRun >= lines.k) {
      sum += sign * ownRun;
      long gaps = ~(own | 1L << place);
      if (end(gaps, place, crossing.length()) - start(gaps, place) >= lines.k) {
        hasXLine |= isX;
        hasOLine |= !isX;
      }
    }

    int from = start(own, place);
    int to = end(own, place, crossing.length());
    if (to - from >= lines.k) {
      tally(other, from, to, -sign, -1);
      tally(other, from, place, -sign, 1);
      tally(other, place + 1, to, -sign, 1);
    }
  }

  /** Adds a stretch to the terms, or takes it out of them, if it is long enough to be a run. */
  private void tally(long owned, int from, int to, int sign, int change) {
    int length = to - from;
    if (length >= lines.k) {
      sum += change * sign * length * count(owned, from, to);
      runCount += change;
      longestCount += length == longest ? change : 0;
    }
  }

  /** Runs only shrink, so this is needed only when the last of the longest is split. */
  private void findLongest() {
    longest = 0;
    longestCount = 0;
    for (int line = 0; line < bits.length; line++) {
      int length = lines.all.get(line).length();
      measure(half(line, true), length);
      measure(half(line, false), length);
    }
  }

  private void measure(long walls, int length) {
    for (int from = 0; length - from >= Math.max(lines.k, longest); ) {
      int run = end(walls, from, length) - from;
      if (run >= lines.k && run >= longest) {
        longestCount = run == longest ? longestCount + 1 : 1;
        longest = run;
      }
      from += run + 1;
    }
  }

  private long half(int line, boolean isX) {
    return isX ? bits[line] & LOW_HALF : bits[line] >>> Integer.SIZE;
  }

  /** The first place after the last wall before this place. */
  private static int start(long walls, int place) {
    return Long.SIZE - Long.numberOfLeadingZeros(walls & ((1L << place) - 1));
  }

  /** The first wall at or after this place, or the end of the line. */
  private static int end(long walls, int place, int length) {
    return place + Long.numberOfTrailingZeros((walls | 1L << length) >>> place);
  }

  private static int count(long owned, int from, int to) {
    return Long.bitCount((owned & ((1L << to) - 1)) >>> from);
  }

  int height(int column) {
    return Long.bitCount(bits[column]);
  }

  /** 1 for X, -1 for O and 0 for an empty cell. */
  int at(int row, int column) {
    return (int) (half(column, true) >>> row & 1) - (int) (half(column, false) >>> row & 1);
  }

  int pieces() {
    return pieces;
  }

  boolean hasLine(boolean isX) {
    return isX ? hasXLine : hasOLine;
  }

  boolean isOver() {
    return hasXLine || hasOLine || pieces == lines.rows * lines.columns;
  }

  double utility() {
    return hasXLine ? 1 : hasOLine ? -1 : 0;
  }

  double evaluation() {
    if (isOver()) {
      return utility();
    }
    return sum == 0 ? 0 : (double) sum / (lines.k * longest * runCount);
  }

  List<OpenRun> openRuns() {
    List<OpenRun> runs = new ArrayList<>();
    for (boolean isX : new boolean[] {true, false}) {
      for (int line = 0; line < bits.length; line++) {
        runs.addAll(stretches(line, half(line, !isX), isX));
      }
    }
    return List.copyOf(runs);
  }

  /** Every maximal stretch of k or more pieces of one player. */
  List<List<Cell>> winningLines() {
    List<List<Cell>> found = new ArrayList<>();
    for (boolean isX : new boolean[] {true, false}) {
      for (int line = 0; line < bits.length; line++) {
        stretches(line, ~half(line, isX), isX).forEach(run -> found.add(run.cells()));
      }
    }
    return List.copyOf(found);
  }

  private List<OpenRun> stretches(int index, long walls, boolean isX) {
    Line line = lines.all.get(index);
    List<OpenRun> runs = new ArrayList<>();
    for (int from = 0; from < line.length(); ) {
      int to = end(walls, from, line.length());
      if (to - from >= lines.k) {
        List<Cell> cells = new ArrayList<>();
        for (int place = from; place < to; place++) {
          cells.add(new Cell(line.rowAt(place) + 1, line.columnAt(place) + 1));
        }
        runs.add(
            new OpenRun(isX ? Player.MAX : Player.MIN, cells, count(half(index, isX), from, to)));
      }
      from = to + 1;
    }
    return runs;
  }

  boolean isSameAs(Grid other) {
    return lines.rows == other.lines.rows
        && lines.columns == other.lines.columns
        && lines.k == other.lines.k
        && Arrays.equals(bits, other.bits);
  }

  int hash() {
    int hash = 0;
    for (int column = 0; column < lines.columns; column++) {
      hash = 8191 * hash + Long.hashCode(bits[column] * 0x9E37_79B9_7F4A_7C15L);
    }
    return hash;
  }
}
