package plyground.problems.sudoku.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the rows of dots that some files draw between the bands of a grid. Such a row looks like a
 * row of blanks. It is a rule only if the grid has too many rows, and one stands at every border.
 */
final class Bands {
  private Bands() {}

  static List<Row> withoutDottedRules(List<Row> rows) {
    List<Row> kept = new ArrayList<>();
    for (int start = 0, end = 0; end <= rows.size(); end++) {
      if (end == rows.size() || rows.get(end).width() == 0) {
        List<Row> block = rows.subList(start, end);
        kept.addAll(withoutRules(block, false).or(() -> withoutRules(block, true)).orElse(block));
        kept.addAll(rows.subList(end, Math.min(end + 1, rows.size())));
        start = end + 1;
      }
    }
    return kept;
  }

  /** The block's own rows, if all its grids have rules. A framed grid has two more around it. */
  private static Optional<List<Row>> withoutRules(List<Row> block, boolean isFramed) {
    int size =
        block.stream().filter(row -> !isDots(row)).mapToInt(Row::width).findFirst().orElse(0);
    boolean isPlain =
        block.stream().allMatch(row -> row.width() == size)
            && block.size() % Math.max(1, size) == 0;
    if (!Geometry.isSize(size) || isPlain) {
      return Optional.empty();
    }
    int order = Geometry.ofSize(size).order;
    int height = size + order + (isFramed ? 1 : -1);
    int firstRule = isFramed ? 0 : order;
    List<Row> own = new ArrayList<>();
    for (int i = 0; i < block.size(); i++) {
      if (i % height % (order + 1) != firstRule) {
        own.add(block.get(i));
      } else if (!isDots(block.get(i))) {
        return Optional.empty();
      }
    }
    // Sixteen cells may also be a whole 4 × 4 puzzle, and then a row of dots is an empty one.
    boolean mayBePuzzles =
        size == 16
            && own.stream()
                .flatMap(row -> row.cells().stream())
                .allMatch(cell -> Alphabet.isPossible(cell, 4));
    return block.size() % height == 0 && !mayBePuzzles ? Optional.of(own) : Optional.empty();
  }

  private static boolean isDots(Row row) {
    return row.cells().stream().allMatch(cell -> cell.matches("\\.+"));
  }
}
