package plyground.problems.sudoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.ReferenceData;
import plyground.core.BadInputException;
import plyground.problems.sudoku.internal.PuzzleFile;

class PuzzleFileTest {
  /** Its fifth row has no clue, which is what makes borders and padding hard to tell from rows. */
  private static final Sudoku PUZZLE = withoutRow(Sudoku.random(3, 36, new Random(4)), 4);

  private static final String GRID = write(PUZZLE, "", d -> d == 0 ? "." : "" + d);
  private static final String LINE = GRID.replace("\n", "");
  private static final String ZEROS = write(PUZZLE, ",", String::valueOf);
  private static final String FIELDS = ZEROS.replace("0", "");
  private static final String JSON = "[[" + ZEROS.replace("\n", "],[") + "]]";
  private static final String SOLVED =
      write(PUZZLE.solutions(1).get(0).grid(), "", String::valueOf).replace("\n", "");
  private static final String BOXED = boxed("| ", " | ", " |", " ", "+-------+-------+-------+");

  private static final List<String> SPELLINGS = spellings().toList();

  static Stream<String> spellings() {
    Stream<String> blanks =
        Stream.of(".", "0", "_", "*", "x", "X", "-", "–", "?", "·", " ")
            .flatMap(b -> Stream.of(GRID, LINE, BOXED).map(text -> text.replace(".", b)));
    Stream<String> separators =
        Stream.of(",", ";", "\t", " , ", "|")
            .flatMap(s -> Stream.of(ZEROS, FIELDS).map(text -> text.replace(",", s)));
    Stream<String> others =
        Stream.of(
            PUZZLE.toString(),
            ZEROS.replace('\n', ','),
            GRID.replace("\n", " / "),
            GRID.replace('\n', ','),
            GRID.replace("\n", "\r\n\r\n"),
            GRID.replace('\n', '\r'),
            GRID.replace("...", "…"),
            GRID.replace('1', '１'),
            rows(GRID, row -> "\t" + row + "  "),
            rows(GRID, row -> row + " # 12 34"),
            "Sudoku collection\n=================\n2024-05-17\n[Puzzle]\n9x9\n#L 3\n"
                + GRID
                + "\nThe end.",
            "9\n" + GRID,
            "```text\n" + GRID + "\n```",
            LINE.replace('.', '#'),
            "Puzzle #1: " + LINE,
            "\"Puzzle # 1\"," + LINE,
            "% A model\nn = 9;\nx = [|\n" + rows(ZEROS, row -> row + "|") + "\n|];",
            "start = [| " + ZEROS.replace("0", "_").replace("\n", "\n  | ") + " |];",
            "start = [|" + ZEROS.replace('\n', '|') + "|];",
            JSON,
            JSON.replace("0", "null"),
            "{'grid': " + JSON.replace("0", "None") + "}",
            JSON.replaceAll("[\\[,]", "$0\n  ").replace("]", "\n]"),
            "{\"id\": 17, \"name\": \"No. #1\", \"grid\": " + JSON + ", \"rating\": 2.5}",
            "int[][] grid = {\n" + rows(ZEROS, row -> "  {" + row + "},") + "\n};",
            "grid = [" + rows(ZEROS, row -> "[" + row + "]").replace("\n", ", ") + "]",
            ZEROS.replaceAll("\\d", "$0.0"),
            ZEROS.replaceAll("\\d", "$0E+00"),
            ZEROS.replaceAll("\\d", "$0.000e+00").replace(',', ' '),
            ZEROS.replaceAll("\\d", "\"$0\""),
            "sep=,\nA,B,C,D,E,F,G,H,I\n" + rows(ZEROS, row -> row + ",") + "\n,,,,,,,,,",
            "Week 3,,,,,,,,,,\n,,,,,,,,,,\n"
                + rows(FIELDS, row -> "," + row + ",")
                + "\n,,,,,,,,,,",
            "id,solution,puzzle,rating\n17," + SOLVED + "," + LINE + ",2.5",
            "00015097c6c3 " + LINE + "  7.2",
            "{\"name\": \"Monday\", \"puzzle\": \"" + LINE + "\"}");
    return Stream.of(blanks, separators, others, drawings()).flatMap(s -> s);
  }

