package plyground.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;

class SimulatedAnnealingTest {
  private final Random random = new Random(1);

  @Test
  void aScheduleThatStartsAtZeroStopsAtOnceWithAnOrdinaryRun() {
    for (Schedule cold :
        List.of(Schedule.constant(0), Schedule.linear(0, 9), Schedule.exponential(0, 0, 9))) {
      Run<Integer> run = SimulatedAnnealing.of(cold).run(new Terrain(2, 0), random);
      assertThat(run.states()).containsExactly(0);
      assertThat(run.stop()).isEqualTo(Stop.OUT_OF_STEPS);
      assertThat(run.summary()).startsWith("Cooled to 0");
    }
  }

  @Test
  void aWorseMoveIsTakenWithTheBoltzmannProbabilityAndAnyOtherAlways() {
    var oneTry = SimulatedAnnealing.of(time -> time == 0 ? 2 : 0);
    assertThat(shareTaken(oneTry, 5, 8)).isCloseTo(Math.exp(-1.5), within(0.02));
    assertThat(shareTaken(oneTry, 5, 5)).isEqualTo(1);
    assertThat(shareTaken(oneTry, 5, 4)).isEqualTo(1);
  }

  @Test
  void aRunSaysWhyItStopped() {
    var frozen = SimulatedAnnealing.of(Schedule.constant(1e-9));
    assertThat(frozen.run(new Terrain(2, 1, 0), random).stop()).isEqualTo(Stop.SOLVED);
    assertThat(frozen.run(new Terrain(2, 1), random).stop()).isEqualTo(Stop.LOCAL_MINIMUM);
    assertThat(frozen.budget(50).run(new Terrain(1, 2), random).summary())
        .startsWith("Out of evaluations after 0 steps and 50 evaluations");
    assertThat(frozen.run(new Terrain(1, 2), random).summary()).startsWith("Out of tries");
  }

  @Test
  void schedulesRunFromTheirStartToTheirEnd() {
    Schedule exponential = Schedule.exponential(8, 2, 3);
    assertThat(IntStream.range(0, 4).mapToDouble(exponential::temperature).toArray())
        .containsExactly(new double[] {8, 4, 2, 0}, within(1e-9));
    assertThat(IntStream.range(0, 4).mapToDouble(Schedule.linear(6, 3)::temperature))
        .containsExactly(6.0, 4.0, 2.0, 0.0);
    assertThatThrownBy(() -> Schedule.exponential(1, 0, 9)).hasMessageContaining("never reaches 0");
    assertThatThrownBy(() -> Schedule.linear(-1, 9)).hasMessageContaining("at least 0");
    assertThatThrownBy(() -> SimulatedAnnealing.of(t -> Double.NaN).run(new Terrain(1, 0), random))
        .hasMessageContaining("temperature is NaN");
  }

  @Test
  void recordingWatchesTheSameRunCoolAndFreeze() {
    var annealing = SimulatedAnnealing.of(Schedule.exponential(50, 0.05, 3001));
    Cooling<Board> cooling = annealing.recorded(Queens.problem(40), new Random(3));
    assertThat(cooling.run().steps())
        .isEqualTo(annealing.run(Queens.problem(40), new Random(3)).steps());
    double[] times = cooling.times();
    double[] rates = cooling.acceptanceRates();
    int last = times.length - 1;
    assertThat(times).isSorted().hasSizeBetween(50, 100).endsWith(3001);
    assertThat(cooling.temperatures()).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(rates[0]).isGreaterThan(0.9);
    assertThat(rates[last]).isLessThan(0.2);
    assertThat(cooling.costs()[last]).isLessThan(cooling.costs()[0]);
    assertThat(
            IntStream.rangeClosed(0, last)
                .mapToDouble(i -> rates[i] * (times[i] - (i == 0 ? 0 : times[i - 1])))
                .sum())
        .isCloseTo(cooling.run().length(), within(1e-6));
  }

  private double shareTaken(SimulatedAnnealing annealing, double from, double to) {
    return IntStream.range(0, 5000)
            .map(i -> annealing.run(new Terrain(from, to), random).length())
            .sum()
        / 5000.0;
  }
}
