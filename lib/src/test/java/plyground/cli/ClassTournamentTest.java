package plyground.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import plyground.experiment.Csv;
import plyground.problems.earthquake.Earthquake;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** A class's programs as they are handed in, compiled and played through real pipes. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class ClassTournamentTest {
  @TempDir Path home;
  private Path programs;

  @BeforeEach
  void makeFolder() throws IOException {
    programs = Files.createDirectory(home.resolve("the class's programs"));
  }

  private static String source(String fault) throws IOException {
    return Files.readString(Path.of("src/test/java/coursework/Quake.java"))
        .replace("\"none\"", '"' + fault + '"');
  }

  private void write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(programs.resolve(name).getParent());
    Files.write(programs.resolve(name), bytes);
  }

  private void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  private void zip(String name, Map<String, String> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(programs.resolve(name)))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }

  private Result play(String... options) {
    Stream<String> words =
        Stream.of("referee", programs.toString(), "--timeout=60", "--unconfined");
    return Result.of(Stream.concat(words, Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void everyPairPlaysFromBothSeatsAndFaultsForfeit() throws IOException {
    write("a_123_Quake-1.java", source("none").replace("\n", "\r\n"));
    zip(
        "b.zip",
        Map.of(
            "src\\coursework\\Quake.java", source("stacks"),
            "__MACOSX/src/._Quake.java", "junk",
            "Hw2.java", "int notebookCode() { return 0; }"));
    write("=c/src/Quake.java", source("crashes").getBytes(ISO_8859_1));
    write("d/Quake.java", source("none").replace("int row = 0;", "int row = 0"));
    write("e.sh", "echo Welcome!");
    write("marks.txt", "not a program");
    Path results = home.resolve("results");
    Result result = play("--seed=4", "--jobs=2", "--out=" + results);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("5 programs play 20 games, with --seed 4.", "Left out: marks.txt: No program")
        .contains("d fails before the first move", "Quake.java, line ", "';' expected")
        .contains("e fails before the first move", "Welcome!", "Both forfeit")
        .contains("=c forfeits: crash.", "The first forfeit of =c", "IllegalStateException");
    Table games = Csv.read(results.resolve("games.csv"));
    assertThat(games.stream().map(game -> game.getString("X") + "/" + game.getString("O")))
        .hasSize(20)
        .doesNotHaveDuplicates();
    for (Row game : games) {
      if (game.getString("reason").isEmpty()) {
        double utility = Earthquake.after(game.getString("history")).utility();
        assertThat(game.getString("winner")).isEqualTo(game.getString(utility > 0 ? "X" : "O"));
      }
    }
    List<String> standings =
        Files.readString(results.resolve("standings.csv")).replace("\"", "").lines().toList();
    assertThat(standings.get(1)).isEqualTo("1,b,8.0,8,0,0,0");
    assertThat(standings).contains("3,'=c,4.0,4,0,4,4", "4,d,0.0,0,0,8,8", "4,e,0.0,0,0,8,8");
    assertThat(results.resolve("games.txt")).content().contains("Game 20:", "|1|2|3|4|5|6|7|");
    assertThat(play("--out=" + results).err()).contains("already holds");
    try (Stream<Path> left = Files.walk(programs)) {
      assertThat(left).noneMatch(file -> file.toString().endsWith(".class"));
    }
  }

  @Test
  void aSeedRepeatsTheTournamentAndBothSeatsGetTheSameRolls() throws IOException {
    String command = "# how to run it\r\n" + Jvm.student("none") + "\r\n";
    write("a/command.txt", command.getBytes(UTF_16));
    write("b/command.txt", command);
    Result result = play("--seed=1");
    assertThat(result.status()).isZero();
    assertThat(play("--seed=1", "--jobs=2").out()).isEqualTo(result.out());
    assertThat(result.out().lines().filter(line -> line.startsWith("Game")))
        .extracting(line -> line.substring(line.indexOf("History")))
        .hasSize(2)
        .containsOnly(
            result
                .out()
                .lines()
                .filter(l -> l.startsWith("Game 1"))
                .findFirst()
                .map(line -> line.substring(line.indexOf("History")))
                .orElseThrow())
        .allMatch(history -> history.contains("!"));
    assertThat(play("--games=3").err()).contains("must be even");
  }

  @Test
  void whatCannotBeEnteredIsNamedWithItsReason() throws IOException {
    write("two/a.py", "print()");
    write("two/b.py", "print()");
    write("torn.zip", "PK");
    zip("escape.zip", Map.of("../../out.py", "print()"));
    Files.createSymbolicLink(programs.resolve("link.py"), programs.resolve("two/a.py"));
    Result result = play();
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .contains("needs two programs", "two: It holds several programs: a.py and b.py")
        .contains("torn.zip: It cannot be read", "leaves the folder", "link.py: It is a link");
  }

  @Test
  void onWindowsACommandKeepsItsOwnQuotationMarks() {
    assertThat(Launch.shellWords("\"C:\\My Java\\java\" -jar \"a b.jar\"", true))
        .containsExactly("cmd", "/d", "/s", "/c", "\"\"C:\\My Java\\java\" -jar \"a b.jar\"\"");
    assertThat(Forfeit.exhibit("Errors", "échec\r\n\tat Quake\r\n"))
        .isEqualTo("\nErrors:\n    échec\n        at Quake");
  }
}
