package plyground.problems.sudoku.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;

/**
 * A line of a puzzle file.
 *
 * @param source the file's name, or nothing for text from a cell
 * @param column where this part starts, if the line holds several rows or puzzles; otherwise 0
 * @param text the line without its comment, quotes and brackets, and with borders in plain ASCII
 */
record Line(String source, int number, int column, String text) {
  /** Several times a 25 × 25 puzzle and its solution, written on one line with commas. */
  static final int LONGEST = 20_000;

  /** A spreadsheet's error value, such as #N/A, is no comment. Nor is the #12 before a puzzle. */
  private static final Pattern COMMENT =
      Pattern.compile(
          "(^|[\\s,;\\u00A0\\uFEFF])(//|% |#(?!N/A|DIV/0|(REF|VALUE|NUM|NULL)!|NAME\\?"
              + "|\\d{1,5}[\\s,;:)]++[\\d._*xX-]{16}))");

  private static final Pattern HASHES_AS_BLANKS = Pattern.compile("[\\d\\s,;|]*+#[#\\d\\s,;|]*+");
  private static final int SMALL_ROW = 25;
  private static final Pattern NULL =
      Pattern.compile("((?:^|[\\[{,])\\s*+)(?:null|\"?None\"?)(?=\\s*+(?:[,\\]}]|$))");
  private static final Pattern BARRED_ARRAY = Pattern.compile("= *+\\[\\|.*,");

  private static final Pattern ARRAY_START = Pattern.compile("^[^=]*+=(?=.*[\\[{])( *+new \\w+)?");
  private static final Pattern ARRAY_END = Pattern.compile("[\\]}] *+[,;]? *+$");
  private static final String UPRIGHTS = "│┃║╎╏┆┇┊┋¦‖∥!";
  private static final String WRAPPING = "\"'“”‘’`[]{}()\u001A";

  /** The line up to its comment. A # within quotation marks starts none. */
  static String withoutComment(String raw) {
    if (HASHES_AS_BLANKS.matcher(raw).matches() && hasHashesAsBlanks(raw)) {
      return raw.replace('#', '.');
    }
    if (!raw.contains("#") && !raw.contains("//") && !raw.contains("%")) {
      return raw;
    }
    int quotes = 0;
    int counted = 0;
    for (Matcher comment = COMMENT.matcher(raw); comment.find(); counted = comment.start()) {
      quotes += (int) raw.substring(counted, comment.start()).chars().filter(c -> c == '"').count();
      if (quotes % 2 == 0 || raw.indexOf('"', comment.start()) < 0) {
        return raw.substring(0, comment.start());
      }
    }
    return raw;
  }

  /** Whether a line of digits and hashes has just the cells of a row or a puzzle. */
  private static boolean hasHashesAsBlanks(String raw) {
    List<String> words = Row.fieldsOf(raw);
    String cells = String.join("", words);
    return Section.isWidth(cells.length())
        && words.stream().allMatch(word -> word.length() == words.get(0).length())
        && cells.chars().anyMatch(Character::isDigit)
        && (cells.indexOf('#') < cells.lastIndexOf('#') || cells.length() > SMALL_ROW);
  }

  /** Cleans a line, or a part of one, that has no comment. */
  static Line of(String source, int number, int column, String raw) {
    if (raw.length() > LONGEST) {
      throw new Line(source, number, column, "")
          .error("it is over the limit of %,d characters. Write one puzzle a line.", LONGEST);
    }
    String text = withoutComment(Normalizer.normalize(raw, Normalizer.Form.NFKC));
    if (text.contains("]") || text.contains("}") || BARRED_ARRAY.matcher(text).find()) {
      text = ARRAY_END.matcher(ARRAY_START.matcher(text).replaceFirst("")).replaceFirst("");
    }
    if (text.contains(",") && (text.contains("null") || text.contains("None"))) {
      text = NULL.matcher(text).replaceAll("$1.");
    }
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (WRAPPING.indexOf(c) < 0 && Character.getType(c) != Character.FORMAT) {
        plain.append(c == '\t' ? c : plain(c));
      }
    }
    return new Line(source, number, column, plain.toString());
  }

  private static char plain(char c) {
    if (UPRIGHTS.indexOf(c) >= 0) {
      return '|';
    }
    if (c >= '─' && c <= '╿') {
      return '+';
    }
    if (c == '·' || c == '•') {
      return '.';
    }
    return c < 0x80 ? c : Text.plain(String.valueOf(c)).charAt(0);
  }

  String quoted() {
    return Text.quote(text.strip());
  }

  /** A refusal that names this line. */
  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency of its own
  BadInputException error(String cause, Object... values) {
    String place = (source.isEmpty() ? "Line " : source + ", line ") + number;
    place += column == 0 ? "" : Text.format(", character %,d", column);
    return new BadInputException(
        place
            + ": "
            + (text.contains("\uFFFD") ? UserFiles.NOT_UTF_8 : Text.format(cause, values)));
  }
}
