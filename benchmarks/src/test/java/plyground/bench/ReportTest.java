package plyground.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static String race(double ours, double theirs) {
    var report = new Report();
    new Race("Game", "plain", 10, 0.08)
        .report(new Timing(ours, 2e6), new Timing(theirs, 3e9), report);
    return report.markdown();
  }

  @Test
  void aTargetNeedsBothTheRatioAndTheTime() {
    assertThat(race(0.01, 0.125))
        .endsWith(
            "| Game | 10 ms, 2 MB | plain | 125 ms, 3 GB | 12.5× | 10×, under 80 ms | met |\n");
    assertThat(race(0.01, 0.09)).contains("missed");
    assertThat(race(0.1, 2)).contains("missed");
  }

  @Test
  void updatingAPageReplacesOnlyTheMeasuredRows(@TempDir Path folder) throws IOException {
    Path page = Files.writeString(folder.resolve("page.md"), "A\n| A b | 1 |\n| A | 2 |\n");
    var report = new Report();
    report.add(List.of("Work", "Time"), "A", "3");
    report.update(page);
    assertThat(page).hasContent("A\n| A b | 1 |\n| A | 3 |\n");
  }

  @Test
  void unequalWorkIsRefused() {
    assertThatThrownBy(() -> Verify.same("Nodes", 1, 2)).hasMessageContaining("1 here, but 2");
    assertThatThrownBy(() -> Verify.close("Steps", 80, 100, 0.1)).hasMessageContaining("Steps");
  }
}
