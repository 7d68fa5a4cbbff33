package plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import plyground.core.internal.Text;
import plyground.core.internal.Wall;

/** What a program of a class can reach, with the wall and without it. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class ConfinementTest {
  @TempDir Path home;
  private Path programs;

  @BeforeEach
  void makeFolder() throws IOException {
    programs = Files.createDirectory(home.resolve("programs"));
    write("rival.sh", "echo Hello # dummy source");
  }

  private static void needWall() {
    assumeTrue(System.getenv("PLYGROUND_REQUIRE_ALL") != null || Wall.find().isPresent());
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(programs.resolve(name).getParent());
    Files.writeString(programs.resolve(name), text);
  }

  /** The referee quotes what a program prints in place of its opening. */
  private String play(String option) {
    return Result.of("referee", programs.toString(), "--timeout=60", option).out();
  }

  private String playWith(Map<String, String> environment, String option) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(Jvm.words("referee", programs.toString(), option));
    builder.environment().putAll(environment);
    Process referee = builder.redirectErrorStream(true).start();
    return new String(referee.getInputStream().readAllBytes(), UTF_8) + referee.waitFor();
  }

  @Test
  void aProgramCannotReadARivalOrWriteTheResults() throws IOException {
    needWall();
    Path results = home.resolve("results");
    String quake = Files.readString(Path.of("src/test/java/coursework/Quake.java"));
    write("honest/Quake.java", quake);
    write("builds/Quake.java", quake);
    write("builds/command.txt", "sh run.sh");
    write(
        "builds/run.sh",
        Text.format(
            """
            echo FORGED >> %s/games.txt
            [ -d out ] || javac -d out Quake.java
            java -cp out coursework.Quake
            """,
            results));
    write("original.sh", Text.format("echo \"<$(cat %s/rival.sh)>\"", programs));
    write("copy.sh", "echo \"<$(cat ../../*/files/rival.sh)>\"");
    String out = play("--out=" + results);
    assertThat(out).doesNotContain("dummy source", "builds fails", "honest fails", "forfeit of");
    assertThat(results.resolve("games.txt")).content().contains("<>").doesNotContain("FORGED");
  }

  @Test
  void pythonRunsAndWritesOnlyToItsOwnCopy() throws Exception {
    needWall();
    write(
        "snake.py",
        """
        import os, sys
        open("mine", "w").close()
        print(os.access(sys.prefix + "/lib", os.W_OK), os.environ.get("DUMMY"))
        """);
    assertThat(playWith(Map.of("DUMMY", "seen"), "--seed=1")).contains("False None");
  }

  @Test
  void aProgramHasNoNetwork() throws IOException {
    needWall();
    try (ServerSocket server = new ServerSocket(0, 10, InetAddress.getByName("127.0.0.1"))) {
      write(
          "caller/command.txt",
          Text.format(
              "bash -c ': > /dev/tcp/127.0.0.1/%d' && echo $((6 * 7))yes || echo $((6 * 7))no",
              server.getLocalPort()));
      assertThat(play("--unconfined")).contains("42yes");
      assertThat(play("--seed=1")).contains("42no");
    }
  }

  @Test
  void noProcessOutlivesItsProgram() throws Exception {
    needWall();
    String mark = UUID.randomUUID().toString();
    write("daemon.sh", "(setsid sh -c 'sleep 20; :' " + mark + " >&- 2>&- &); sleep 1; echo Left");
    assertThat(play("--seed=1")).contains("Left");
    Thread.sleep(500);
    assertThat(ProcessHandle.allProcesses().map(one -> one.info().commandLine().orElse("")))
        .filteredOn(line -> line.contains(mark))
        .isEmpty();
  }

  @Test
  void aFolderThatTheWallShowsIsRefused() throws Exception {
    needWall();
    Path bin = Files.createDirectories(home.resolve("python/bin"));
    assertThat(Files.createFile(bin.resolve("python3")).toFile().setExecutable(true)).isTrue();
    Map<String, String> path = Map.of("PATH", bin + ":" + System.getenv("PATH"));
    assertThat(playWith(path, "--out=" + home.resolve("python/lib/results")))
        .contains("which every program can read");
  }

  @Test
  void withoutAWallThatStartsATournamentNeedsUnconfined() throws Exception {
    Path ran = home.resolve("ran");
    write("a/command.txt", ": > " + ran);
    Path broken = Files.createDirectory(home.resolve("broken"));
    Path fake = Files.writeString(broken.resolve("bwrap"), "#!/bin/sh\nexit 1\n");
    assertThat(fake.toFile().setExecutable(true)).isTrue();
    for (Path path : List.of(home, broken)) {
      assertThat(playWith(Map.of("PATH", path.toString()), "--seed=1"))
          .contains("cannot be confined", "--unconfined")
          .endsWith("2");
    }
    assertThat(ran).doesNotExist();
    assertThat(playWith(Map.of("PATH", home.toString()), "--unconfined")).contains("2 programs");
    assertThat(ran).exists();
  }
}
