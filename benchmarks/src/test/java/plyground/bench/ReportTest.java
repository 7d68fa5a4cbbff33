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
  @Test
  void aRaceShowsBothSidesAndTheirRatio() {
    var report = new Report();
    new Race("Game", "plain").report(new Timing(0.01, 2e6), new Timing(0.125, 3e9), report);
    assertThat(report.markdown())
        .endsWith("| Game | 10 ms, 2 MB | plain | 125 ms, 3 GB | 12.5× |\n");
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
