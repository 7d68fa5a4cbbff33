package plyground.problems.sudoku.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/** Puts a section's rows together into puzzles, and refuses any that are left over. */
final class PuzzleAssembler {
  /** The one width that is both a row's and a whole puzzle's. */
  private static final int SIXTEEN = 16;

  private static final String WIDTHS =
      "A row has 4, 9, 16 or 25 cells, and a whole puzzle 16, 81, 256 or 625.";

  private final int statedSize;
  private final @Nullable Line nextTitle;
  private final List<Clues> puzzles = new ArrayList<>();

  /**
   * @param statedSize the size that a title gave, or 0
   * @param nextTitle the line that ends the section, unless the file does
   */
  private PuzzleAssembler(int statedSize, @Nullable Line nextTitle) {
    this.statedSize = statedSize;
    this.nextTitle = nextTitle;
  }

  static List<Clues> puzzles(List<Row> rows, int statedSize, @Nullable Line nextTitle) {
    var assembler = new PuzzleAssembler(statedSize, nextTitle);
    List<List<Row>> blocks = new ArrayList<>();
    for (List<Row> block : blocks(rows)) {
      requireOneWidth(block);
      if (!blocks.isEmpty() && block.get(0).width() != blocks.get(0).get(0).width()) {
        assembler.add(blocks);
        blocks.clear();
      }
      blocks.add(block);
    }
    if (!blocks.isEmpty()) {
      assembler.add(blocks);
    }
    return assembler.puzzles;
  }

  /** The stretches of rows between gaps. */
  private static List<List<Row>> blocks(List<Row> rows) {
    List<List<Row>> blocks = new ArrayList<>();
    for (int start = 0, end = 0; end <= rows.size(); end++) {
      if (end == rows.size() || rows.get(end).width() == 0) {
        if (end > start) {
          blocks.add(rows.subList(start, end));
        }
        start = end + 1;
      }
    }
    return blocks;
  }

  private static void requireOneWidth(List<Row> block) {
    Row model = block.stream().filter(r -> Section.isWidth(r.width())).findFirst().orElse(null);
    for (Row row : block) {
      String has = row.line().quoted() + " has " + Text.count(row.width(), "cell");
      if (model == null) {
        throw row.line()
            .error("%s. %s Write blanks as dots, and put # before a remark.", has, WIDTHS);
      }
      if (row.width() != model.width()) {
        throw row.line()
            .error(
                "%s, but line %d has %d. Correct it, or put # before it if it is a remark.",
                has, model.line().number(), model.width());
      }
    }
  }

  /** Adds the puzzles of blocks that have the same width. */
  private void add(List<List<Row>> blocks) {
    List<Row> rows = blocks.stream().flatMap(List::stream).toList();
    int width = rows.get(0).width();
    if (width == SIXTEEN ? areSmallPuzzles(rows) : !Geometry.isSize(width)) {
      rows.forEach(row -> puzzles.add(puzzle(List.of(row), row.wholeSize())));
      return;
    }
    List<Row> grid = new ArrayList<>();
    for (List<Row> block : blocks) {
      if (!grid.isEmpty() && grid.size() + block.size() > width) {
        throw cutShort(grid, "");
      }
      for (Row row : block) {
        grid.add(row);
        if (grid.size() == width) {
          puzzles.add(puzzle(grid, width));
          grid.clear();
        }
      }
    }
    if (!grid.isEmpty()) {
      throw cutShort(grid, whyItEnds(grid.get(grid.size() - 1).line()));
    }
  }

  private String whyItEnds(Line last) {
    return nextTitle == null || nextTitle.number() != last.number() + 1
        ? ""
        : Text.format(" Line %d, %s, is not a row.", nextTitle.number(), nextTitle.quoted());
  }

  private static BadInputException cutShort(List<Row> grid, String why) {
    return grid.get(0)
        .line()
        .error(
            "the grid that starts here is cut short: it ends at line %d, after %d of its %d rows.%s"
                + " Is a row missing, or one too many before it?",
            grid.get(grid.size() - 1).line().number(), grid.size(), grid.get(0).width(), why);
  }

  /** Whether lines of 16 cells are 4 × 4 puzzles, and not the rows of 16 × 16 ones. */
  private boolean areSmallPuzzles(List<Row> rows) {
    List<String> clues = symbols(rows).stream().filter(s -> !Symbols.isBlank(s)).toList();
    long large = clues.stream().filter(clue -> !Alphabet.isPossible(clue, 4)).count();
    if (statedSize == 4 || statedSize == SIXTEEN) {
      return statedSize == 4 && 2 * large <= clues.size();
    }
    boolean isLarge = rows.size() % SIXTEEN == 0 && areSound(rows, SIXTEEN, SIXTEEN);
    if (isLarge && areSound(rows, 1, 4)) {
      throw rows.get(0)
          .line()
          .error(
              "these %,d lines could be 4 × 4 puzzles, one a line, or the rows of a 16 × 16 grid."
                  + " Put a line that says 4x4 or 16x16 above them.",
              rows.size());
    }
    return !isLarge && 4 * large <= clues.size();
  }

  private static boolean areSound(List<Row> rows, int rowsEach, int size) {
    try {
      for (int start = 0; start < rows.size(); start += rowsEach) {
        puzzle(rows.subList(start, start + rowsEach), size);
      }
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  private static List<String> symbols(List<Row> rows) {
    return rows.size() == 1
        ? rows.get(0).cells()
        : rows.stream().flatMap(row -> row.cells().stream()).toList();
  }

  /** The puzzle of one line, or of a grid's lines. */
  private static Clues puzzle(List<Row> rows, int size) {
    Interrupts.check();
    Geometry layout = Geometry.ofSize(size);
    List<String> symbols = symbols(rows);
    if (symbols.indexOf("") == symbols.size() - 1
        && symbols.stream().anyMatch(s -> s.equals("0") || s.equals("."))) {
      throw rows.get(rows.size() - 1)
          .line()
          .error("it is cut short: its last field is empty, unlike the puzzle's other blanks.");
    }
    Alphabet alphabet = Alphabet.of(symbols, size);
    boolean isXBlank = !alphabet.needsX(symbols, size);
    int width = rows.get(0).width();
    byte[] clues = new byte[layout.cells];
    for (int cell = 0; cell < clues.length; cell++) {
      String symbol = symbols.get(cell);
      int digit = isXBlank && symbol.equals("X") ? 0 : alphabet.value(symbol);
      if (digit < 0 || digit > size) {
        throw rows.get(cell / width)
            .line()
            .error(
                "cell %d is %s, but the digits of this %s puzzle are %s. Write a blank as a dot.",
                cell % width + 1, Text.quote(symbol), layout, alphabet.range(size));
      }
      clues[cell] = (byte) digit;
    }
    Optional<Clash> clash = Clash.find(layout, clues);
    if (clash.isPresent()) {
      int cell = clash.get().second();
      throw rows.get(cell / width).line().error("%s", clash.get().describe(symbols.get(cell)));
    }
    return new Clues(layout, clues);
  }
}
