package plyground.problems.tictactwist;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** Reads the points and the marks of a board: three rows, split by slashes or line breaks. */
final class TwistText {
  private static final int LONGEST = 1000;
  private static final Pattern NUMBER = Pattern.compile("[^ ,|]+");
  private static final Pattern MARK = Pattern.compile("[^ ,|]");

  private TwistText() {}

  static int[] points(String text) {
    return cells(text, NUMBER, "the points", "2 5 2 / 5 1 5 / 2 5 2").stream()
        .mapToInt(TwistText::number)
        .toArray();
  }

  private static int number(String word) {
    if (!word.matches("[+-]?\\d{1,6}")) {
      throw new BadInputException(
          Text.quote(word)
              + " cannot be a cell's points. Give a whole number from -999999 to 999999.");
    }
    return Integer.parseInt(word);
  }

  /** Nine characters, each X, O or a dot. */
  static String marks(String text) {
    StringBuilder marks = new StringBuilder();
    for (String cell : cells(text, MARK, "the board", "X.. / X.O / OOX")) {
      marks.append(
          switch (cell.toUpperCase(Locale.ROOT)) {
            case "X", "×" -> 'X';
            case "O" -> 'O';
            case ".", "-", "_", "·" -> '.';
            default ->
                throw new BadInputException(
                    Text.quote(cell)
                        + " cannot be on the board. Write X, the letter O, or a dot for an empty"
                        + " cell. The points come first, then the board.");
          });
    }
    return marks.toString();
  }

  private static List<String> cells(String text, Pattern cell, String what, String example) {
    String advice = " Write three rows of three, as in \"" + example + "\".";
    Require.shortText("The text of " + what, text, LONGEST, advice.strip());
    // Slides turn three dots into one character.
    String plain = Text.plain(text.replace('\r', '\n')).replace("…", "...");
    List<String> rows = plain.replaceAll("[/;]", "\n").lines().filter(r -> !r.isBlank()).toList();
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = cell.matcher(rows.get(i)).results().map(MatchResult::group).toList();
      if (rows.size() > 1 && row.size() != 3) {
        throw new BadInputException(
            Text.format("Row %d of %s has %s.", i + 1, what, Text.count(row.size(), "cell"))
                + advice);
      }
      cells.addAll(row);
    }
    if (cells.size() != 9) {
      throw new BadInputException(
          Text.format("Found %s in %s.", Text.count(cells.size(), "cell"), what) + advice);
    }
    return cells;
  }
}
