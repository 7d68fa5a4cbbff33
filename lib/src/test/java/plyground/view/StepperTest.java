package plyground.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.MoveOrders;
import plyground.adversarial.Star2;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Tree;

class StepperTest {
  private static final Tree TREE = Tree.parse("max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2))");

  @Test
  void twoHundredNodesStayUnder500KbWithEveryStep() {
    Tree plain = random(new Random(1), 201, Player.MAX, Player.MIN).withNames();
    Tree dice = random(new Random(1), 201, Player.MAX, Player.CHANCE).withNames();
    assertThat(plain.size()).isEqualTo(201);
    for (Derivation derivation :
        new Derivation[] {
          AlphaBeta.solve(plain, AlphaBeta.Cut.STRICT),
          Expectiminimax.solve(dice),
          Star2.solve(dice, 0, 100)
        }) {
      Stepper stepper = Stepper.of(derivation);
      String html = stepper.html();
      assertThat(stepper.length()).isEqualTo(derivation.steps().size());
      assertThat(html.split("<tr>", -1)).hasSize(derivation.steps().size() + 3);
      assertThat(html.getBytes(UTF_8).length).isLessThan(500_000);
    }
  }

  @Test
  void thePageHoldsItsFallbackAndAsksNothingOfTheNetwork() {
    Derivation derivation = AlphaBeta.solve(TREE);
    assertThat(Stepper.of(derivation).html())
        .startsWith("<div class=\"plyground-stepper")
        .contains(Picture.of(derivation).html(), "<details>", derivation.cuts().get(0).reason())
        .doesNotContain("http:", "https:");
  }

  @Test
  void labelsStayText() {
    Tree tree =
        Tree.max(
            Tree.min(1, 2).withLabel("</script>"),
            Tree.min(0, 3).withName("<img src=x onerror=f()>"));
    Stepper stepper = Stepper.of(AlphaBeta.solve(tree));
    assertThat(stepper.html()).containsOnlyOnce("</script>").containsOnlyOnce("<img ");
    assertThat(stepper.step(0).svg()).contains("&lt;/script&gt;").doesNotContain("<img");
  }

  @Test
  void aStepIsAPictureWithItsReason() {
    Derivation derivation = AlphaBeta.solve(TREE);
    Picture step = Stepper.of(derivation).step(2);
    assertThat(step).hasToString(derivation.steps().get(2).reason());
    assertThat(step.svg()).contains("α = −∞", "is worth 3");
  }

  @Test
  void anOrderOfMovesPlaysItsDerivation() {
    MoveOrders.Order order = MoveOrders.of(TREE).all().get(1);
    assertThat(Stepper.of(order)).hasToString(Stepper.of(order.derivation()).toString());
  }

  @Test
  void theTextListsTheFirstSteps() {
    assertThat(Stepper.of(AlphaBeta.solve(TREE)).toString())
        .startsWith(" 0. MAX chooses")
        .hasLineCount(21)
        .endsWith("more steps.");
  }

  @Test
  void mistakesNameTheWayOut() {
    Stepper stepper = Stepper.of(AlphaBeta.solve(Tree.leaf(1)));
    assertThatThrownBy(() -> stepper.step(2))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> Stepper.of(TREE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("AlphaBeta.solve(tree)");
  }

  /** A binary tree with an odd number of nodes. */
  private static Tree random(Random random, int size, Player player, Player other) {
    if (size == 1) {
      return Tree.leaf(random.nextInt(100));
    }
    int left = (size - 1) / 2 | 1;
    return Tree.of(
        player,
        Stream.of(left, size - 1 - left).map(n -> random(random, n, other, player)).toList());
  }
}
