package plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** Real programs in real processes. The faulty ones are shell commands that print a fixed text. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(180)
class RefereeTest {
  private static final String OPENING = Protocol.GO_FIRST + Protocol.WHO_ROLLS + board("");
  private static final String QUIET_O = prints(script("1212121", false));

  private static final long CALM_SEED =
      LongStream.range(0, 100)
          .filter(seed -> Stream.generate(new Die(seed)::roll).limit(3).allMatch(Move.CALM::equals))
          .findFirst()
          .orElseThrow();

  /** One game, with a seed whose first three rolls are calm. */
  private static Result duel(String x, String o, String... options) {
    List<String> words = List.of("referee", "--games=1", "--seed=" + CALM_SEED, x, o);
    return Result.of(Stream.concat(words.stream(), Stream.of(options)).toArray(String[]::new));
  }

  private static String board(String history) {
    return Earthquake.after(history).board();
  }

  private static String prints(String text) {
    return "printf %s " + Jvm.quoted(text);
  }

  /** All that a correct program prints in a calm game that X wins. */
  private static String script(String moves, boolean isX) {
    StringBuilder text = new StringBuilder(OPENING);
    for (int i = 1; i <= moves.length(); i++) {
      String board = board(moves.substring(0, i));
      text.append(
          (i % 2 == 1) == isX ? Protocol.MY_MOVE : Protocol.ENTER_SLOT + Protocol.YOUR_MOVE);
      text.append(board)
          .append(i % 2 == 0 ? Protocol.DID_IT_QUAKE + Protocol.QUAKE_CHECK + board : "");
    }
    return text + (isX ? Protocol.I_WIN : Protocol.YOU_WIN) + "\n";
  }

  @Test
  void theTerminalGamePlaysItselfThroughQuakes() {
    Result result =
        Result.of(
            "referee",
            "--games=1",
            "--seed=1",
            "--timeout=60",
            Jvm.shellCommand("earthquake", "--depth=5"),
            Jvm.shellCommand("earthquake", "--depth=2"));
    assertThat(result.out())
        .containsPattern("History: \\d+!")
        .contains("A won 1, B won 0, 0 unfinished, 0 forfeits.");
    assertThat(result.status()).isZero();
  }

  @Test
  void theTerminalGamePassesTheCheckOfOneProgram() {
    Result result =
        Result.of(
            "referee",
            "--seed=1",
            "--timeout=60",
            Jvm.shellCommand("earthquake", "--depth=2", "--seed=3"));
    assertThat(result.out())
        .contains(
            "ok    As X, asking",
            "ok    As X, rolling",
            "ok    As O, asking",
            "ok    As O, rolling")
        .contains("The program wins", "The referee wins", "kept to the protocol in all")
        .doesNotContain("unchecked", "gave 0 quakes");
    assertThat(result.status()).isZero();
  }

  @Test
  void aProgramThatOnlyPlaysOneGameFailsTheCheck() {
    Result result = Result.of("referee", "--seed=1", prints(script("1212121", true)));
    assertThat(result.out()).contains("FAIL  As O", "broke the protocol in 8 of 8 games");
    assertThat(result.status()).isEqualTo(1);
    assertThat(Result.of("referee", "no-such-program").out())
        .contains("status 127", "no more games", "there is no folder no-such-program");
  }

