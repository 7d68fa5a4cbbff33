package plyground;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class ReferenceDataTest {
  @Test
  void missingDataSkipsATestUnlessAllAreRequired() {
    assertThatThrownBy(() -> ReferenceData.folder(Map.of()))
        .isInstanceOf(TestAbortedException.class);
    assertThatThrownBy(() -> ReferenceData.folder(Map.of("PLYGROUND_REQUIRE_ALL", "1")))
        .isInstanceOf(AssertionError.class);
  }
}
