package plyground.problems.sliding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Tokens;
import plyground.core.internal.Tokens.Kind;
import plyground.core.internal.Tokens.Token;

/** Reads the tiles of a sliding puzzle: rows, a pasted array, or just the digits of a square. */
final class TilesParser {
  private static final int MOST_CELLS = 16;
  private static final int MOST_CHARACTERS = 1_000;
  private static final String EXAMPLE =
      " Write it like \"7 2 4 / 5 0 6 / 8 3 1\", with 0 for the blank.";

  private TilesParser() {}

  static Tiles parse(String text) {
    Require.shortText("The puzzle", text, MOST_CHARACTERS, "It may have " + MOST_CELLS + " cells.");
    List<List<String>> rows = rows(text);
    int count = rows.stream().mapToInt(List::size).sum();
    int columns =
        rows.size() == 1 ? (int) Math.sqrt(count) : rows.isEmpty() ? 0 : rows.get(0).size();
    boolean isRectangle =
        rows.size() == 1
            ? columns * columns == count
            : rows.stream().allMatch(row -> row.size() == columns);
    if (!isRectangle || columns < 2 || count > MOST_CELLS) {
      throw new BadInputException(
          "A puzzle needs equal rows, at least 2 rows and 2 columns, and at most "
              + MOST_CELLS
              + " cells."
              + EXAMPLE);
    }
    List<Integer> tiles = rows.stream().flatMap(List::stream).map(Integer::valueOf).toList();
    List<Integer> missing =
        IntStream.range(0, count).filter(tile -> !tiles.contains(tile)).boxed().toList();
    if (!missing.isEmpty()) {
      throw new BadInputException(
          Text.format(
              "The puzzle must hold each number from 0 to %d once, but it has no %s. The blank is 0.",
              count - 1, Text.and(missing)));
    }
    return Tiles.of(tiles, columns);
  }

  private static List<List<String>> rows(String text) {
    Tokens tokens = new Tokens(text.replaceAll("[_.]", "0"));
    List<Token> numbers =
        tokens.all().stream().filter(token -> token.kind() == Kind.NUMBER).toList();
    // In "724/506/831" each digit is a tile. A board with a tile 10 has more numbers than that.
    boolean isJoined = numbers.size() <= 4;
    List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>()));
    for (Token token : tokens.all()) {
      if (token.kind() == Kind.NUMBER && (isJoined || token.text().length() <= 2)) {
        rows.get(rows.size() - 1)
            .addAll(
                isJoined
                    ? token.text().chars().mapToObj(Character::toString).toList()
                    : List.of(token.text()));
      } else if (Stream.of("/", ";", "|", "]", "}", ")").anyMatch(token::is)) {
        rows.add(new ArrayList<>());
      } else if (Stream.of(",", "[", "{", "(").noneMatch(token::is)) {
        throw tokens.error("Expected a tile." + EXAMPLE, token);
      }
    }
    rows.removeIf(List::isEmpty);
    return rows;
  }
}
