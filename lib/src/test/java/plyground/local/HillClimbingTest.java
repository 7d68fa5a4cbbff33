package plyground.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.local.Run.Kind;

class HillClimbingTest {
  private static final List<HillClimbing> CLIMBERS =
      List.of(HillClimbing.steepest(), HillClimbing.firstChoice(), HillClimbing.stochastic());

  private final Random random = new Random(1);

  @Test
  void aFlatLandscapeWithALimitOfThreeGivesExactlyThreeSidewaysMoves() {
    for (HillClimbing climber : CLIMBERS) {
      Run<Integer> run = climber.sideways(3).run(new Terrain(5, 5, 5, 5, 5, 5), random);
      assertThat(run.states()).containsExactly(0, 1, 2, 3);
      assertThat(run.count(Kind.SIDEWAYS)).isEqualTo(3);
      assertThat(run.stop()).isEqualTo(Stop.OUT_OF_SIDEWAYS_MOVES);
    }
  }

  @Test
  void anImprovingMoveFollowsTheLastSidewaysMoveAndResetsTheCount() {
    for (HillClimbing climber : CLIMBERS) {
      Run<Integer> run = climber.sideways(2).run(new Terrain(5, 5, 5, 3, 3, 3, 0), random);
      assertThat(run.costs()).containsExactly(5, 5, 5, 3, 3, 3, 0);
      assertThat(run.stop()).isEqualTo(Stop.SOLVED);
    }
  }

  @Test
  void aRunSaysWhyItStopped() {
    for (HillClimbing climber : CLIMBERS) {
      assertThat(stop(climber, 0, 1)).isEqualTo(Stop.SOLVED);
      assertThat(stop(climber, 2, 2, 0)).isEqualTo(Stop.LOCAL_MINIMUM);
      assertThat(stop(climber, 2, 1)).isEqualTo(Stop.LOCAL_MINIMUM);
      assertThat(stop(climber.sideways(5), 2, 3, 0)).isEqualTo(Stop.LOCAL_MINIMUM);
      assertThat(stop(climber.restarts(1), 2, 3, 0)).isEqualTo(Stop.OUT_OF_RESTARTS);
      assertThat(stop(climber.restarts(1).budget(2), 2, 3, 0)).isEqualTo(Stop.OUT_OF_STEPS);
      assertThat(stop(climber.restarts(1).budget(3), 2, 3, 0)).isEqualTo(Stop.OUT_OF_STEPS);
      assertThat(stop(climber.maxSteps(1), 2, 1, 0)).isEqualTo(Stop.OUT_OF_STEPS);
      assertThat(stop(climber.maxSteps(2), 2, 1, 0)).isEqualTo(Stop.SOLVED);
      assertThat(stop(climber.budget(2), 2, 1, 0)).isEqualTo(Stop.OUT_OF_STEPS);
      assertThat(stop(climber.budget(3), 2, 1, 0)).isEqualTo(Stop.SOLVED);
    }
  }

  @Test
  void restartsAreCountedAndTheLastStateIsReturned() {
    Run<Integer> run = HillClimbing.steepest().restarts(2).run(new Terrain(2, 1, 3), random);
    assertThat(run.states()).containsExactly(0, 1, 0, 1, 0, 1);
    assertThat(run.steps().get(2).kind()).isEqualTo(Kind.RESTART);
    assertThat(run.toString())
        .isEqualTo("Out of restarts after 5 steps (2 restarts) and 9 evaluations: cost 1.\n1");
  }

  @Test
  void steepestTakesEachOfTheBestSuccessorsEquallyOften() {
    Fork fork = new Fork(9, 5, 2, 2, 7, 2);
    for (int best : List.of(2, 3, 5)) {
      assertThat(share(HillClimbing.steepest(), fork, best)).isCloseTo(1 / 3.0, within(0.03));
    }
  }

  @Test
  void orderedTiesFollowTheProblemsOrder() {
    assertThat(share(HillClimbing.steepest().orderedTies(), new Fork(9, 2, 2, 7), 2)).isOne();
  }

  @Test
  void firstChoiceIgnoresTheSizeOfAGainAndStochasticWeighsIt() {
    Fork fork = new Fork(9, 8, 12, 6, 9);
    assertThat(share(HillClimbing.firstChoice(), fork, 3)).isCloseTo(0.5, within(0.03));
    assertThat(share(HillClimbing.stochastic(), fork, 3)).isCloseTo(0.75, within(0.03));
  }

  @Test
  void firstChoiceLooksNoFurtherThanTheFirstBetterSuccessor() {
    assertThat(HillClimbing.firstChoice().run(new Fork(9, 1, 2, 3), random).evaluations())
        .isEqualTo(2);
  }

  @Test
  void firstChoiceThatCannotLookAtEverySuccessorDoesNotClaimALocalMinimum() {
    var fork = new Fork(1, 5, 6, 7);
    assertThat(HillClimbing.firstChoice().budget(3).run(fork, random).summary())
        .startsWith("Out of evaluations after 0 steps and 3 evaluations");
    assertThat(HillClimbing.firstChoice().budget(4).run(fork, random).stop())
        .isEqualTo(Stop.LOCAL_MINIMUM);
  }

  @Test
  void everyStateOfALongRunCanBeRecovered() {
    Terrain slope =
        new Terrain(IntStream.rangeClosed(0, 2000).mapToDouble(i -> 2000 - i).toArray());
    Run<Integer> run = HillClimbing.steepest().run(slope, random);
    assertThat(run.states()).isEqualTo(IntStream.rangeClosed(0, 2000).boxed().toList());
    assertThat(run.states().iterator()).toIterable().hasSize(2001).endsWith(1999, 2000);
  }

  @Test
  void aStateChangedInPlaceIsNamed() {
    Problem<int[], Integer> careless =
        new Problem<>() {
          @Override
          public int[] initial(RandomGenerator generator) {
            return new int[] {9};
          }

          @Override
          public double cost(int[] state) {
            return state[0];
          }

          @Override
          public List<Integer> moves(int[] state) {
            return List.of(1, 2);
          }

          @Override
          public int[] apply(int[] state, Integer move) {
            state[0] -= move;
            return state;
          }
        };
    assertThatThrownBy(() -> HillClimbing.steepest().run(careless, random))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("must change a copy");
  }

  @Test
  void badSettingsAndCostsAreRefused() {
    HillClimbing climber = HillClimbing.steepest();
    assertThatThrownBy(() -> climber.sideways(-1)).hasMessageContaining("at least 0, not -1");
    assertThatThrownBy(() -> climber.restarts(-1)).hasMessageContaining("at least 0, not -1");
    assertThatThrownBy(() -> climber.budget(0)).hasMessageContaining("at least 1 evaluation");
    assertThatThrownBy(() -> climber.maxSteps(2_000_000)).hasMessageContaining("1,000,000");
    assertThatThrownBy(() -> stop(climber, 1, Double.NaN)).hasMessageContaining("NaN");
  }

  private Stop stop(HillClimbing climber, double... costs) {
    return climber.run(new Terrain(costs), random).stop();
  }

  private double share(HillClimbing climber, Fork fork, int end) {
    return IntStream.range(0, 3000).filter(i -> climber.run(fork, random).state() == end).count()
        / 3000.0;
  }
}
