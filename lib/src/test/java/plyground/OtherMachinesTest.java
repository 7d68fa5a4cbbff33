package plyground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.adversarial.Agent;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Tournament;
import plyground.experiment.Batch;
import plyground.game.Tree;
import plyground.local.HillClimbing;
import plyground.problems.connect.ConnectK;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;
import plyground.view.Picture;
import plyground.view.View;

/** Java fixes its charset and its fonts when it starts, so this starts another Java. */
class OtherMachinesTest {
  /** Writes some results to a file, and to another what becomes of drawing a PNG. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Files.writeString(folder.resolve("results"), results(folder));
    try {
      Picture.of(Tree.leaf(1)).png();
    } catch (IllegalStateException e) {
      Files.writeString(folder.resolve("fonts"), e.getMessage());
    }
  }

  private static String results(Path folder) throws IOException {
    Path file =
        Tree.parse("MAX(“ılık ☕”: MIN(−1.5,\u00A01234), CHANCE(25%: 2, 75%: 3),)")
            .save(folder.resolve("tree.txt"));
    var derivation = Expectiminimax.solve(Tree.read(file));
    var batch = Batch.run(20, 1, r -> HillClimbing.steepest().run(Queens.problem(8), r));
    return List.of(
            Files.readString(file),
            derivation,
            Picture.of(derivation).svg(),
            batch,
            View.of(batch).html(),
            Files.readString(batch.save(folder.resolve("batch.csv"))),
            Tournament.play(ConnectK.empty(4, 4, 3), 3, 1, Agent.random(), Agent.alphaBeta(2)),
            Picture.of(Sudoku.random(2, 5, new Random(1))).svg())
        .toString();
  }

  @Test
  void aTurkishServerWithNoFontsGivesTheSameResultsAndSaysWhatToInstall(@TempDir Path folder)
      throws Exception {
    Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
    var java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Dfile.encoding=ISO-8859-9",
            "-Duser.home=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            getClass().getName(),
            folder.toString());
    java.environment().put("FONTCONFIG_FILE", noFonts.toString());
    java.environment().remove("DISPLAY");
    Process process = java.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(Files.readString(folder.resolve("results"))).isEqualTo(results(folder));
    if (System.getProperty("os.name").equals("Linux")) { // elsewhere Java does not ask fontconfig
      assertThat(Files.readString(folder.resolve("fonts")))
          .contains("no fonts", "fonts-dejavu-core");
    }
  }
}
