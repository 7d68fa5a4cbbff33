package plyground.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Star2;
import plyground.game.Player;
import plyground.local.BeamSearch;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.local.SimulatedAnnealing;
import plyground.view.internal.source.JavaFile;

class SourceTest {
  @Test
  void aWholeClassComesWithoutItsImports() {
    assertThat(Source.of(Player.class).toString()).startsWith("/** Who decides").endsWith("}");
    assertThat(Source.of(Run.class).toString()).doesNotContain("import ", "package ");
  }

  @Test
  void aMethodComesWithItsCommentAndNothingElse() {
    String method = Source.of(HillClimbing.class, "restarts").toString();
    assertThat(method).startsWith("/** When stuck").endsWith("\n}").containsOnlyOnce("public ");
  }

  @Test
  void aHiddenSearchIsFoundByItsName() {
    assertThat(Source.of("Chooser", "steepest").toString()).contains("steepest(List<M> moves) {");
    assertThat(Source.of("AlphaBetaSearch", "maxValue").toString()).contains("v >= beta");
    assertThat(Source.of("Star1Search", "chanceValue").toString()).contains("known.learn(");
    assertThat(Source.of("OrderSearch").toString()).contains("class OrderSearch");
  }

  @Test
  void whatANotebookShowsOfAnAlgorithmFitsOnePage() {
    assertThat(
            List.of(
                Source.of(HillClimbing.class, "climb"),
                Source.of(SimulatedAnnealing.class, "anneal"),
                Source.of(BeamSearch.class, "search", "bestOfEachRound"),
                Source.of(GeneticAlgorithm.class, "nextGeneration", "reproduce"),
                Source.of(Star2.class, "chanceValue")))
        .allSatisfy(source -> assertThat(source.toString().lines()).hasSizeBetween(10, 35));
  }

  @Test
  void everyOverloadIsShown() {
    assertThat(Source.of(Run.class, "state").toString()).contains("state() {", "state(int step) {");
  }

  @Test
  void aMethodIsFoundHoweverItIsLaidOut() {
    JavaFile file =
        new JavaFile(
            "Odd",
            """
        /** Not this comment. */
        class Odd {
        \tString fake = "int one() { return 0; }";
        \tint one() { return 1; }
        \tinterface Inner {
        \t\t/** Has no body. */
        \t\t@Deprecated
        \t\tint one();
        \t}
        }
        """);

    assertThat(file.methods("one"))
        .containsExactly("int one() { return 1; }", "/** Has no body. */\n@Deprecated\nint one();");
  }

  @Test
  void codeStaysTextInHtml() {
    assertThat(Source.of(HillClimbing.class, "run").html()).contains("&lt;S, M&gt;");
  }

  @Test
  void aWrongNameListsTheRightOnes() {
    assertThatThrownBy(() -> Source.of(Player.class, "enemy")).hasMessageContaining("opponent");
    assertThatThrownBy(() -> Source.of(String.class)).hasMessageContaining("not of String");
  }
}
