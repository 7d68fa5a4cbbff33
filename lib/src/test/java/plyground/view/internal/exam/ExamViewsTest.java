package plyground.view.internal.exam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.Policy;
import plyground.adversarial.WhatIf;
import plyground.game.RandomTrees;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.view.Stepper;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.Labels;

class ExamViewsTest {
  private final Tree rough =
      Tree.parse("A = max(B = min(D = 3, E = 12) ~ 4, C = min(F = 2, G = 9) ~ 6)");

  private static List<String> texts(Object result) {
    Scene scene = Gallery.ALL.scene(result);
    assertThat(Labels.faults(scene)).isEmpty();
    return Labels.texts(scene);
  }

  @Test
  void thePlotNamesItsBreakPointsAndEachRangesBestMove() {
    WhatIf p = WhatIf.probability(Tree.parse("max(safe: 5, bold: C = chance(10, 2))"), "C");
    assertThat(texts(p)).containsSubsequence("0", "3/8", "1", "safe", "bold");
    assertThat(Labels.texts(WhatIfScenes.question(p).scene()))
        .contains("p", "1 − p")
        .doesNotContain("1/2");
    assertThat(View.of(p).html()).contains("8p + 2");
    assertThat(texts(WhatIf.leaf(Tree.parse("max(X = 1, 1" + "0".repeat(400) + ")"), "X")))
        .containsExactly("These numbers are too large to plot.");
  }

  @Provide
  Arbitrary<Tree> trees() {
    return RandomTrees.withChance(3, 5).map(Tree::withNames);
  }

  @Property(tries = 60, seed = "1")
  void noLabelOfAPlotOverlapsAnother(@ForAll("trees") Tree tree, @ForAll long seed) {
    String[] leaves =
        new Random(seed)
            .ints(3, 0, tree.leaves().size())
            .mapToObj(i -> tree.leaves().get(i).toString())
            .toArray(String[]::new);
    assertThat(texts(WhatIf.leaf(tree, leaves[0], leaves))).contains("x");
  }

  @Test
  void aTreeOfVectorsIsDrawnAndStepped() {
    VectorTree tree =
        VectorTree.parse("p1(\"<b>\": p2((1, 2), (4, 2)), chance(1/3: (6, -1), 2/3: (0, 0)))");
    assertThat(texts(tree)).contains("P1", "P2", "(6,−1)", "1/3").doesNotContain("(2,−1/3)");
    assertThat(texts(MaxN.solve(tree))).contains("(2,−1/3)", "tie");
    Animation animation = Gallery.ALL.animation(MaxN.solve(tree));
    assertThat(animation.length()).isEqualTo(MaxN.solve(tree).steps().size() + 1);
    for (int i = 0; i < animation.length(); i++) {
      assertThat(Labels.faults(animation.frames().apply(i).scene())).isEmpty();
    }
    assertThat(Stepper.of(MaxN.solve(tree)).html()).doesNotContain("<b>");
  }

  @Test
  void leavesAreNumberedOnlyWhenTheOrderIsNotTheDrawnOne() {
    assertThat(texts(AlphaBeta.solve(rough))).contains("[4]", "[6]").doesNotContain("1st");
    assertThat(texts(AlphaBeta.solve(rough, AlphaBeta.Order.RIGHT_TO_LEFT)))
        .containsSubsequence("D", "4th", "E", "3rd", "F", "2nd", "G", "1st");
  }

  @Test
  void deepeningShowsEachPassAndWhatItLearned() {
    IterativeDeepening passes = IterativeDeepening.solve(rough);
    assertThat(View.of(passes).html()).contains("Depth 1", "Depth 2", "at A: C, B");
    Stepper stepper = Stepper.of(passes);
    assertThat(stepper.toString()).contains("Depth 1. Alpha-beta: value 6", "at A: C, B");
    assertThat(stepper.step(stepper.length()).toString())
        .startsWith("Depth 2. Alpha-beta: value 3");
  }

  @Test
  void theOtherResultsDrawThemselves() {
    assertThat(texts(WhatIf.prunable(rough))).containsOnlyOnce("✓").doesNotContain("12");
    assertThat(View.of(WhatIf.prunable(rough)).html()).contains("9 9 1 5");
    assertThat(View.of(AlphaBetaTable.of(AlphaBeta.solve(rough))).html()).contains("(3, ∞)");
    assertThat(texts(Matchup.of(rough, Policy.minimax(), Policy.minimax().orRandom(0.5))))
        .contains("3/4", "1/4", "21/4");
  }
}
