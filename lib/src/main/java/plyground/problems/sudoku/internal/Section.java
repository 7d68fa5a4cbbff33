package plyground.problems.sudoku.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The lines between two titles. Some lines mean nothing by themselves: "---------" is a border or a
 * row of blanks, and ",,,,,,,," is padding or a row of blanks. The lines around them decide.
 */
final class Section {
  /** A size, a count or a puzzle's number. */
  private static final Pattern LABEL = Pattern.compile("(\\d{1,3}[.:]?|\\d\\d? +\\d\\d?)[\\s,;]*+");

  private static final int MOST_LABELS = 3;

  private final List<Row> rows;
  private final Set<String> blanks;
  private final Set<Integer> widths;

  Section(List<Row> rows) {
    this.rows = rows;
    List<Row> sure = rows.stream().filter(r -> !r.isDrawn() && !r.isBare() && !r.isGap()).toList();
    blanks =
        sure.stream().flatMap(r -> r.cells().stream()).filter(Symbols::isBlank).collect(toSet());
    widths = sure.stream().map(Row::width).collect(toSet());
  }

  /** Whether some blank is written out, so that spaces and empty fields need not be blanks. */
  private boolean hasWrittenBlanks() {
    return blanks.stream().anyMatch(blank -> !blank.isEmpty());
  }

  /** Whether no blank is written out, and no field is separated from the next. */
  boolean mayHaveSpacesAsBlanks() {
    return !hasWrittenBlanks()
        && rows.stream()
            .flatMapToInt(row -> row.line().text().chars())
            .noneMatch(c -> Symbols.SEPARATORS.indexOf(c) >= 0);
  }

  /** The rows of cells, with a row of no cells wherever the file leaves a gap. */
  List<Row> rows() {
    List<Row> kept = new ArrayList<>();
    int labels = 0;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      boolean isLabel = !row.isGap() && isLabel(i);
      labels = isLabel ? labels + 1 : row.isGap() ? labels : 0;
      if (labels > MOST_LABELS) {
        throw row.line()
            .error("this is one of many lines with a single number. Write one row a line.");
      }
      if (row.isGap() || isLabel || (row.isBare() && isPadding())) {
        kept.add(gap(row));
      } else if (!isBorder(row)) {
        kept.add(row);
      }
    }
    return withoutBareRows(withoutBareColumns(Bands.withoutDottedRules(kept)));
  }

  private boolean isPadding() {
    return hasWrittenBlanks() || !blanks.contains("");
  }

  /** At the end of a section, a short number is no label but what is left of a line. */
  private boolean isLabel(int index) {
    Row row = rows.get(index);
    boolean isInTable = row.width() >= 4 && !isPadding();
    return !isInTable
        && !row.line().text().strip().matches("\\d\\d +\\d\\d")
        && LABEL.matcher(row.line().text().strip()).matches()
        && rows.subList(index + 1, rows.size()).stream().anyMatch(next -> !next.isGap());
  }

  private boolean isBorder(Row row) {
    return row.isDrawn()
        && !(widths.contains(row.width()) && row.width() > 0 && blanks.containsAll(row.cells()))
        && !(row.width() > 0 && row.cells().stream().allMatch(c -> c.matches("\\.+")));
  }

  /** Drops the empty columns around a grid that was typed somewhere in a spreadsheet. */
  private List<Row> withoutBareColumns(List<Row> table) {
    List<Row> filled = table.stream().filter(row -> row.width() > 0 && !row.isBare()).toList();
    if (filled.isEmpty() || !blanks.contains("")) {
      return table;
    }
    int before = filled.stream().mapToInt(row -> bare(row.cells(), true)).min().orElse(0);
    if (hasWrittenBlanks()) {
      return table.stream().map(row -> trimmed(row, before)).toList();
    }
    int width = filled.get(0).width();
    if (isWidth(width) || filled.stream().anyMatch(row -> row.width() != width)) {
      return table;
    }
    int after = filled.stream().mapToInt(row -> bare(row.cells(), false)).min().orElse(0);
    int core = width - before - after;
    int size = IntStream.range(core, width).filter(Section::isWidth).findFirst().orElse(width);
    int start = before - borrowed(size - core, before, after, filled.get(0), "columns");
    return table.stream()
        .map(
            r -> r.width() == width ? new Row(r.line(), r.cells().subList(start, start + size)) : r)
        .toList();
  }

  private static Row trimmed(Row row, int before) {
    if (row.width() == 0 || isWidth(row.width())) {
      return row;
    }
    int core = row.width() - bare(row.cells(), false) - before;
    return IntStream.rangeClosed(core, row.width() - before)
        .filter(Section::isWidth)
        .mapToObj(width -> new Row(row.line(), row.cells().subList(before, before + width)))
        .findFirst()
        .orElse(row);
  }

  /** Drops the rows of bare separators that are no part of a grid. */
  private static List<Row> withoutBareRows(List<Row> table) {
    List<Row> lines = table.stream().filter(row -> row.width() > 0).toList();
    List<Row> filled = lines.stream().filter(row -> !row.isBare()).toList();
    if (filled.size() == lines.size() || filled.isEmpty()) {
      return filled.isEmpty() ? List.of() : table;
    }
    int size = filled.get(0).width();
    if (!Geometry.isSize(size) || areBetweenGrids(lines, size)) {
      return table.stream().map(row -> row.isBare() ? gap(row) : row).toList();
    }
    int before = lines.indexOf(filled.get(0));
    int after = lines.size() - 1 - lines.lastIndexOf(filled.get(filled.size() - 1));
    int core = lines.size() - before - after;
    int lacking = Math.floorMod(-core, size);
    if (lacking > before + after) {
      return table;
    }
    int start = before - borrowed(lacking, before, after, filled.get(0), "rows");
    return lines.subList(start, start + core + lacking);
  }

  private static boolean areBetweenGrids(List<Row> lines, int size) {
    int filled = 0;
    for (Row row : lines) {
      if (!row.isBare()) {
        filled++;
      } else if (filled % size != 0) {
        return false;
      }
    }
    return filled % size == 0;
  }

  /** How many of the rows or columns that a grid lacks lie before it, if only one answer fits. */
  private static int borrowed(int lacking, int before, int after, Row first, String what) {
    int least = Math.max(0, lacking - after);
    if (least < Math.min(lacking, before)) {
      throw first
          .line()
          .error(
              "this grid has empty %s on both sides, and some of them belong to it. Write 0 in its"
                  + " blanks, or delete the %s that are not part of it.",
              what, what);
    }
    return least;
  }

  /** The number of empty fields at one end. */
  private static int bare(List<String> cells, boolean isStart) {
    int count = 0;
    while (count < cells.size()
        && cells.get(isStart ? count : cells.size() - 1 - count).isEmpty()) {
      count++;
    }
    return count;
  }

  private static Row gap(Row row) {
    return new Row(row.line(), List.of());
  }

  /** Whether so many cells make a row or a whole puzzle. */
  static boolean isWidth(int cells) {
    int root = (int) Math.sqrt(cells);
    return Geometry.isSize(cells) || (root * root == cells && Geometry.isSize(root));
  }
}
