package plyground.problems.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** Reads and writes boards and lists of moves. */
final class BoardText {
  private static final int LONGEST_TEXT = 100_000;

  private BoardText() {}

  static String of(int[][] cells) {
    StringBuilder text = new StringBuilder();
    for (int[] row : cells) {
      for (int cell : row) {
        text.append(cell == ConnectK.X ? 'X' : cell == ConnectK.O ? 'O' : '.').append(' ');
      }
      text.setCharAt(text.length() - 1, '\n');
    }
    return text.substring(0, text.length() - 1);
  }

  static int[][] cells(String drawing) {
    List<int[]> rows = new ArrayList<>();
    for (String line : plain(drawing).split("[/\n]", -1)) {
      int number = rows.size() + 1;
      int[] row = line.codePoints().filter(c -> c != ' ').map(c -> cell(c, number)).toArray();
      if (row.length > 0) {
        rows.add(row);
      }
    }
    return rows.toArray(int[][]::new);
  }

  private static int cell(int symbol, int row) {
    return switch (symbol) {
      case 'X', 'x' -> ConnectK.X;
      case 'O', 'o' -> ConnectK.O;
      case '.', '-', '_', '·' -> ConnectK.EMPTY;
      default ->
          throw new BadInputException(
              Text.format(
                  "Row %d from the top holds %s. Draw a board with X, the letter O and dots, as in"
                      + " \"..../.O../.XX.\". For a list of moves, use ConnectK.empty(rows, columns,"
                      + " k).after(moves).",
                  row, Text.quote(Character.toString(symbol))));
    };
  }

  /** Up to nine columns every digit is a move; on wider boards every number is. */
  static List<Integer> moves(String text, int columns) {
    String spaced = plain(text).replaceAll("[,\\[\\]\n]", " ");
    List<String> words =
        columns < 10
            ? spaced.codePoints().mapToObj(Character::toString).toList()
            : Arrays.asList(spaced.split(" ", -1));
    List<Integer> moves = new ArrayList<>();
    for (String word : words) {
      if (word.matches("[0-9]{1,2}")) {
        moves.add(Integer.valueOf(word));
      } else if (!word.isBlank()) {
        throw new BadInputException(
            Text.format(
                "Move %d is %s, which is not a column. Write numbers from 1 to %d%s.",
                moves.size() + 1,
                Text.quote(word),
                columns,
                columns < 10 ? "" : ", with spaces between them"));
      }
    }
    return moves;
  }

  private static String plain(String text) {
    Require.shortText(
        "This text",
        text,
        LONGEST_TEXT,
        "The largest board is " + ConnectK.LONGEST_SIDE + " × " + ConnectK.LONGEST_SIDE + ".");
    return Text.plain(text);
  }
}
