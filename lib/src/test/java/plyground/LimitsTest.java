package plyground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.adversarial.MoveOrders;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.local.Schedule;
import plyground.local.SimulatedAnnealing;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.queens.Queens;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.view.Chart;
import plyground.view.View;

/** A refusal names its limit and the way out. */
class LimitsTest {
  private static void assertRefused(ThrowingCallable tooMuch, String limit, String wayOut) {
    assertThatThrownBy(tooMuch)
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(limit, wayOut);
  }

  private static Tree fan(int leaves) {
    return Tree.of(Player.MAX, IntStream.range(0, leaves).mapToObj(Tree::leaf).toList());
  }

  @Test
  void notation() {
    assertRefused(() -> Tree.parse(" ".repeat(33 << 20)), "32 MB", "Use a part");
    Tree wordy = Tree.leaf(1).withLabel("x ".repeat(500_000));
    assertRefused(
        () -> Tree.of(Player.MAX, Collections.nCopies(40, wordy)).notation(), "32 MB", "subtree");
  }

  @Test
  void orders() {
    assertRefused(() -> MoveOrders.of(fan(8)), "the limit is 7", "withOrder");
    assertRefused(
        () -> MoveOrders.of(Tree.of(Player.MIN, Collections.nCopies(7, fan(50)))),
        "1,000,000 nodes",
        "withOrder");
    assertRefused(() -> MoveOrders.bestThroughout(fan(5000)), "10,000,000 tries", "smaller tree");
  }

  @Test
  void typedText() {
    String tooLong = "1".repeat(100_001);
    assertRefused(() -> Fraction.parse(tooLong), "1,000 characters", "Round it");
    assertRefused(() -> TicTacTwist.empty(tooLong), "1,000 characters", "three rows");
    assertRefused(() -> ConnectK.of(tooLong, 4), "100,000 characters", "32 × 32");
    assertRefused(() -> Earthquake.after(tooLong), "100,000 characters", "play(slot)");
    assertRefused(() -> Queens.board(tooLong), "100,000 characters", "fewer");
  }

  @Test
  void views() {
    assertRefused(
        () -> View.row(Collections.nCopies(1001, ConnectK.empty(6, 7, 4))), "1,000", "subList");
    assertRefused(
        () -> View.table(List.of("a"), Collections.nCopies(100_001, List.of(1))),
        "100,000 values",
        "subList");
    double[] half = new double[1_000_001];
    assertRefused(
        () -> Chart.line("a", half, half).and("b", half, half), "2,000,000", "Draw fewer");
    var run =
        SimulatedAnnealing.of(Schedule.constant(99))
            .maxSteps(20_001)
            .run(Queens.problem(20), new Random(1));
    assertRefused(() -> Chart.curves(Collections.nCopies(100, run)), "2,000,000", "Chart.median");
  }

  @Test
  void theLongestMatchFitsEvenIfItsBoardOnlyGrows() {
    Agent<Earthquake> stacker = position -> 4;
    Earthquake calm = Earthquake.empty().withQuakeProbability(0);
    assertThat(Match.play(calm, stacker, stacker, new Random(1), 10_000).end().height())
        .isEqualTo(10_000);
    assertRefused(
        () -> Match.play(calm, stacker, stacker, new Random(1), 10_001), "10,000", "most moves");
  }
}
