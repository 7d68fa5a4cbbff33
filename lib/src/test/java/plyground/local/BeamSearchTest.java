package plyground.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;

class BeamSearchTest {
  private final Random random = new Random(1);

  @Test
  void theTextbooksBeamMayHoldAStateTwiceAndTheAssignmentsMayNot() {
    var fork = new Fork(9, 3, 1, 2);
    assertThat(BeamSearch.bestOfAll(2).round(fork, List.of(0, 0)).nextBeam()).containsExactly(2, 2);
    assertThat(BeamSearch.bestOfEach(2).round(fork, List.of(0, 0)).nextBeam())
        .containsExactly(2, 3);
  }

  @Test
  void theTextbooksBeamBreaksTiesEvenlyAndTheAssignmentsByOrder() {
    var fork = new Fork(9, 1, 1, 1);
    int[] wins = new int[4];
    for (int i = 0; i < 1500; i++) {
      wins[BeamSearch.bestOfAll(1).run(fork, random).state()]++;
    }
    assertThat(Arrays.stream(wins).skip(1)).allMatch(count -> Math.abs(count - 500) < 70);
    assertThat(BeamSearch.bestOfEach(1).run(fork, random).state()).isEqualTo(3);
  }

  @Property(tries = 50, seed = "1")
  void theBestOfEachAreTheBestDifferentOnesOfAllSuccessors(
      @ForAll @IntRange(min = 1, max = 6) int k, @ForAll long seed) {
    Queens problem = Queens.problem(4);
    var generator = new Random(seed);
    List<Board> beam = Stream.generate(() -> problem.initial(generator)).limit(k).toList();
    List<Board> all =
        beam.stream()
            .flatMap(board -> problem.moves(board).stream().map(move -> problem.apply(board, move)))
            .sorted(Comparator.comparingInt(Board::cost).thenComparing(Board::number))
            .toList();
    assertThat(BeamSearch.bestOfAll(k).round(problem, beam).nextBeam())
        .isEqualTo(all.subList(0, k));
    assertThat(BeamSearch.bestOfEach(k).round(problem, beam).nextBeam())
        .isEqualTo(all.stream().distinct().limit(k).toList());
  }

  @Test
  void aBeamGoesUphillAndStopsAtADeadEndOrWhenItSwings() {
    assertThat(BeamSearch.bestOfAll(1).run(new Terrain(1, 5, 0), random).costs())
        .containsExactly(1, 5, 0);
    assertThat(BeamSearch.bestOfAll(1).run(new Terrain(1, 5), random).stop())
        .isEqualTo(Stop.LOCAL_MINIMUM);
    assertThat(BeamSearch.bestOfEach(2).run(Queens.problem(3), random).summary())
        .startsWith("Swinging");
    assertThat(BeamSearch.bestOfAll(2).run(Queens.problem(3), random).length()).isEqualTo(100);
  }

  @Test
  void recordedRoundsAreThoseOfTheRun() {
    Queens problem = Queens.problem(8);
    List<Board> beam = Stream.generate(() -> problem.initial(random)).limit(3).toList();
    var history = BeamSearch.bestOfAll(3).recorded(problem, beam, new Random(5));
    assertThat(history.run().states())
        .isEqualTo(BeamSearch.bestOfAll(3).runFrom(problem, beam, new Random(5)).states());
    assertThat(history.rounds().stream().map(round -> round.nextBeam().get(0)))
        .isEqualTo(history.run().states().stream().skip(1).toList());
  }

  @Test
  void limitsAreNamed() {
    Queens problem = Queens.problem(3);
    assertThatThrownBy(() -> BeamSearch.bestOfAll(0)).hasMessageContaining("from 1 to 1,000");
    assertThatThrownBy(() -> BeamSearch.bestOfAll(2).round(problem, List.of()))
        .hasMessageContaining("states in a beam");
    assertThatThrownBy(() -> BeamSearch.bestOfAll(5).budget(4).run(problem, random))
        .hasMessageContaining("does not cover");
    assertThatThrownBy(
            () -> BeamSearch.bestOfAll(200).recorded(problem, List.of(Queens.board("111")), random))
        .hasMessageContaining("10,000 candidates");
  }
}
