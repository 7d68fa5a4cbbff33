package plyground.problems.sudoku.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.internal.Interrupts;

/**
 * Cuts a file into lines that hold one row or one puzzle each. Programs do not write them so: an
 * array may have all its grids on one line, or each number on a line of its own.
 */
final class Lines {
  private static final Pattern INNERMOST = Pattern.compile("[\\[{][^\\[\\]{}]++[\\]}]");
  private static final Pattern NESTED = Pattern.compile("[\\[{]\\s*+[\\[{]");
  private static final Pattern OPEN_PUZZLE =
      Pattern.compile("([\"'])(?=[^\"']*[.0_])[^\"',]{16,}+\\1");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"|'[^']*+'");
  private static final Pattern LIST_OF_TEXTS = Pattern.compile("\\[\\s*+[\"']");
  private static final Pattern ONE_CELL =
      Pattern.compile("\\s*+(\\d{1,2}(\\.0)?|null|None|\"[^\"]{0,2}\")\\s*+,?\\s*+");

  private final String source;
  private final Consumer<Line> reader;

  private Lines(String source, Consumer<Line> reader) {
    this.source = source;
    this.reader = reader;
  }

  static void read(String source, String text, Consumer<Line> reader) {
    var cutter = new Lines(source, reader);
    List<String> lines = text.lines().toList();
    int next = 0;
    while (next < lines.size()) {
      int end = endOfRow(lines, next);
      String raw = String.join("", lines.subList(next, end));
      cutter.cut(next + 1, Line.withoutComment(raw));
      next = end;
    }
  }

  /** The line after this one, or after the list that starts here and has one cell a line. */
  private static int endOfRow(List<String> lines, int start) {
    int end = start + 1;
    if (start > 0 && lines.get(start - 1).stripTrailing().endsWith("[")) {
      while (end < lines.size()
          && lines.get(end - 1).stripTrailing().endsWith(",")
          && ONE_CELL.matcher(lines.get(end - 1)).matches()
          && ONE_CELL.matcher(lines.get(end)).matches()) {
        end++;
      }
    }
    return end;
  }

  private void cut(int number, String text) {
    Interrupts.check();
    boolean hasBrackets = text.indexOf('[') >= 0 || text.indexOf('{') >= 0;
    List<MatchResult> lists = hasBrackets ? INNERMOST.matcher(text).results().toList() : List.of();
    boolean areRows = lists.size() > 1 && NESTED.matcher(text).find();
    if (!areRows && lists.stream().allMatch(list -> puzzlesIn(list).isEmpty())) {
      reader.accept(Line.of(source, number, 0, text));
      return;
    }
    int done = 0;
    for (MatchResult list : lists) {
      between(number, done, text.substring(done, list.start()));
      List<MatchResult> puzzles = puzzlesIn(list);
      if (puzzles.isEmpty()) {
        reader.accept(Line.of(source, number, list.start() + 1, list.group()));
      }
      for (MatchResult puzzle : puzzles) {
        reader.accept(Line.of(source, number, list.start() + puzzle.start() + 1, puzzle.group()));
      }
      done = list.end();
    }
    between(number, done, text.substring(done));
  }

  /** The items of a list of texts, if more than one of them is a puzzle with blanks. */
  private static List<MatchResult> puzzlesIn(MatchResult list) {
    String text = list.group();
    if (!LIST_OF_TEXTS.matcher(text).lookingAt()
        || !QUOTED.matcher(text).replaceAll("").matches("[\\[\\],\\s]*+")) {
      return List.of();
    }
    List<MatchResult> items = new ArrayList<>();
    int open = 0;
    for (Matcher item = QUOTED.matcher(text); item.find(); ) {
      items.add(item.toMatchResult());
      open += OPEN_PUZZLE.matcher(item.group()).matches() ? 1 : 0;
    }
    return open > 1 ? items : List.of();
  }

  /** What stands between two lists. A closing bracket ends a grid, and names are titles. */
  private void between(int number, int start, String text) {
    if (text.chars().anyMatch(Character::isDigit)) {
      String bare = text.replaceAll("^[\\]},\\s]++", "");
      reader.accept(Line.of(source, number, start + 1, bare));
    } else if (text.contains("]") || text.contains("}")) {
      reader.accept(Line.of(source, number, start + 1, ""));
    }
  }
}
