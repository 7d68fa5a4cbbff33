package plyground.problems.queens;

import java.util.Arrays;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** Reads a typed list of whole numbers: a board's rows, or the rolls of a die. */
final class Numerals {
  private static final int LONGEST_TEXT = 100_000;
  private static final int MOST_DIGITS = 9;
  private static final String SEPARATORS = "[\\s,;()\\[\\]{}]+";

  private Numerals() {}

  /**
   * Numbers with spaces, commas or brackets between them. One unbroken run of digits is a number
   * for each digit. {@code what} starts a message, as in "The board".
   */
  static int[] parse(String what, String text) {
    Require.shortText(what, text, LONGEST_TEXT, "Give fewer numbers.");
    String[] words =
        Arrays.stream(Text.plain(text).split(SEPARATORS, -1))
            .filter(word -> !word.isEmpty())
            .toArray(String[]::new);
    for (String word : words) {
      if (!word.matches("[0-9]+") || (words.length > 1 && word.length() > MOST_DIGITS)) {
        throw new BadInputException(
            Text.format(
                "%s cannot be read at %s. Write small whole numbers, as in \"2 4 1 3\".",
                what, Text.quote(word)));
      }
    }
    return words.length == 1
        ? words[0].chars().map(digit -> digit - '0').toArray()
        : Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
  }
}