  private static Stream<String> drawings() {
    return Stream.of(
        boxed("", "|", "", "", "---+---+---"),
        boxed("", "|", "", "", "-----------").replace('.', '-'),
        boxed("", "|", "", "", "---|---|---").replace('.', ' '),
        boxed("", " | ", "", " ", "------+-------+------")
            .replace('.', ' ')
            .replaceAll(" +\n", "\n"),
        boxed("║ ", " ║ ", " ║", " │ ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣").replace('.', ' '),
        boxed("", "  ", "", " ", ""),
        boxed("║ ", " ║ ", " ║", " │ ", "╔═══╤═══╤═══╦═══╤═══╤═══╦═══╤═══╤═══╗"),
        boxed("║", "║", "║", "", "╠═══╬═══╬═══╣").replace('.', ' '),
        boxed("‖ ", " ‖ ", " ‖", " ", "========================="),
        boxed("|| ", " || ", " ||", " | ", "++===+===+===++===+===+===++===+===+===++"),
        boxed("|| ", " || ", " ||", " | ", "#=======================================#")
            .replace('.', ' '),
        boxed("||", "||", "||", "|", "======================").replace('.', ' '),
        boxed("║ ", " ║ ", " ║", " │ ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣")
            .replace('.', ' ')
            .replace("║\n║", "║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n║"),
        boxed("", "", "", "", "........."),
        boxed("", "|", "", "", "...........")
            .replace("...........\n", "@")
            .replaceAll("^@|@$", "")
            .replace("@", "...........\n"),
        boxed("", " : ", "", " ", ". . . . . . . . . . .").replace(" : ", "   "));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingGivesTheSamePuzzle(String text) {
    assertThat(Sudoku.parse(text)).isEqualTo(PUZZLE);
    assertThat(parseAll(text + "\nGrid 02\n" + text)).containsExactly(PUZZLE, PUZZLE);
  }

  @Test
  void oneLineOfJsonMayHoldManyPuzzles() {
    String flat = "[" + ZEROS.replace('\n', ',') + "]";
    String object =
        "{\"name\":\"Day #1\",\"puzzle\":\"" + LINE + "\",\"solution\":\"" + SOLVED + "\"}";
    for (String one :
        List.of(JSON, flat, '"' + LINE + '"', object, "{\"id\":7,\"grid\":" + JSON + "}")) {
      for (int count : new int[] {2, one.equals(JSON) ? 2000 : 9}) {
        String list = "[" + String.join(",", Collections.nCopies(count, one)) + "]";
        assertThat(parseAll(list)).as(one).hasSize(count).containsOnly(PUZZLE);
        assertThat(parseAll("{\"puzzles\": " + list + "}")).as(one).hasSize(count);
      }
    }
  }

  @Test
  void titlesWithNumbersAreStillTitles() {
    String titles =
        """
        Sudoku 2024
        Made 2024-05-17 12:30:45.123456 by solver 1.2.3
        Rating 1200
        Grid 01 --------------------
        Source: https://example.org/puzzles/2024/05/17
        id,c1,c2,c3,c4,c5,c6,c7,c8,c9
        Puzzle 0001
        """;
    assertThat(parseAll((titles + GRID + "\n").repeat(5))).hasSize(5);
  }

  @Test
  void largePuzzlesComeInSeveralAlphabets() {
    for (Sudoku puzzle :
        List.of(Sudoku.random(4, 120, new Random(1)), Sudoku.random(5, 400, new Random(1)))) {
      Stream.of(
              write(puzzle, " ", String::valueOf),
              write(puzzle, ",", d -> d == 0 ? "" : "" + d),
              write(puzzle, " ", d -> d == 0 ? "  " : (d < 10 ? " " : "") + d),
              write(puzzle, " ", d -> d == 0 ? ".." : "" + (d - 1)),
              write(puzzle, "", d -> Integer.toString(d, 36)),
              write(puzzle, "", d -> d == 0 ? "*" : Integer.toString(d - 1, 36)),
              write(puzzle, " ", d -> d == 0 ? "x" : Integer.toString(d - 1, 36)),
              write(puzzle, "", d -> d == 0 ? "-" : Character.toString('a' + d - 1)),
              write(puzzle, "", d -> d == 0 ? "." : Character.toString('a' + d - 1))
                  .replace("\n", ""))
          .flatMap(text -> Stream.of(text, text.toUpperCase(Locale.ROOT)))
          .forEach(text -> assertThat(Sudoku.parse(text)).as(text).isEqualTo(puzzle));
    }
  }

  @Test
  void sixteenLinesOfSixteenCellsAreReadByTheirDigitsOrTheirTitle() {
    assertThat(parseAll("3.4....12....4.3\n".repeat(16))).hasSize(16);
    String sparse = "1...............\n" + "................\n".repeat(15);
    assertThatThrownBy(() -> Sudoku.parse(sparse)).hasMessageContaining("says 4x4 or 16x16");
    assertThat(Sudoku.parse("16x16\n" + sparse).order()).isEqualTo(4);
    assertThat(parseAll("My 4 × 4 puzzles\n" + sparse)).hasSize(16);
  }

  static Stream<Arguments> refusals() {
    String eightRows = GRID.substring(0, 79);
    return Stream.of(
        arguments("", "is empty"),
        arguments("quizzes,solutions", "holds no puzzle"),
        arguments("PK\3\4\0\0", "not plain text"),
        arguments(eightRows, "Line 1: the grid that starts here is cut short"),
        arguments(eightRows + "\n\n" + GRID + "\n" + GRID.substring(0, 9), "after 8 of its 9 rows"),
        arguments(eightRows + "\n..oo.5...", "Line 9, \"..oo.5...\", is not a row"),
        arguments(eightRows + "\n..o..5...", "Line 9: cell 3 is \"O\""),
        arguments(eightRows + "\n..5", "has 3 cells, but line 1 has 9"),
        arguments(LINE + "\n00", "Line 2"),
        arguments(LINE + "\n" + LINE.replace('.', 'O') + "\n" + LINE, "Line 2: cell"),
        arguments(
            "row[1] = 3040;\nrow[2] = 0001;\nrow[3] = 2000;\nrow[4] = 0403;\n" + GRID,
            "Line 1: \"row1 = 3040;\" and the lines after it look like the rows of a grid"),
        arguments(LINE + "," + LINE.substring(1), "looks like a damaged one"),
        arguments("[" + JSON + "," + JSON.replaceFirst("\\d,", "") + "]", "Line 1, character 185:"),
        arguments(GRID.replaceFirst("\n", "\n.........\n.........\n"), "Line "),
        arguments(LINE + "\n0030200000001000", "has 16 cells, but line 1 has 81"),
        arguments(LINE + "\nabout " + LINE.substring(5), "Line 2"),
        arguments(LINE + "\n" + LINE.replaceFirst("\\.\\.", "oo"), "Line 2: cell"),
        arguments(LINE.substring(2) + "," + SOLVED, "no whole puzzle"),
        arguments("," + SOLVED, "no whole puzzle"),
        arguments("4.30021E+78,8.64371E+80", "a spreadsheet has rounded"),
        arguments(LINE + "," + ".".repeat(81), "2 different puzzles"),
        arguments(ZEROS.replaceFirst("0", "NaN"), "is \"NAN\""),
        arguments(FIELDS + "#N/A", "Line 9: cell 9"),
        arguments("-".repeat(19_000) + "<", "19,001 cells"),
        arguments(ZEROS.replaceFirst("0", "2.5"), "is \"2.5\""),
        arguments(
            "..13\n....\n..5.\n41..",
            "Line 3: cell 3 is \"5\", but the digits of this 4 × 4 puzzle are 1 to 4"),
        arguments(
            "..13\n...1\n....\n4...",
            "Line 2: box 2 holds two clues 1: at row 1, column 3 and at row 2, column 4"),
        arguments("123456\n".repeat(6), "has 6 cells. A row has 4, 9, 16 or 25"),
        arguments(",,,\n1,,,\n,,2,\n,3,,\n,,,", "empty rows on both sides"),
        arguments(",1,,,\n,,2,,\n,,,3,\n,4,,,", "empty columns on both sides"),
        arguments(" 1   \n  2  \n   3 \n 4   ", "in more than one way"),
        arguments("    1\n    4\n  2\n  3", "in more than one way"),
        arguments(LINE + "\n" + LINE, "holds 2 puzzles"),
        arguments("1".repeat(20_001), "over the limit of 20,000 characters"),
        arguments("\n".repeat(PuzzleFile.MOST_LINES + 1), "200,000 lines"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("refusals")
  void damagedOrAmbiguousTextIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> Sudoku.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aFileCutAnywhereGivesItsWholePuzzlesOrAnError() {
    for (String puzzle : List.of(GRID, LINE, ZEROS, BOXED, LINE + "," + SOLVED)) {
      String text = puzzle + "\n" + puzzle;
      for (int end = puzzle.length() + 1; end < text.length(); end++) {
        List<Sudoku> read = readOrNothing(text.substring(0, end));
        boolean hasBegun = text.substring(puzzle.length(), end).matches("(?s).*\\d.*");
        assertThat(read).as(text.substring(0, end)).allMatch(p -> p.equals(PUZZLE));
        assertThat(hasBegun && read.size() == 1).as(text.substring(0, end)).isFalse();
      }
    }
  }

  @Property(tries = 300, seed = "1")
  void spacesAndEmptyFieldsAreNeverMisread(
      @ForAll @IntRange(min = 2, max = 3) int order, @ForAll long seed) {
    var random = new Random(seed);
    Sudoku puzzle = Sudoku.random(order, 1 + random.nextInt(order * order * order * order), random);
    for (String separator : List.of("", " ", " | ", ",", "\t")) {
      String text = write(puzzle, separator, d -> d == 0 ? " " : "" + d);
      assertThat(readOrNothing(text)).as(text).hasSizeLessThan(2).allMatch(puzzle::equals);
      String trimmed = rows(text, String::stripTrailing);
      assertThat(readOrNothing(trimmed)).as(trimmed).hasSizeLessThan(2).allMatch(puzzle::equals);
    }
  }

  @Property(tries = 1000, seed = "1")
  void anyDamageGivesPuzzlesOrAClearError(@ForAll long seed) {
    var random = new Random(seed);

    var text = new StringBuilder(SPELLINGS.get(random.nextInt(SPELLINGS.size())));
    String noise = "0123456789.,;\t\n |-+x_AGpß#/\"{}=%é…";
    for (int edits = 1 << random.nextInt(6); edits > 0 && !text.isEmpty(); edits--) {
      int at = random.nextInt(text.length());
      String insert = String.valueOf(noise.charAt(random.nextInt(noise.length())));
      text.replace(at, at + random.nextInt(3), insert.repeat(random.nextInt(3)));
    }
    assertThat(readOrNothing(text.toString())).allMatch(p -> Sudoku.of(p.grid()).equals(p));
  }

  @Property(tries = 300, seed = "1")
  void anyTextGivesPuzzlesOrAClearError(@ForAll String text) {
    assertThat(readOrNothing(text)).allMatch(p -> Sudoku.of(p.grid()).equals(p));
  }

  @Property(tries = 120, seed = "1")
  void whatIsPrintedParsesBack(@ForAll @IntRange(min = 2, max = 5) int order, @ForAll long seed) {
    var random = new Random(seed);
    int cells = order * order * order * order;
    int clues = List.of(random.nextInt(3), random.nextInt(cells), cells).get(random.nextInt(3));
    Sudoku puzzle = Sudoku.random(order, clues, random);
    assertThat(Sudoku.parse(puzzle.toString())).isEqualTo(puzzle);
  }

  @Test
  void savedPuzzlesReadBack(@TempDir Path folder) {
    var random = new Random(1);
    List<Sudoku> puzzles =
        Stream.concat(
                Collections.nCopies(16, Sudoku.empty(2)).stream(),
                Stream.of(3, 3, 4, 5, 2)
                    .flatMap(
                        n ->
                            Stream.of(0, n * n * n, n * n * n * n)
                                .map(c -> Sudoku.random(n, c, random))))
            .toList();
    Path file = Sudoku.save(puzzles, folder.resolve("mine.txt"));
    assertThatThrownBy(() -> Sudoku.save(Collections.nCopies(200_000, PUZZLE), file))
        .hasMessageContaining("over the limit");
    assertThat(Sudoku.read(file)).isEqualTo(puzzles);
  }

  @Test
  void filesMayBeInAnyUsualEncodingUpToTheLimit(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("week 1.txt");
    for (var charset : List.of(UTF_8, UTF_16, UTF_16LE, ISO_8859_1)) {
      Files.writeString(
          file, (charset.equals(ISO_8859_1) ? "" : "\uFEFF") + "Rätsel\r\n" + GRID, charset);
      assertThat(Sudoku.read(file)).containsExactly(PUZZLE);
    }
    Files.writeString(file, GRID.replace('.', '·'), ISO_8859_1);
    assertThatThrownBy(() -> Sudoku.read(file)).hasMessageContaining("choose the encoding UTF-8");
    Files.writeString(file, "\n123");
    assertThatThrownBy(() -> Sudoku.read(file)).hasMessageStartingWith("week 1.txt, line 2: ");
    Files.write(file, new byte[(PuzzleFile.MOST_MEGABYTES << 20) + 1]);
    assertThatThrownBy(() -> Sudoku.read(file)).hasMessageContaining("limit of 10 MB");
  }

  @Test
  void theKitsOwnPuzzlesAreUnique() throws IOException {
    Path data = Files.isDirectory(Path.of("data")) ? Path.of("data") : Path.of("..", "data");
    try (Stream<Path> files = Files.list(data.resolve("sudoku"))) {
      assertThat(files.flatMap(file -> Sudoku.read(file).stream()))
          .hasSizeGreaterThan(20)
          .allMatch(puzzle -> puzzle.countSolutions(2) == 1);
    }
  }

  @Test
  void publishedFilesGiveTheirKnownPuzzlesAndSolutions() throws IOException {
    String data = ReferenceData.folder();
    List<String> expected = Files.readAllLines(Path.of(data, "sudoku-expected.tsv"));
    assertThat(expected).hasSizeGreaterThan(1);
    for (String line : expected.subList(1, expected.size())) {
      String[] fields = line.split("\t", -1);
      Path file = Path.of(data, "sudoku", fields[0]);
      if (fields[4].equals("0")) {
        assertThatThrownBy(() -> Sudoku.read(file))
            .hasMessageContaining("row 2, column 6 and at row 8, column 6");
        continue;
      }
      List<Sudoku> puzzles = Sudoku.read(file);
      assertThat(puzzles).as(fields[0]).hasSize(Integer.parseInt(fields[2]));
      assertThat(puzzles)
          .allMatch(p -> p.order() == Integer.parseInt(fields[1]) && p.countSolutions(2) == 1);
      assertThat(puzzles.get(0).clues).as(fields[0]).isEqualTo(digits(fields[3]));
      assertThat(puzzles.get(0).solutions(1).get(0).digits).isEqualTo(digits(fields[5]));
    }
  }

  private static byte[] digits(String text) {
    String[] cells = text.replace('.', '0').split(text.contains(" ") ? " " : "", 0);
    byte[] digits = new byte[cells.length];
    for (int i = 0; i < cells.length; i++) {
      digits[i] = Byte.parseByte(cells[i]);
    }
    return digits;
  }

  private static List<Sudoku> parseAll(String text) {
    return PuzzleFile.parse("", text).stream()
        .map(clues -> Sudoku.of(clues.layout.grid(clues.digits)))
        .toList();
  }

  static List<Sudoku> readOrNothing(String text) {
    try {
      return parseAll(text);
    } catch (BadInputException e) {
      assertThat(e.getMessage())
          .matches("(?s)(Line \\d+(, character [\\d,]+)?: |The text[ ,]).*")
          .hasSizeLessThan(400);
      return List.of();
    }
  }

  private static Sudoku withoutRow(Sudoku puzzle, int row) {
    int[][] grid = puzzle.grid();
    Arrays.fill(grid[row], 0);
    return Sudoku.of(grid);
  }

  static String write(Sudoku puzzle, String separator, IntFunction<String> symbol) {
    return write(puzzle.grid(), separator, symbol);
  }

  private static String write(int[][] grid, String separator, IntFunction<String> symbol) {
    return Arrays.stream(grid)
        .map(row -> Arrays.stream(row).mapToObj(symbol).collect(joining(separator)))
        .collect(joining("\n"));
  }

  static String rows(String text, UnaryOperator<String> change) {
    return text.lines().map(change).collect(joining("\n"));
  }

  private static String boxed(String left, String border, String right, String gap, String rule) {
    String spaced = GRID.replaceAll("(.)(.)(.)", "$1" + gap + "$2" + gap + "$3@");
    String lines = rows(spaced, row -> left + row.replaceAll("@$", right).replace("@", border));
    return rule + "\n" + (lines + "\n").replaceAll("(.*\n){3}", "$0" + rule + "\n");
  }

  @Test
  void aSolutionInJsonIsNoFurtherPuzzle() {
    int[][] grid = PUZZLE.solutions(1).get(0).grid();
    String solved = "[[" + write(grid, ",", String::valueOf).replace("\n", "],[") + "]]";
    for (List<String> pair :
        List.of(List.of(JSON, solved), List.of('"' + LINE + '"', '"' + SOLVED + '"'))) {
      String puzzle = "\"puzzle\": " + pair.get(0);
      String solution = "\"solution\": " + pair.get(1);
      for (String keys : List.of(puzzle + ",\n" + solution, solution + ",\n" + puzzle)) {
        String one = "{\n" + keys + "\n}";
        for (String text :
            List.of(
                one,
                one.replace("\n", ""),
                "```json\n" + one + "\n```",
                "day = " + one.replace('"', '\''),
                one.replace("],", "],\n").replace("[[", "[\n["))) {
          assertThat(parseAll(text)).as(text).containsExactly(PUZZLE);
        }
        assertThat(parseAll("[" + one + ",\n" + one + "]")).containsExactly(PUZZLE, PUZZLE);
        assertThat(parseAll(one + "\n" + one)).containsExactly(PUZZLE, PUZZLE);
      }
    }
    assertThat(parseAll("{\"solution\": " + solved + "}")).hasSize(1);
    assertThat(parseAll("Puzzle\n" + LINE + "\nSolution\n" + SOLVED)).hasSize(2);
  }
}
