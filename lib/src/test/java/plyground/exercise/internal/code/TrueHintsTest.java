package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import plyground.exercise.Reply;
import plyground.view.View;

/**
 * Two mistakes at once must not be taken for a third. What each is called alone is pinned in the
 * tests of its exercise, and together they may be given no other name.
 */
class TrueHintsTest extends CodeTest {
  private static void tryPairs(Function<String, View> check, String... traits) {
    Map<String, List<String>> alone = new HashMap<>();
    for (String trait : traits) {
      alone.put(trait, Reply.verdict(() -> check.apply(trait)).mistakes());
    }
    assertThat(alone.values()).anyMatch(names -> !names.isEmpty());
    for (int i = 0; i < traits.length; i++) {
      for (int j = i + 1; j < traits.length; j++) {
        String both = traits[i] + "+" + traits[j];
        List<String> present = new ArrayList<>(alone.get(traits[i]));
        present.addAll(alone.get(traits[j]));
        assertThat(Reply.verdict(() -> check.apply(both)).mistakes()).as(both).isSubsetOf(present);
      }
    }
  }

  @Test
  void inTheErrorCount() {
    tryPairs(
        traits -> new SudokuStudent(traits).check("errors"),
        "no boxes",
        "rows twice",
        "units",
        "boxes of two",
        "skips the first",
        "repeated digits");
  }

  @Test
  @Tag("long")
  void inHillClimbing() {
    tryPairs(
        traits -> new SudokuStudent(traits).check("restarts"),
        "first better",
        "any better",
        "half the successors",
        "ties not cleared",
        "ties of all steps",
        "no reset",
        "extra sideways",
        "never empty",
        "lost restart",
        "same start");
  }

  @Test
  @Tag("long")
  void inAlphaBeta() {
    tryPairs(
        traits -> new ConnectStudent(traits).check("search"),
        "no alpha",
        "strict",
        "depth after",
        "casts",
        "tiny start",
        "halves values");
  }

  @Test
  @Tag("long")
  void inExpectiminimax() {
    tryPairs(
        traits -> EarthquakeCodeTest.check("plain", traits),
        "no weights",
        "die uses depth",
        "both maximise",
        "tiny start",
        "one in five");
  }
}
