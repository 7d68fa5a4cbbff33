package plyground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;

/** Other people's test data, which is not in the repository. */
public final class ReferenceData {
  private ReferenceData() {}

  public static String folder() {
    return folder(System.getenv());
  }

  static String folder(Map<String, String> settings) {
    String folder = settings.getOrDefault("PLYGROUND_REFERENCE_DATA", "");
    boolean isRequired = !settings.getOrDefault("PLYGROUND_REQUIRE_ALL", "").isEmpty();
    assumeTrue(
        !folder.equals("none") && (isRequired || !folder.isEmpty()), "There is no reference data.");
    assertThat(Path.of(folder, "sources.tsv")).as("PLYGROUND_REFERENCE_DATA").isRegularFile();
    return folder;
  }
}
