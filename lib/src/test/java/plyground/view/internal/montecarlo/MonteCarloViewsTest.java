package plyground.view.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import plyground.adversarial.MonteCarlo;
import plyground.game.RandomTrees;
import plyground.game.Tree;
import plyground.problems.connect.ConnectK;
import plyground.view.Stepper;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.tree.Labels;

class MonteCarloViewsTest {
  private static List<Animation.Frame> frames(MonteCarlo search) {
    Animation animation = Gallery.ALL.animation(search);
    return IntStream.range(0, animation.length()).mapToObj(animation.frames()).toList();
  }

  @Test
  void aSelectionShowsEveryCountAndEverySum() {
    Tree tree = Tree.parse("min(a: -2, b: max(6, 0))");
    var search = MonteCarlo.solve(tree, 3, 1, (node, r) -> node.children().get(0), new Random(1));
    Animation.Frame frame = frames(search).get(9);
    assertThat(frame.reason())
        .isEqualTo(
            "Playout 3, selection. At the root, MIN takes a, which has the largest UCB1 sum, 1.83.");
    assertThat(Labels.texts(frame.scene()))
        .contains(
            "N=2",
            "U=4",
            "N=1",
            "U=−2",
            "U=6",
            "1 − (−2/1 + 2)/8 + 1 × √(ln(2) / 1) ≈ 1.00 + 0.83 ≈ 1.83",
            "1 − (6/1 + 2)/8 + 1 × √(ln(2) / 1) ≈ 0.00 + 0.83 ≈ 0.83");
    assertThat(frames(search).get(0).reason()).endsWith("it counts −2 as 0 and 6 as 1.");
  }

  @Test
  void sumsThatDifferAreNeverShownAsEqual() {
    var search = MonteCarlo.solve(Tree.parse("max(0.5, 0.5001)"), 3, 0, new Random(1));
    assertThat(frames(search).get(9).reason())
        .endsWith("move 2, which has the largest UCB1 sum, 0.5001.");
  }

  @Property(tries = 25, seed = "1")
  void eachPlayoutHasItsFourPhasesAndNoLabelsOverlap(@ForAll("lucky") Tree tree) {
    List<Animation.Frame> frames = frames(MonteCarlo.solve(tree, 8, new Random(1)));
    assertThat(String.join("", frames.stream().map(frame -> "" + frame.line()).toList()))
        .matches("0(1+234){8}6");
    assertThat(
            frames.stream()
                .map(frame -> List.of(frame.scene().width(), frame.scene().height()))
                .distinct())
        .hasSize(1);
    assertThat(frames.subList(frames.size() - 6, frames.size()))
        .allSatisfy(frame -> assertThat(Labels.faults(frame.scene())).isEmpty());
  }

  @Test
  void aLongSearchOfALargeTreeStillDraws() {
    var search = MonteCarlo.solve(Tree.of(ConnectK.empty(4, 12, 3), 3), 2000, new Random(1));
    Stepper stepper = Stepper.of(search);
    assertThat(stepper.step(stepper.length()).toString())
        .contains("Only the first 50 playouts", "after 2,000 playouts");
    assertThat(Labels.texts(Gallery.ALL.scene(search)))
        .contains("N=2000")
        .anyMatch(text -> text.startsWith("Folded"));
  }

  @Test
  void aLabelStaysText() {
    var search = MonteCarlo.solve(Tree.parse("max(\"<i>\": 1, 0)"), 3, new Random(1));
    assertThat(View.of(search).html()).contains("&lt;i&gt;").doesNotContain("<i>");
    assertThat(Stepper.of(search).html()).doesNotContain("<i>");
  }

  @Provide
  Arbitrary<Tree> lucky() {
    return RandomTrees.withChance(3, 3).filter(tree -> tree.size() > 1);
  }
}
