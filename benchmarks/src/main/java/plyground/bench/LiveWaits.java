package plyground.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** How long a live control takes to answer, in a real JupyterLab and Chromium. */
final class LiveWaits {
  private static final List<String> HEADINGS = List.of("Wait", "Median", "Slowest");

  private LiveWaits() {}

  static void report(boolean isShort, Report report) throws IOException, InterruptedException {
    Path folder = Main.home().resolve("tools/browser");
    if (!Files.isDirectory(folder.resolve("node_modules"))) {
      throw new Skipped(
          "it needs the tools of the browser tests. Run ./plyground test browser first.");
    }
    Process node =
        new ProcessBuilder("node", folder.resolve("waits.mjs").toString(), isShort ? "5" : "19")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> lines = node.inputReader(UTF_8).lines().toList();
    if (node.waitFor() != 0) {
      throw new IllegalStateException("The browser measured nothing.");
    }
    add(report, "From a click to the new picture, on a tree of 40 nodes", lines.get(0));
    add(report, "From a slider to 200 new order-2 sudoku runs", lines.get(1));
  }

  private static void add(Report report, String wait, String line) {
    double[] seconds = Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
    double median = Startup.median(seconds);
    report.add(
        HEADINGS, wait, Units.time(median), Units.time(Arrays.stream(seconds).max().orElseThrow()));
  }
}
