package plyground.problems.sudoku.internal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import plyground.core.internal.Text;

/** A line that is no title, with its cells: a grid's row, a whole puzzle, a border, or nothing. */
record Row(Line line, List<String> cells) {
  private static final Pattern FIELD_GAPS = Pattern.compile("[\\s,;:|=]+");
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+?[1-9]\\d");
  private static final Pattern DRAWN = Pattern.compile("[.\\s]*+[-_*=~+|:][-_*=~+|:.\\s]*+");

  /** So many cells more or less than a puzzle beside it make a field a damaged puzzle. */
  private static final int FEW_CELLS = 3;

  /** The line's cells, unless it is a title. Whatever may be a damaged puzzle is no title. */
  static Optional<Row> of(Line line) {
    String text = line.text().toUpperCase(Locale.ROOT);
    List<String> fields = fieldsOf(text);
    Optional<Row> record = ofRecord(line, fields);
    if (record.isPresent()) {
      return record;
    }
    if (ROUNDED.matcher(text).find()) {
      throw line.error(
          "a spreadsheet has rounded the puzzle to a number, %s. Go back to the original file, and"
              + " import that column as text.",
          line.quoted());
    }
    Row row = new Row(line, Symbols.of(text));
    boolean isCells = row.fits(fields) || row.hasOneStrangeCell() || !Titles.isTitle(text, fields);
    return isCells ? Optional.of(row) : Optional.empty();
  }

  /** What stands between spaces and separators. */
  static List<String> fieldsOf(String text) {
    return FIELD_GAPS.splitAsStream(text).filter(field -> !field.isEmpty()).toList();
  }

  /** A whole puzzle among other fields, such as a number, a rating and the solution. */
  private static Optional<Row> ofRecord(Line line, List<String> fields) {
    List<Row> whole =
        fields.stream()
            .filter(field -> field.length() >= 16)
            .distinct()
            .map(field -> new Row(line, Symbols.characters(field)))
            .filter(Row::isWholePuzzle)
            .toList();
    boolean isAlone =
        fields.size() == 1 && !line.text().contains(",") && !line.text().contains(";");
    if (whole.isEmpty() || isAlone || (fields.size() == 16 && whole.get(0).width() == 16)) {
      return Optional.empty();
    }
    List<Row> open = whole.stream().filter(row -> !row.isFull()).toList();
    if (open.isEmpty()) {
      throw line.error(
          "it holds a solved grid but no whole puzzle. Is the puzzle's field empty or cut short?"
              + " A spreadsheet drops leading zeros unless the column is text.");
    }
    if (open.size() > 1) {
      throw line.error("it holds %d different puzzles. Write one a line.", open.size());
    }
    for (String field : fields) {
      if (isDamagedPuzzle(new Row(line, Symbols.characters(field)), open.get(0).width())) {
        throw line.error(
            "beside a puzzle it holds %s, which looks like a damaged one. Write one puzzle a line.",
            Text.quote(field));
      }
    }
    return Optional.of(open.get(0));
  }

  private static boolean isDamagedPuzzle(Row field, int cells) {
    return Math.abs(field.width() - cells) <= FEW_CELLS
        && !field.isWholePuzzle()
        && field.cells.stream().filter(cell -> Symbols.number(cell) <= 0).count() > cells / 4
        && Titles.isLikeAPuzzle(String.join("", field.cells));
  }

  int width() {
    return cells.size();
  }

  /** The size of the puzzle that has as many cells as this row, or 0. */
  int wholeSize() {
    int size = (int) Math.sqrt(width());
    return size * size == width() && Geometry.isSize(size) ? size : 0;
  }

  /** Whether the line is empty, or was only a comment. */
  boolean isGap() {
    return cells.isEmpty() && line.text().isBlank();
  }

  /** Whether it has separators and nothing between them. */
  boolean isBare() {
    return !cells.isEmpty() && cells.stream().allMatch(String::isEmpty);
  }

  /** Whether it could be a border or an underline. */
  boolean isDrawn() {
    return DRAWN.matcher(line.text()).matches();
  }

  /** A row with several clues and one word, such as "NaN", is a damaged row. */
  private boolean hasOneStrangeCell() {
    return Geometry.isSize(width())
        && width() > 4
        && cells.stream().filter(cell -> Symbols.number(cell) > 0).count() > 1
        && cells.stream().filter(cell -> !Alphabet.isPossible(cell, width())).count() == 1;
  }

  private boolean isWholePuzzle() {
    int size = wholeSize();
    return size > 0
        && cells.stream().allMatch(cell -> Alphabet.isPossible(cell, size))
        && !cells.stream().allMatch(cell -> Symbols.isMark(cell) && !cell.equals("."));
  }

  /** No blank can be seen; as many zeros or Xs as there are rows are taken to be digits. */
  private boolean isFull() {
    long blanks = cells.stream().filter(Symbols::isBlank).count();
    return cells.stream().noneMatch(Symbols::isMark)
        && (blanks == 0 || (wholeSize() > 9 && blanks == wholeSize()));
  }

  /** Whether these are cells even though they may be letters: their number and grouping fit. */
  private boolean fits(List<String> fields) {
    int size = Geometry.isSize(width()) ? width() : wholeSize();
    boolean isRegular =
        fields.stream().allMatch(f -> f.length() <= 2 || f.length() == fields.get(0).length());
    return size > 0 && isRegular && cells.stream().allMatch(c -> Alphabet.isPossible(c, size));
  }
}
