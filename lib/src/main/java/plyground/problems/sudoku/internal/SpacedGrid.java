package plyground.problems.sudoku.internal;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads grids whose blanks are spaces. Only a digit's place on its line tells its column, so this
 * tries every regular spacing, and accepts the grid if all that fit agree.
 */
final class SpacedGrid {
  private static final int WIDEST_CELL = 5;
  private static final int WIDEST_GAP = 4;
  private static final int WIDEST_GRID = 160;

  /** Cell i is {@code width} characters at {@code offset + i * stride}, plus a gap for each box. */
  private record Spacing(int order, int offset, int stride, int gap, int width) {
    int start(int cell) {
      return offset + cell * stride + cell / order * gap;
    }

    int size() {
      return order * order;
    }
  }

  private final List<Line> lines;
  private final int width;
  private final BitSet digits = new BitSet();
  private final BitSet borders = new BitSet();

  /** After how many rows an empty line stands. Within a band, it may be a row of trimmed spaces. */
  private final BitSet breaks = new BitSet();

  /**
   * Whether an editor may have taken the spaces off the lines' ends, and whole columns with them.
   */
  private final boolean mayBeTrimmed;

  /** Whether a spacing fits without reaching past the longest line. Others only raise doubt. */
  private boolean hasWholeReading;

  private SpacedGrid(List<Row> rows) {
    List<Line> all = rows.stream().filter(row -> !isRule(row)).map(Row::line).toList();
    width =
        all.stream()
            .map(Line::text)
            .filter(t -> !t.isBlank())
            .mapToInt(String::length)
            .max()
            .orElse(0);
    lines = all.stream().filter(l -> !l.text().isBlank() || l.text().length() == width).toList();
    for (int i = 0, row = 0; i < all.size() && row < lines.size(); i++) {
      if (all.get(i).equals(lines.get(row))) {
        row++;
      } else {
        breaks.set(row);
      }
    }
    mayBeTrimmed = lines.stream().noneMatch(line -> line.text().endsWith(" "));
    for (Line line : lines) {
      for (int i = 0; i < line.text().length(); i++) {
        char c = line.text().charAt(i);
        if (c != ' ') {
          (c == '|' ? borders : digits).set(i);
        }
      }
    }
  }

  /** The rows, if some spacing fits them. */
  static Optional<List<Row>> read(List<Row> rows) {
    var grid = new SpacedGrid(rows);
    Set<List<Row>> readings = grid.readings();
    if (!grid.hasWholeReading) {
      return Optional.empty();
    }
    if (readings.size() > 1) {
      throw grid.lines
          .get(0)
          .error(
              "this grid's blanks are spaces, and its digits fit the columns in more than one way."
                  + " Write its blanks as dots.");
    }
    return readings.stream().findFirst();
  }

  private static boolean isRule(Row row) {
    return row.isDrawn() && !row.cells().stream().allMatch(String::isEmpty);
  }

  private Set<List<Row>> readings() {
    Set<List<Row>> readings = new LinkedHashSet<>();
    boolean isOneALine =
        Section.isWidth(width)
            && width >= 16
            && width != 25
            && borders.isEmpty()
            && lines.stream().allMatch(line -> line.text().length() == width);
    if (isOneALine) {
      hasWholeReading = true;
      readings.add(lines.stream().map(line -> row(line, IntStream.range(0, width), 1)).toList());
    }
    IntStream.rangeClosed(Geometry.LEAST_ORDER, Geometry.MOST_ORDER)
        .filter(order -> !digits.isEmpty() && width <= WIDEST_GRID)
        .filter(order -> lines.size() % (order * order) == 0)
        .filter(order -> breaks.stream().allMatch(row -> row % order == 0))
        .forEach(order -> addReadings(order, readings));
    return readings;
  }

  private void addReadings(int order, Set<List<Row>> readings) {
    for (int offset = 0; offset <= digits.nextSetBit(0); offset++) {
      for (int stride = 1; stride <= WIDEST_CELL; stride++) {
        for (int gap = 0; gap <= WIDEST_GAP; gap++) {
          var spacing = new Spacing(order, offset, stride, gap, order > 3 && stride > 2 ? 2 : 1);
          boolean isWhole = spacing.start(spacing.size() - 1) < width;
          if ((isWhole || mayBeTrimmed) && fits(spacing)) {
            hasWholeReading |= isWhole;
            if (readings.size() < 2) {
              readings.add(lines.stream().map(line -> row(line, spacing)).toList());
            }
          }
        }
      }
    }
  }

  /** Every digit is in a cell, no border is, and no border cuts a box unless all cells have one. */
  private boolean fits(Spacing spacing) {
    BitSet outside = (BitSet) digits.clone();
    int cuts = 0;
    for (int cell = 0; cell < spacing.size(); cell++) {
      int start = spacing.start(cell);
      if (!borders.get(start, start + spacing.width()).isEmpty()) {
        return false;
      }
      outside.clear(start, start + spacing.width());
      if (cell % spacing.order() > 0 && !borders.get(spacing.start(cell - 1), start).isEmpty()) {
        cuts++;
      }
    }
    boolean isBoxed = cuts == 0 || cuts == spacing.size() - spacing.order();
    return outside.isEmpty() && isBoxed;
  }

  private static Row row(Line line, Spacing spacing) {
    return row(line, IntStream.range(0, spacing.size()).map(spacing::start), spacing.width());
  }

  private static Row row(Line line, IntStream starts, int width) {
    String text = line.text();
    return new Row(
        line,
        starts
            .mapToObj(
                i -> text.substring(Math.min(i, text.length()), Math.min(i + width, text.length())))
            .map(cell -> cell.strip().toUpperCase(Locale.ROOT))
            .toList());
  }
}
