package plyground.problems.sudoku.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;

/**
 * Reads and writes puzzle files. A {@link Line} is cleaned and becomes a title or a {@link Row}.
 * The rows between titles are a {@link Section}, of which the {@link PuzzleAssembler} makes
 * puzzles.
 */
public final class PuzzleFile {
  public static final int MOST_MEGABYTES = 10;
  public static final int MOST_LINES = 200_000;

  private static final int MOST_CHARACTERS = MOST_MEGABYTES << 20;
  private static final Pattern SIZE = Pattern.compile("\\b(4|9|16|25) ?[xX×] ?\\1\\b");
  private static final Pattern ONLY_SIZE = Pattern.compile("[\\s,;:]*+" + SIZE + "[\\s,;:]*");

  private final List<Clues> puzzles = new ArrayList<>();
  private final List<Row> section = new ArrayList<>();
  private final Titles titles = new Titles();
  private int statedSize;

  private PuzzleFile() {}

  public static List<Clues> read(Path file) {
    return parse(String.valueOf(file.getFileName()), UserFiles.readLoosely(file, MOST_MEGABYTES));
  }

  /** The source names the file in messages; it is empty for text from a cell. */
  public static List<Clues> parse(String source, String text) {
    String name = source.isEmpty() ? "The text" : source;
    requireWithinLimits(name, text);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          name + " is not plain text. Save a spreadsheet as CSV, and a document as text in UTF-8.");
    }
    var file = new PuzzleFile();
    List<JsonObject.Member> members = JsonObject.members(text);
    if (members.isEmpty()) {
      Lines.read(source, text, file::add);
    }
    for (JsonObject.Member member : members) {
      Lines.read(name + ", under the key " + Text.quote(member.path()), member.value(), file::add);
      file.endSection(null);
    }
    file.endSection(null);
    if (file.puzzles.isEmpty()) {
      throw new BadInputException(
          name
              + (text.isBlank() ? " is empty." : " holds no puzzle.")
              + " Write one row a line, or one puzzle a line, with a dot for each blank.");
    }
    if (members.stream().anyMatch(JsonObject.Member::isSolution)) {
      file.dropSolutions();
    }
    return Collections.unmodifiableList(file.puzzles);
  }

  /** Full grids are the solutions of the others, unless there are too many of them for that. */
  private void dropSolutions() {
    if (2 * puzzles.stream().filter(PuzzleFile::isFull).count() <= puzzles.size()) {
      puzzles.removeIf(PuzzleFile::isFull);
    }
  }

  private static boolean isFull(Clues grid) {
    return IntStream.range(0, grid.digits.length).allMatch(cell -> grid.digits[cell] != 0);
  }

  private void add(Line line) {
    Optional<Row> row = ONLY_SIZE.matcher(line.text()).matches() ? Optional.empty() : Row.of(line);
    if (row.isPresent()) {
      section.add(row.get());
      return;
    }
    int before = puzzles.size();
    endSection(line);
    if (puzzles.size() > before) {
      titles.forget();
    }
    titles.add(line);
    Matcher size = SIZE.matcher(line.text());
    if (size.find()) {
      statedSize = Integer.parseInt(size.group(1));
    }
  }

  private void endSection(@Nullable Line title) {
    var lines = new Section(section);
    try {
      puzzles.addAll(PuzzleAssembler.puzzles(lines.rows(), statedSize, title));
    } catch (BadInputException refusal) {
      if (!lines.mayHaveSpacesAsBlanks()) {
        throw refusal;
      }
      List<Row> spaced = SpacedGrid.read(section).orElseThrow(() -> refusal);
      puzzles.addAll(PuzzleAssembler.puzzles(spaced, statedSize, title));
    }
    section.clear();
  }

  /** One puzzle a line, under a line that states their size. */
  public static void write(Path file, List<Clues> puzzles) {
    if (puzzles.isEmpty()) {
      throw new BadInputException("There are no puzzles to save: the list is empty.");
    }
    StringBuilder text = new StringBuilder();
    int size = 0;
    for (int i = 0; i < puzzles.size() && text.length() <= MOST_CHARACTERS; i++) {
      Clues puzzle = puzzles.get(i);
      Interrupts.check();
      if (puzzle.layout.size != size) {
        size = puzzle.layout.size;
        text.append(size).append('x').append(size).append('\n');
      }
      for (int cell = 0; cell < puzzle.digits.length; cell++) {
        text.append(size > 9 && cell > 0 ? " " : "");
        text.append(puzzle.digits[cell] == 0 ? "." : String.valueOf(puzzle.digits[cell]));
      }
      text.append('\n');
    }
    requireWithinLimits("A file of " + Text.count(puzzles.size(), "puzzle"), text.toString());
    UserFiles.write(file, text.toString());
  }

  private static void requireWithinLimits(String name, String text) {
    if (text.length() > MOST_CHARACTERS || text.lines().count() > MOST_LINES) {
      throw new BadInputException(
          Text.format(
              "%s is over the limit of %d MB or %,d lines. Split it into smaller files.",
              name, MOST_MEGABYTES, MOST_LINES));
    }
  }
}
