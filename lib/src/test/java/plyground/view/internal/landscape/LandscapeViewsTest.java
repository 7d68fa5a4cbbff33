package plyground.view.internal.landscape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.view.View;
import plyground.view.internal.Gallery;
import plyground.view.internal.tree.Labels;

class LandscapeViewsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "7",
        "4 2 5 5 8 3 6 6 1",
        "min, diagonal: 1000.25 2 2 / -4 2 9 / 0 7 -3",
        "S = 1, \"a very long name of a state\" = 4, B = 3, C = 3; B - S - \"a very long name of a state\", B -> C"
      })
  void noLabelsOverlap(String text) {
    Landscape land = Landscape.parse(text);
    for (Object result :
        List.of(land, land.optima(), land.steepest(), land.stochastic().sideways(30))) {
      assertThat(Labels.faults(Gallery.ALL.scene(result))).isEmpty();
    }
  }

  @Test
  void theQuestionHoldsNoAnswerButTheResultsDo() {
    Landscape land = Landscape.parse("4 2 5 5 8 3 6 6 1");
    assertThat(words(land)).doesNotContain("★", "maximum");
    assertThat(words(land.optima())).contains("★", "C and D (a shoulder)");
    assertThat(words(land.stochastic()))
        .contains("Starts that end on E: D, E and F (5/8).", "p=5/8");
  }

  @Test
  void extremeWheelsAndTemperaturesStayLegible() {
    for (Object result :
        List.of(
            Roulette.of(1),
            Roulette.of(1, 0, 1, 1, 300.5),
            Acceptance.of(-1, 1),
            Acceptance.of(9, 1e-9))) {
      assertThat(Labels.faults(Gallery.ALL.scene(result))).isEmpty();
    }
  }

  @Test
  void aGenePoolNumbersItsStringsAndExplainsItsBrackets() {
    assertThat(View.of(GenePool.parse("110, 001")))
        .hasToString(
            "No.  Population\n1    110 (2)\n2    001 (1)\n\nEach string has its fitness in brackets.");
  }

  private static String words(Object result) {
    return String.join(" ", Labels.texts(Gallery.ALL.scene(result)));
  }
}
