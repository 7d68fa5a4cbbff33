package plyground.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final List<DisplayData> shown = new ArrayList<>();
  private final List<DisplayData> updates = new ArrayList<>();
  private long millis;
  private final ProgressBar.Screen screen =
      new ProgressBar.Screen(shown::add, updates::add, () -> millis * 1_000_000);

  @Test
  void aQuickJobShowsNothing() {
    try (var bar = ProgressBar.start(screen, "Runs", 10)) {
      millis = 499;
      bar.update(9);
    }
    assertThat(shown).isEmpty();
    assertThat(updates).isEmpty();
  }

  @Test
  void aLongJobShowsOneBarThatChangesInPlaceAndIsEmptied() {
    try (var bar = ProgressBar.start(screen, "<b>", 1000)) {
      for (millis = 0; millis < 1000; millis++) {
        bar.update(millis);
      }
    }
    assertThat(shown).hasSize(1);
    assertThat(shown.get(0).getData(MIMEType.TEXT_HTML).toString())
        .contains("&lt;b&gt;: 500 of 1,000", "width:50%");
    assertThat(updates)
        .allMatch(data -> data.getDisplayId().equals(shown.get(0).getDisplayId()))
        .allMatch(data -> data.hasDataForType(MIMEType.parse(ProgressBar.MIME_TYPE)))
        .map(data -> data.getData(MIMEType.TEXT_PLAIN))
        .containsExactly("<b>: 700 of 1,000", "<b>: 900 of 1,000", "");
  }

  @Test
  void aJobWithinAJobShowsNoSecondBar() {
    try (var outer = ProgressBar.start(screen, "Runs", 2)) {
      try (var inner = ProgressBar.start(screen, "Tournament", 5)) {
        millis = 600;
        inner.update(3);
      }
      outer.update(1);
    }
    assertThat(shown)
        .map(data -> data.getData(MIMEType.TEXT_PLAIN))
        .containsExactly("Runs: 1 of 2");
  }
}
