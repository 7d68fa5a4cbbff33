package plyground.adversarial;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A search as the stepper shows it. After an @, a line names the steps that it takes. */
final class Pseudocode {
  /** The places in the pseudocode at which a step is recorded. */
  enum Line {
    LEAF,
    MAX_START,
    MAX_UPDATE,
    MAX_CUT,
    MAX_NARROW,
    MAX_RETURN,
    MIN_START,
    MIN_UPDATE,
    MIN_CUT,
    MIN_NARROW,
    MIN_RETURN,
    CHANCE_START,
    CHANCE_NARROW,
    CHANCE_UPDATE,
    CHANCE_CUT,
    CHANCE_RETURN,
    PROBE_NARROW,
    PROBE,
    PROBE_UPDATE,
    PROBE_CUT
  }

  private static final String LEAF = "at a leaf: return its utility @LEAF\n";

  private static final String FULL =
      """
      at MAX: v ← −∞ @MAX_START
        for each child:
          v ← max(v, value(child)) @MAX_UPDATE
        return v @MAX_RETURN
      at MIN: v ← +∞ @MIN_START
        for each child:
          v ← min(v, value(child)) @MIN_UPDATE
        return v @MIN_RETURN
      """;

  private static final String PRUNING =
      """
      at MAX: v ← −∞ @MAX_START
        for each child:
          v ← max(v, value(child, α, β)) @MAX_UPDATE
          if v ≥ β: return v @MAX_CUT
          α ← max(α, v) @MAX_NARROW
        return v @MAX_RETURN
      at MIN: v ← +∞ @MIN_START
        for each child:
          v ← min(v, value(child, α, β)) @MIN_UPDATE
          if v ≤ α: return v @MIN_CUT
          β ← min(β, v) @MIN_NARROW
        return v @MIN_RETURN
      """;

  private static final String AVERAGE =
      """
      at chance: v ← 0 @CHANCE_START
        for each child, of probability p:
          v ← v + p × value(child) @CHANCE_UPDATE
        return v @CHANCE_RETURN
      """;

  private static final String RANGE = "at chance: [lo, hi] ← [L, U] @CHANCE_START\n";

  private static final String PROBING =
      """
        for each child:
          a, b ← its values that would cut @PROBE_NARROW
          probe its first move with a, b @PROBE
          tighten [lo, hi] @PROBE_UPDATE
          if hi ≤ α or lo ≥ β: return it @PROBE_CUT
      """;

  private static final String SEARCHING =
      """
        for each child:
          a, b ← its values that would cut @CHANCE_NARROW
          tighten [lo, hi] by value(child, a, b) @CHANCE_UPDATE
          if hi ≤ α or lo ≥ β: return it @CHANCE_CUT
        return lo, which equals hi @CHANCE_RETURN
      """;

  static final Pseudocode MINIMAX = new Pseudocode("Minimax", LEAF + FULL);
  static final Pseudocode EXPECTIMINIMAX = new Pseudocode("Expectiminimax", LEAF + FULL + AVERAGE);
  static final Pseudocode ALPHA_BETA = new Pseudocode("Alpha-beta", LEAF + PRUNING);
  static final Pseudocode STRICT_ALPHA_BETA =
      new Pseudocode("Strict alpha-beta", LEAF + PRUNING.replace('≥', '>').replace('≤', '<'));
  static final Pseudocode FAIL_HARD =
      new Pseudocode(
          "Fail-hard alpha-beta",
          LEAF
              + PRUNING
                  .replace("v @MAX_CUT", "β @MAX_CUT")
                  .replace("v @MAX_RETURN", "α @MAX_RETURN")
                  .replace("v @MIN_CUT", "α @MIN_CUT")
                  .replace("v @MIN_RETURN", "β @MIN_RETURN"));
  static final Pseudocode STAR1 = new Pseudocode("Star1", LEAF + PRUNING + RANGE + SEARCHING);
  static final Pseudocode STAR2 =
      new Pseudocode("Star2", LEAF + PRUNING + RANGE + PROBING + SEARCHING);

  private final String algorithm;
  private final List<String> lines = new ArrayList<>();
  private final Map<Line, Integer> indexes = new EnumMap<>(Line.class);

  private Pseudocode(String algorithm, String text) {
    this.algorithm = algorithm;
    for (String line : text.lines().toList()) {
      int tag = line.indexOf(" @");
      if (tag >= 0) {
        indexes.put(Line.valueOf(line.substring(tag + 2)), lines.size());
      }
      lines.add(tag < 0 ? line : line.substring(0, tag));
    }
  }

  String algorithm() {
    return algorithm;
  }

  List<String> lines() {
    return List.copyOf(lines);
  }

  int indexOf(Line line) {
    return Objects.requireNonNull(indexes.get(line));
  }
}
