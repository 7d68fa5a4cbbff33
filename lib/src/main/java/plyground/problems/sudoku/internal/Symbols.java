package plyground.problems.sudoku.internal;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a line into the symbols of its cells, in capitals. An empty field is an empty symbol. */
final class Symbols {
  /** What stands for a blank, apart from 0 and X, which some alphabets need. */
  static final String MARKS = "._*-?";

  static final String SEPARATORS = "\t;,";
  private static final Pattern GAPS = Pattern.compile("[\\s|/]+");
  private static final Pattern OUTER_BAR = Pattern.compile("^ *+\\|,?|,? ?\\| *+$");
  private static final Pattern INNER_BAR = Pattern.compile("(, ?)?\\|++( ?,)?");
  private static final Pattern DECIMAL =
      Pattern.compile("\\d{1,2}(\\.\\d{0,20}(E\\+?0?[01])?|E\\+0[01])");

  /** Shared, so that a large file does not hold a string for each of its cells. */
  private static final List<String> ASCII =
      IntStream.range(0, 0x80).mapToObj(Character::toString).toList();

  private Symbols() {}

  static List<String> of(String line) {
    String text = line.toUpperCase(Locale.ROOT);
    if (text.contains("|") && text.contains(",")) { // MiniZinc ends each row with a bar
      text = INNER_BAR.matcher(OUTER_BAR.matcher(text).replaceAll("")).replaceAll(",");
    }
    return ofText(text);
  }

  private static List<String> ofText(String text) {
    return fields(text).orElseGet(() -> ofWords(words(text)));
  }

  static List<String> characters(String text) {
    return text.codePoints()
        .mapToObj(c -> c < ASCII.size() ? ASCII.get(c) : Character.toString(c))
        .toList();
  }

  /** What is left between spaces and borders. */
  static List<String> words(String text) {
    return GAPS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  /** Whether the symbol is a blank in every alphabet. */
  static boolean isMark(String symbol) {
    for (int i = 0; i < symbol.length(); i++) {
      if (MARKS.indexOf(symbol.charAt(i)) < 0) {
        return false;
      }
    }
    return symbol.length() <= 2;
  }

  /** Whether the symbol is a blank in a 9 × 9 puzzle. */
  static boolean isBlank(String symbol) {
    return isMark(symbol) || symbol.equals("X") || number(symbol) == 0;
  }

  /** The value of one or two decimal digits, or -1. */
  static int number(String symbol) {
    int value = symbol.isEmpty() || symbol.length() > 2 ? -1 : 0;
    for (int i = 0; i < symbol.length() && value >= 0; i++) {
      char c = symbol.charAt(i);
      value = c >= '0' && c <= '9' ? 10 * value + c - '0' : -1;
    }
    return value;
  }

  /** 1 for A, 2 for B and so on, or -1. */
  static int letter(String symbol) {
    boolean isLetter = symbol.length() == 1 && symbol.charAt(0) >= 'A' && symbol.charAt(0) <= 'Z';
    return isLetter ? symbol.charAt(0) - 'A' + 1 : -1;
  }

  private static Optional<List<String>> fields(String text) {
    String bare = text.strip();
    for (int i = SEPARATORS.length() - 1; i >= 0; i--) {
      String separator = SEPARATORS.substring(i, i + 1);
      if (text.contains(separator) && !(i == 0 && isIndented(bare))) {
        return Optional.of(ofFields(split(text, separator)));
      }
    }
    if (!bare.contains("|")) {
      return Optional.empty();
    }
    List<String> pieces = split(bare, "\\|");
    boolean isFramed =
        bare.startsWith("|") && bare.endsWith("|") && !Geometry.isSize(pieces.size());
    List<String> boxed = isFramed ? pieces.subList(1, pieces.size() - 1) : pieces;
    boolean isCellByCell =
        boxed.size() > 4
            && Geometry.isSize(boxed.size())
            && boxed.stream().allMatch(field -> field.length() <= 2);
    return isCellByCell ? Optional.of(boxed) : Optional.empty();
  }

  /** Whether a line's tabs only stand around it, like those of an indented or padded row. */
  private static boolean isIndented(String bare) {
    return bare.length() > 2 && !bare.contains("\t");
  }

  private static List<String> split(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).map(String::strip).toList();
  }

  /** Fields are cells, unless all are groups of one length, such as the rows of a whole puzzle. */
  private static List<String> ofFields(List<String> fields) {
    List<String> cells = fields.stream().map(Symbols::whole).toList();
    List<String> groups =
        cells.stream().filter(cell -> !cell.isEmpty()).map(cell -> cell.replace(" ", "")).toList();
    boolean areGroups =
        groups.stream().allMatch(g -> g.length() > 2 && g.length() == groups.get(0).length());
    return areGroups && !groups.isEmpty()
        ? ofWords(words(String.join(" ", cells)))
        : cells.stream().map(Symbols::shared).toList();
  }

  /** Words are cells if all are short, except for the pairs that the boxes of a 4 × 4 make. */
  private static List<String> ofWords(List<String> words) {
    if (words.size() >= 4 && words.stream().allMatch(word -> DECIMAL.matcher(word).matches())) {
      List<String> numbers = words.stream().map(Symbols::whole).toList();
      if (words.size() != 8 && numbers.stream().allMatch(number -> number(number) >= 0)) {
        return numbers;
      }
    }
    boolean arePairs =
        (words.size() == 2 || words.size() == 8) && words.stream().allMatch(w -> w.length() == 2);
    return arePairs || words.stream().anyMatch(word -> word.length() > 2)
        ? characters(String.join("", words))
        : words.stream().map(Symbols::shared).toList();
  }

  /** Spreadsheets and NumPy write 5 as 5.0 or 5.00E+00. */
  private static String whole(String field) {
    boolean isDecimal = field.length() > 1 && DECIMAL.matcher(field).matches();
    return isDecimal ? new BigDecimal(field).stripTrailingZeros().toPlainString() : field;
  }

  private static String shared(String symbol) {
    return symbol.length() == 1 && symbol.charAt(0) < ASCII.size()
        ? ASCII.get(symbol.charAt(0))
        : symbol;
  }
}
