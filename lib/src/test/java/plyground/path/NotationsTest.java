package plyground.path;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.core.BadInputException;
import plyground.problems.maze.Maze;
import plyground.problems.sliding.SlidingPuzzle;

/** Graphs, mazes and puzzles as people type and save them. */
class NotationsTest {
  private static final String GRAPH =
      "start S; goal F, G; S -> F: 1.5, F - G: 2; h: F = 0, G = 0, S = 1";
  private static final String MAZE = "#####\n#S..#\n###.#\n#G..#\n#####";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Start: S\r\nGoals: F and G\r\nS → F : 1.50\r\nF ↔ G: 2 # a road\r\nh(S) = 1\r\n",
        "S->F=1.5, F<->G=2, goal F, G, start S, h: S=1",
        "\uFEFFstart = S;\u00a0goal F; goal G; S –> F: 1.5; F — G: 2; h:\n S = 1\n F = 0"
      })
  void aGraphIsReadInEverySpelling(String text) {
    assertThat(Graph.parse(text)).hasToString(GRAPH);
  }

  @Test
  void aStateMayHaveAnyName() {
    Graph graph =
        Graph.parse(
            "start start; goal goal; start - h - \"New York\" - 7 - goal; h: start = 4, h = 3, \"New York\" = 2, 7 = 1");
    assertThat(PathSearch.aStar().solve(Graph.parse(graph.toString())).path())
        .containsExactly("start", "h", "New York", "7", "goal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S -> G: -1 | cannot be negative",
        "S -> G 3 | At line 1, column 25",
        "S -> G: 1,5 | with a point",
        "S -> G: 1/3 | with a point",
        "S -> A: 1, A -> G | a cost to every edge",
        "S - G: 1, G -> S: 2 | already the edge",
        "S -> A: 1 | \"G\" is on no edge",
        "S -> g: 1 | upper and lower case",
        "S -> A -> G; h: S = 1 | \"A\" has no value of h",
        "S -> G: 0.1234567 | 6 decimals",
        "S -> S | to itself",
        "start G; S - G | only one start"
      })
  void aFaultyGraphIsRefusedWithItsCause(String rest, String cause) {
    assertThatThrownBy(() -> Graph.parse("start S; goal G; " + rest))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aMazeIsReadHoweverItWasSaved(@TempDir Path folder) throws IOException {
    String pacman = MAZE.replace('.', ' ').replace('#', '%').replace('S', 'P').replace('G', '.');
    Path file = folder.resolve("maze.txt");
    for (String style :
        List.of(MAZE, pacman, MAZE.replace('.', ' ').replace('S', 'A').replace('G', 'B'))) {
      for (String text :
          List.of(
              style,
              "\uFEFF" + style + "\n\n",
              "\n" + style.replace("\n", " \t\r\n"),
              style.replace('\n', '\r'),
              style.indent(4),
              style.replace(' ', '\u00a0'),
              style.toLowerCase(Locale.ROOT),
              style.replace("\n", " / "))) {
        for (Charset charset : List.of(UTF_8, UTF_16)) {
          assertThat(Maze.read(Files.writeString(file, text, charset))).as(text).hasToString(MAZE);
        }
      }
    }
    assertThat(Maze.parse("##B#\nA\n####")).hasToString("##G#\nS...\n####");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%%%%% / %P .% / %. %% | a dot could be a goal",
        "%P G.% | a dot could be a goal",
        "#S#A# / #.#.G | more than one start",
        "S..# / ..G | Row 2 has 3 cells",
        "S.x / ..G | Row 1, column 3 holds \"x\"",
        "#S# /  / #G# | Row 2 is blank",
        "# # # / S   G | Every second column",
        "type octile / height 2 / width 2 / map / .. | the map has 1 rows of 2",
        "S... | no goal"
      })
  void aMazeWithTwoReadingsIsRefused(String text, String cause) {
    assertThatThrownBy(() -> PathSearch.aStar().solve(Maze.parse(text)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "724506831",
        "724/5_6/831",
        "7 2 4 5 0 6 8 3 1",
        "7,2,4\r\n5,.,6\r\n8,3,1\r\n",
        "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]"
      })
  void aPuzzleIsReadInEverySpelling(String text) {
    assertThat(SlidingPuzzle.parse(text).start()).hasToString("7 2 4 / 5 0 6 / 8 3 1");
  }

  @Test
  void damagedTextIsReadOrRefused() {
    fuzz(
        GRAPH,
        text -> assertThat(Graph.parse(Graph.parse(text).toString())).isEqualTo(Graph.parse(text)));
    fuzz(MAZE, text -> PathSearch.aStar().solve(Maze.parse(text)));
    fuzz("type octile\nheight 2\nwidth 3\nmap\n.T.\n...", Maze::parse);
    fuzz("1 2 / 0 3 / 5 4", text -> PathSearch.aStar().solve(SlidingPuzzle.parse(text)));
  }

  private static void fuzz(String sound, Consumer<String> use) {
    List<String> noise =
        List.of(
            "",
            " ",
            "\n",
            "\t",
            "-",
            ">",
            ":",
            ",",
            ";",
            "=",
            "\"",
            "(",
            "#",
            ".",
            "/",
            "h",
            "S",
            "0",
            "goal ",
            "😀",
            "9".repeat(400));
    Random random = new Random(1);
    int read = 0;
    for (int i = 0; i < 3_000; i++) {
      StringBuilder text = new StringBuilder(sound);
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(3), noise.get(random.nextInt(noise.size())));
      }
      try {
        use.accept(text.toString());
        read++;
      } catch (BadInputException refused) {
        assertThat(refused.getMessage()).hasSizeBetween(10, 700);
      }
    }
    assertThat(read).isBetween(10, 2_900);
  }
}
