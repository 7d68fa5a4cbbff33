package plyground.problems.maze;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.problems.maze.Maze.Cell;
import plyground.problems.maze.Maze.Grid;

/**
 * Reads a maze as courses write it, or a map of Moving AI. It never guesses between two readings.
 */
final class MazeParser {
  private static final int LONGEST_SIDE = 1_024;
  private static final int MOST_CHARACTERS = 2_500_000;
  private static final int MOST_GOALS = 100;
  private static final String SYMBOLS =
      "Use # or % for a wall, S, P or A for the start, G or B for a goal, and spaces or dots for open cells.";
  private static final Pattern HEADER = Pattern.compile("(?i)\\s*+(type|height|width) ++(\\S++)");

  private final List<String> rows;
  private final int columns;

  private MazeParser(List<String> rows) {
    this.rows = rows;
    this.columns = rows.stream().mapToInt(String::length).max().orElse(0);
    if (columns == 0) {
      throw new BadInputException("The maze is empty. Type its rows, as in \"S.# / ..G\".");
    }
    if (Math.max(rows.size(), columns) > LONGEST_SIDE) {
      throw new BadInputException(
          Text.format(
              "A maze is limited to %,d rows and %<,d columns. Use a smaller one.", LONGEST_SIDE));
    }
  }

  static Maze parse(String text) {
    Require.shortText("The maze", text, MOST_CHARACTERS, "Use a smaller one.");
    List<String> lines = lines(text);
    boolean isMap =
        !lines.isEmpty()
            && HEADER.matcher(lines.get(0).replace('\t', ' ')).matches()
            && !lines.get(0).contains("#");
    return isMap ? map(lines) : new MazeParser(lines).maze();
  }

  /**
   * The lines, without the white space around them all. A tab stays, because its width is unknown.
   */
  private static List<String> lines(String text) {
    List<String> lines =
        text.replace("\uFEFF", "")
            .lines()
            .map(
                line ->
                    Stream.of(line.split("\t", -1))
                        .map(Text::plain)
                        .collect(Collectors.joining("\t"))
                        .stripTrailing())
            .dropWhile(String::isEmpty)
            .toList();
    String block = String.join("\n", lines).stripTrailing().stripIndent();
    return block.contains("\n")
        ? block.lines().toList()
        : Stream.of(block.split("/", -1)).map(String::strip).toList();
  }

  private static Maze map(List<String> lines) {
    Map<String, String> header = new HashMap<>();
    int at = 0;
    for (; at < lines.size() && !lines.get(at).strip().equalsIgnoreCase("map"); at++) {
      Matcher entry = HEADER.matcher(lines.get(at).replace('\t', ' '));
      if (entry.matches()) {
        header.put(entry.group(1).toLowerCase(Locale.ROOT), entry.group(2));
      }
    }
    if (at == lines.size()) {
      throw new BadInputException(
          "This starts like a map of Moving AI, but the line \"map\" is missing before its rows.");
    }
    MazeParser map =
        new MazeParser(lines.stream().skip(at + 1L).filter(line -> !line.isEmpty()).toList());
    map.requireOnly(
        ".GS@OTW",
        "A map of Moving AI has . G and S for open cells, and @ O T and W for blocked ones.");
    map.requireRectangle();
    String stated =
        header.getOrDefault("height", "no") + " rows of " + header.getOrDefault("width", "no");
    String found = map.rows.size() + " rows of " + map.columns;
    if (!stated.equals(found)) {
      throw new BadInputException(
          "The header gives "
              + Text.shorten(stated, 40)
              + " cells, but the map has "
              + found
              + ".");
    }
    return new Maze(map.grid("@OTW"), null, List.of(), false, null);
  }

  private Maze maze() {
    requireOnly("#%SPAGB. ", SYMBOLS);
    if (rows.contains("")) {
      throw new BadInputException(
          "Row "
              + (rows.indexOf("") + 1)
              + " is blank. It could be open cells, or a gap between two mazes. Remove it, or use dots for all open cells.");
    }
    if (isSpacedOut()) {
      throw new BadInputException(
          "Every second column is blank. These could be open cells, or only gaps between the symbols. Remove the gaps, or use dots for all open cells.");
    }
    List<Cell> starts = find("SPA");
    if (starts.size() > 1) {
      throw new BadInputException(
          "The maze has more than one start: "
              + Text.and(starts, 3)
              + ". S, P and A each mark a start.");
    }
    List<Cell> goals = goals();
    Require.between("The number of goals", goals.size(), 0, MOST_GOALS);
    return new Maze(grid("#%"), starts.isEmpty() ? null : starts.get(0), goals, false, null);
  }

  /** A dot is the goal if it is the only dot and no letter marks a goal. Otherwise it is open. */
  private List<Cell> goals() {
    List<Cell> letters = find("GB");
    List<Cell> dots = find(".");
    if (dots.isEmpty() || (dots.size() == 1 && letters.isEmpty())) {
      return dots.isEmpty() ? letters : dots;
    }
    if (!find(" ").isEmpty()) {
      throw new BadInputException(
          "The maze has spaces, "
              + Text.count(dots.size(), "dot")
              + (letters.isEmpty() ? "" : " and a goal marked by a letter")
              + ". So a dot could be a goal or an open cell. Mark each goal with G, and use only spaces or only dots for open cells.");
    }
    requireRectangle();
    return letters;
  }

  private boolean isSpacedOut() {
    return rows.size() > 1
        && columns > 2
        && rows.stream()
            .allMatch(
                row ->
                    IntStream.range(0, row.length())
                        .allMatch(i -> i % 2 == 0 || row.charAt(i) == ' '));
  }

  private void requireOnly(String symbols, String advice) {
    for (int row = 0; row < rows.size(); row++) {
      String line = rows.get(row);
      for (int i = 0; i < line.length(); i++) {
        if (!isOneOf(symbols, line.charAt(i))) {
          String symbol =
              line.charAt(i) == '\t'
                  ? "a tab"
                  : Text.quote(Character.toString(line.codePointAt(i)));
          throw new BadInputException(
              Text.format(
                  "Row %d, column %d holds %s. %s\n%s",
                  row + 1, i + 1, symbol, advice, Text.pointAt(line, i)));
        }
      }
    }
  }

  /** Where spaces are the open cells, a row may be short: editors drop the spaces at its end. */
  private void requireRectangle() {
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() < columns) {
        throw new BadInputException(
            Text.format(
                "Row %d has %s, but another row has %d.",
                row + 1, Text.count(rows.get(row).length(), "cell"), columns));
      }
    }
  }

  private Grid grid(String walls) {
    BitSet bits = new BitSet();
    find(walls).forEach(cell -> bits.set((cell.row() - 1) * columns + cell.column() - 1));
    return new Grid(rows.size(), columns, bits);
  }

  private List<Cell> find(String symbols) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int i = 0; i < rows.get(row).length(); i++) {
        if (isOneOf(symbols, rows.get(row).charAt(i))) {
          cells.add(new Cell(row + 1, i + 1));
        }
      }
    }
    return cells;
  }

  private static boolean isOneOf(String symbols, char symbol) {
    return symbols.indexOf(Character.toUpperCase(symbol)) >= 0;
  }
}