  @Test
  void aZipOfProgramsIsNotTakenForACommand(@TempDir Path folder) throws IOException {
    Result result = Result.of("referee", Files.createFile(folder.resolve("class.zip")).toString());
    assertThat(result.err()).contains("class.zip is a zip. Unpack it");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void crlfIsAcceptedAndAGameStopsAtTheLimitOfRounds() {
    String x = prints(script("1212121", true).replace("\n", "\r\n"));
    assertThat(duel(x, QUIET_O).out()).contains("A wins in round 4.", "History: 1212121");
    assertThat(duel(x, QUIET_O, "--rounds=2").out())
        .contains("Unfinished after 2 rounds.", "1 unfinished");
  }

  static Stream<Arguments> faults() {
    String good = script("1212121", true);
    String moved = OPENING + Protocol.MY_MOVE;
    String check = Protocol.QUAKE_CHECK + board("12");
    return Stream.of(
        Arguments.of(prints(moved + board("")), "illegal move", "adds one X"),
        Arguments.of(prints(moved + board("1").replace('X', 'O')), "illegal move", "|O| |"),
        Arguments.of(
            prints(moved + board("11").replace('X', ' ').replace('O', 'X')),
            "illegal move",
            "on top"),
        Arguments.of(prints(moved + board("1").substring(16)), "wrong board", "one empty row"),
        Arguments.of(
            prints(good.replace(check, Protocol.QUAKE_CHECK + board(""))),
            "wrong board",
            "after no quake"),
        Arguments.of(prints(good.replace("|X|O| |", "|X| |O|")), "wrong board", "move in slot 2"),
        Arguments.of(prints(good.replace("happen (", "happens (")), "wrong text", "happens"),
        Arguments.of(
            prints(good.replace("I win", "You win")), "wrong text", "\"I win!!! Game over!\""),
        Arguments.of(
            prints(good.replace("first (y/n)? ", "first (y/n)?\r\n")),
            "wrong text",
            "must be a space, but it printed a line break"),
        Arguments.of(prints(moved + board("1") + Protocol.I_WIN), "false win", "nobody has four"),
        Arguments.of(prints(good + "\u001b[2J"), "wrong text", "\\x1b[2J"),
        Arguments.of(prints(good) + "; exit 3", "crash", "status 3, not 0"),
        Arguments.of(prints(moved) + "; echo Oops >&2; exit 1", "crash", "Oops"),
        Arguments.of("yes", "wrong text", "y\\ny\\n"),
        Arguments.of(prints(moved) + "; yes '| | | | | | | |'", "wrong board", "It printed"));
  }

  @ParameterizedTest(name = "{1}: {2}")
  @MethodSource("faults")
  void aFaultForfeitsWithItsReason(String x, String reason, String evidence) {
    Result result = duel(x, QUIET_O);
    String report = result.out().substring(result.out().indexOf("Game 1"));
    assertThat(report)
        .contains("A forfeits: " + reason + ".", evidence, "B won 1")
        .hasSizeLessThan(2000);
    assertThat(result.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"sleep 600", "yes >&2"})
  void silenceIsATimeOut(String command) {
    assertThat(duel(command, QUIET_O, "--timeout=0.2").out())
        .contains("A forfeits: time-out.", "more than 0.2 s", "flush")
        .hasSizeLessThan(6000);
  }

  @Test
  void aPromptWithoutItsSpaceIsNoTimeOut() {
    String program = prints(Protocol.GO_FIRST.strip()) + "; read answer";
    assertThat(duel(program, QUIET_O, "--timeout=2").out())
        .contains("A forfeits: wrong text.", "a space is missing at the end")
        .doesNotContain("time-out");
  }

  @ParameterizedTest
  @CsvSource({
    "12233434474, 'X has four in a rising diagonal, from slot 1, row 1, to slot 4, row 4'",
    "76655454414, 'X has four in a falling diagonal, from slot 4, row 4, to slot 7, row 1'"
  })
  void aMissedWinIsShownOnItsBoard(String moves, String line) {
    long calm =
        LongStream.range(0, 100)
            .filter(
                seed -> Stream.generate(new Die(seed)::roll).limit(5).allMatch(Move.CALM::equals))
            .findFirst()
            .orElseThrow();
    String x = prints(script(moves, true).replace(Protocol.I_WIN, Protocol.ENTER_SLOT));
    Result result =
        Result.of("referee", "--games=1", "--seed=" + calm, x, prints(script(moves, false)));
    assertThat(result.out().substring(result.out().indexOf("Game 1")))
        .contains("A forfeits: missed win.", line, board(moves).indent(6));
  }

  @Test
  @Tag("long")
  void theCheckOfOneProgramPlaysOnUntilItHasSeenADiagonal() {
    assertThat(Result.of("referee", "--seed=2", "--timeout=60", Jvm.student("no-diagonals")).out())
        .contains("The program forfeits: missed win.", "diagonal, from slot");
  }

  @Test
  @Tag("long")
  void aDieThatNeverQuakesFails() {
    Result result = Result.of("referee", "--seed=1", "--timeout=60", Jvm.student("calm"));
    assertThat(result.out()).contains("gave 0 quakes", "die is not fair");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void programsChangeSeatsFromGameToGame() {
    assertThat(Result.of("referee", "--seed=1", QUIET_O, "exit 1").out())
        .containsSubsequence(
            "A is X", "B forfeits: crash", "B is X", "B forfeits: crash", "A won 2");
  }

  /** Starts a child and an orphan, and writes their numbers and its own to a file. */
  private static String family(Path file) {
    String part = Jvm.quoted(file + ".part");
    return ("trap '' TERM INT; sleep 600 & echo $! $$ > " + part)
        + ("; (sleep 600 & echo $! >> " + part + "); mv " + part + " " + Jvm.quoted(file));
  }

  private static void assertAllEnd(Path file) throws IOException, InterruptedException {
    String[] numbers = Files.readString(file).strip().split("\\s+", -1);
    assertThat(numbers).hasSize(3);
    for (String number : numbers) {
      for (int tries = 0; tries < 500 && isRunning(number); tries++) {
        Thread.sleep(20);
      }
      assertThat(isRunning(number)).as("process " + number).isFalse();
    }
  }

  /** A dead process that nobody has reaped yet still counts as alive, but has no command. */
  private static boolean isRunning(String number) {
    return ProcessHandle.of(Long.parseLong(number)).flatMap(p -> p.info().command()).isPresent();
  }

  @Test
  void noProcessOutlivesAGameEvenIfItsParentIsGone(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("family");
    assertThat(duel(family(file), QUIET_O).out()).contains("A forfeits: crash.");
    assertAllEnd(file);
  }

  @Test
  void noProcessOutlivesARefereeThatIsStopped(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("family");
    Path out = folder.resolve("out");
    Process referee =
        new ProcessBuilder(Jvm.words("referee", "--timeout=600", family(file) + "; wait"))
            .redirectErrorStream(true)
            .redirectOutput(out.toFile())
            .start();
    try {
      while (!Files.exists(file) && referee.isAlive()) {
        Thread.sleep(20);
      }
    } finally {
      referee.destroy(); // the JVM treats this signal as it does Ctrl-C's
    }
    referee.waitFor();
    assertAllEnd(file);
    assertThat(Files.readString(out)).doesNotContain("forfeit", "Exception");
  }

  @ParameterizedTest
  @CsvSource({
    "referee, Give one command",
    "referee python3 a.py b.py, quotation marks",
    "referee a --games=3, needs two programs",
    "referee a b --out=results, is not a folder",
    "referee a b --rounds=0, --rounds must be from 1",
    "referee a b --timeout=NaN, --timeout must be",
    "earthquake --depth=0, --depth must be from 1 to 20",
    "earthquake --depth=deep, 'is not an int'",
    "quake, earthquake"
  })
  void aWrongCommandLineIsExplained(String line, String explanation) {
    Result result = Result.of(line.split(" ", -1));
    assertThat(result.err()).contains(explanation).doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(2);
  }
}
