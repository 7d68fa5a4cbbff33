package plyground.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

/** What every local search promises. */
class LocalSearchTest {
  private static final List<LocalSearch> SEARCHES =
      List.of(
          HillClimbing.steepest().sideways(5).restarts(1000),
          HillClimbing.firstChoice().sideways(5).restarts(1000),
          HillClimbing.stochastic().sideways(5).restarts(1000),
          SimulatedAnnealing.of(Schedule.constant(0.2)),
          BeamSearch.bestOfAll(8),
          BeamSearch.bestOfEach(8),
          GeneticAlgorithm.of(20));

  @Test
  void theSameSeedGivesTheSameTraceAndEveryCostIsItsStates() {
    for (LocalSearch search : SEARCHES) {
      for (Count count : Count.values()) {
        Queens problem = Queens.problem(8, count);
        Run<Board> run = search.budget(5000).run(problem, new Random(2));
        Run<Board> again = search.budget(5000).run(problem, new Random(2));
        assertThat(again.steps()).isEqualTo(run.steps());
        assertThat(again.states()).isEqualTo(run.states());
        assertThat(run.states().stream().mapToDouble(problem::cost).toArray())
            .isEqualTo(run.costs());
      }
    }
  }

  @Test
  void eachSolvesEightQueensAndOneQueen() {
    for (LocalSearch search : SEARCHES) {
      Run<Board> run = search.run(Queens.problem(8), new Random(4));
      assertThat(run.stop()).as("%s", search).isEqualTo(Stop.SOLVED);
      assertThat(run.state().attackingPairs()).isZero();
      assertThat(search.run(Queens.problem(1), new Random(4)).length()).isZero();
    }
  }

  @Test
  void budgetsAndStepLimitsAreHonoured() {
    for (LocalSearch search : SEARCHES) {
      for (int budget : new int[] {20, 21, 399, 3500}) {
        Run<Board> run = search.budget(budget).run(Queens.problem(50), new Random(3));
        assertThat(run.evaluations()).as("%s", search).isLessThanOrEqualTo(budget);
        assertThat(run.stop()).isEqualTo(Stop.OUT_OF_STEPS);
      }
      assertThat(search.maxSteps(2).run(Queens.problem(20), new Random(3)).length()).isEqualTo(2);
    }
  }

  @Test
  void anInterruptStopsEach() {
    for (LocalSearch search : SEARCHES) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(() -> search.run(Queens.problem(100), new Random(1)))
            .isInstanceOf(CancellationException.class);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
  }
}
