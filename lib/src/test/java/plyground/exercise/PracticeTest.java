package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.MoveOrders;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.local.HillClimbing;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Successors;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

class PracticeTest {
  @Property(seed = "1", tries = 25)
  void aTreeToPruneIsSmallAndItsOrderMatters(@ForAll long seed) {
    TicTacTwist twist = Practice.ticTacTwist(seed);
    assertThat(twist.mark()).isEqualTo('O');
    assertThat(twist.moves()).hasSizeBetween(3, 4);
    hasOneBestMove(Tree.of(twist).withRandom(Player.MAX));
    for (Tree tree : List.of(Tree.of(twist), Practice.tree(seed))) {
      hasOneBestMove(tree);
      assertThat(tree.size()).isBetween(12, 22);
      assertThat(AlphaBeta.solve(tree).cuts()).isNotEmpty();
      MoveOrders orders = MoveOrders.of(tree);
      assertThat(orders.best()).doesNotContain(orders.all().get(0));
    }
  }

  @Property(seed = "1", tries = 25)
  void aGambleHasOneBestMove(@ForAll long seed) {
    hasOneBestMove(Practice.chanceTree(seed));
    assertThat(Practice.chanceTree(seed).size()).isBetween(10, 22);
    Yahtzee roll = Practice.yahtzee(seed);
    assertThat(roll.dice().stream().sorted()).isNotEqualTo(List.of(3, 4, 4));
    for (Yahtzee.Rule rule : Yahtzee.Rule.values()) {
      hasOneBestMove(Tree.of(roll.withRule(rule)));
    }
  }

  @Property(seed = "1", tries = 25)
  void aQueensStartHasOneBestMoveAndThreeSteps(
      @ForAll @IntRange(min = 4, max = 8) int n, @ForAll long seed) {
    Queens.Board start = Practice.queens(n, seed);
    assertThat(start.size()).isEqualTo(n);
    assertThat(Successors.of(start).bestMoves()).hasSize(1);
    var run = HillClimbing.steepest().orderedTies().runFrom(start.problem(), start, new Random(0));
    assertThat(run.length()).isGreaterThanOrEqualTo(3);
  }

  @Property(seed = "1", tries = 25)
  void aGenerationsDiceServeBothWaysOfCounting(@ForAll long seed) {
    Generation dice = Practice.generation(seed);
    assertThat(dice.children().stream().distinct()).hasSizeGreaterThanOrEqualTo(4);
    Queens other = Queens.problem(4, Queens.Count.ATTACKED_QUEENS);
    assertThat(Generation.byDice(other, dice.rolls(), dice.draws()).children()).hasSize(6);
  }

  @Property(seed = "1", tries = 10)
  void aSeedRepeatsAndItsNeighbourDiffers(@ForAll @LongRange(min = -999, max = 999) long seed) {
    List<LongFunction<Object>> generators =
        List.of(
            Practice::tree,
            Practice::chanceTree,
            Practice::ticTacTwist,
            Practice::queens,
            s -> Practice.yahtzee(s).dice().stream().sorted().toList(),
            s -> Practice.generation(s).toString());
    for (LongFunction<Object> generator : generators) {
      assertThat(generator.apply(seed))
          .isEqualTo(generator.apply(seed))
          .isNotEqualTo(generator.apply(seed + 1));
    }
  }

  /** A handout's seed must mean the same on any JDK, and next year. */
  @Example
  void aSeedsProblemsNeverChange() {
    assertThat(Practice.ticTacTwist(2)).hasToString("X . O\nO O X\nX . .");
    assertThat(Practice.tree(2))
        .isEqualTo(Tree.parse("max(min(1, 0, 2), min(14, 7, 5), min(1, 9, 6))").withNames());
    assertThat(Practice.yahtzee(1)).hasToString("3 1 3");
    assertThat(Practice.queens(2)).hasToString("1232");
    assertThat(Practice.queens(5, 2)).hasToString("15551");
  }

  private static void hasOneBestMove(Tree tree) {
    assertThat(Expectiminimax.solve(tree).bestMoves()).hasSize(1);
  }
}
