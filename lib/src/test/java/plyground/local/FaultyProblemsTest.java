package plyground.local;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import plyground.core.BadInputException;

/** Each mistake in a home-made problem is explained by every search that it would mislead. */
class FaultyProblemsTest {
  enum Fault {
    NULL_START("initial returned null"),
    NULL_MOVES("moves returned null"),
    NULL_MOVE("moves holds null"),
    NULL_SUCCESSOR("apply returned null"),
    NAN("is NaN"),
    IN_PLACE("Does apply change the state"),
    SHARED_GENES("Return its clone()");

    final String explanation;

    Fault(String explanation) {
      this.explanation = explanation;
    }
  }

  private record Countdown(Fault fault) implements GeneticProblem<int[], Integer> {
    @Override
    public int[] initial(RandomGenerator random) {
      return fault == Fault.NULL_START ? null : new int[] {1000, 1000};
    }

    @Override
    public double cost(int[] state) {
      return fault == Fault.NAN ? Double.NaN : state[0] + state[1];
    }

    @Override
    public List<Integer> moves(int[] state) {
      return fault == Fault.NULL_MOVES
          ? null
          : Collections.singletonList(fault == Fault.NULL_MOVE ? null : 0);
    }

    @Override
    public int[] apply(int[] state, Integer place) {
      int[] next = fault == Fault.IN_PLACE ? state : state.clone();
      next[place]--;
      return fault == Fault.NULL_SUCCESSOR ? null : next;
    }

    @Override
    public int[] genes(int[] state) {
      return fault == Fault.SHARED_GENES ? state : state.clone();
    }

    @Override
    public int[] fromGenes(int[] genes) {
      return genes;
    }
  }

  private static void assertExplained(Fault fault, LocalSearch search) {
    assertThatThrownBy(() -> search.maxSteps(5).run(new Countdown(fault), new Random(1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(fault.explanation);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SHARED_GENES")
  void searchesByMovesExplainIt(Fault fault) {
    assertExplained(fault, HillClimbing.steepest());
    assertExplained(fault, HillClimbing.firstChoice());
    assertExplained(fault, HillClimbing.stochastic());
    assertExplained(fault, SimulatedAnnealing.of(Schedule.linear(1, 100)));
    assertExplained(fault, BeamSearch.bestOfAll(2));
    assertExplained(fault, BeamSearch.bestOfEach(2));
  }

  /** It applies a move only to a newborn child, so a change in place does no harm. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "IN_PLACE")
  void theGeneticAlgorithmExplainsIt(Fault fault) {
    assertExplained(fault, GeneticAlgorithm.of(4));
  }
}
