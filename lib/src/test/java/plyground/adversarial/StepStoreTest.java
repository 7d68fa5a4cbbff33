package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.game.Tree;

class StepStoreTest {
  @Test
  void tooManyStepsAreRefused() {
    Derivation.Step step = Minimax.solve(Tree.leaf(1)).steps().get(0);
    StepStore store = new StepStore();
    assertThatThrownBy(() -> IntStream.range(0, 5_000_000).forEach(i -> store.add(step)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("240 MB", "smaller tree");
  }
}
