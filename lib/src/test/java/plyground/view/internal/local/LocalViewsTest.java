package plyground.view.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.local.HillClimbing;
import plyground.local.Problem;
import plyground.local.Run;
import plyground.view.Picture;
import plyground.view.Stepper;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;

class LocalViewsTest {
  /** A student's own problem: a walk to the right over given heights, with an array as state. */
  private record Path(List<Integer> heights) implements Problem<int[], String> {
    @Override
    public int[] initial(RandomGenerator random) {
      return new int[] {0};
    }

    @Override
    public double cost(int[] state) {
      return heights.get(state[0]);
    }

    @Override
    public List<String> moves(int[] state) {
      return state[0] + 1 < heights.size() ? List.of("right") : List.of();
    }

    @Override
    public int[] apply(int[] state, String move) {
      return new int[] {state[0] + 1};
    }
  }

  private static Run<int[]> climb(int restarts, Integer... heights) {
    return HillClimbing.steepest()
        .sideways(1)
        .restarts(restarts)
        .run(new Path(List.of(heights)), new Random(1));
  }

  private static List<Animation.Frame> frames(Run<?> run) {
    Animation animation = Gallery.ALL.animation(run);
    return IntStream.range(0, animation.length()).mapToObj(animation.frames()).toList();
  }

  @Test
  void aRunShowsItsStateItsMarkedCurveAndItsSummary() {
    Run<?> run = climb(1, 3, 2, 2);
    assertThat(Picture.of(run).svg())
        .contains(">[2]<", ">2 sideways moves<", ">1 restart<", ">Out of restarts");
    assertThat(Picture.of(run)).hasToString(run.toString());
  }

  @Test
  void theFilmHasASentenceForEachStep() {
    assertThat(frames(climb(1, 3, 2, 2)))
        .map(Animation.Frame::reason)
        .hasSize(6)
        .startsWith(
            "The search starts at cost 3.",
            "The move “right” lowers the cost from 3 to 2.",
            "The move “right” goes sideways, leaving the cost at 2.",
            "Stuck at cost 2, it restarts from a new state at cost 3.");
  }

  @Test
  void aRunThatStartsSolvedHasOneFrame() {
    assertThat(frames(climb(0, 0)))
        .singleElement()
        .matches(frame -> frame.reason().contains("Solved"));
  }

  @Test
  void aLongRunIsSampledAndSaysSo() {
    Run<?> run = climb(20_000, 3, 2, 2);
    Stepper stepper = Stepper.of(run);
    assertThat(stepper.length()).isEqualTo(60_002);
    assertThat(stepper.step(60_002).toString()).contains(run.summary());
    assertThat(stepper.html()).contains("60,00").hasSizeLessThan(500_000);
    assertThat(Picture.of(run).svg())
        .contains("20,000 restarts (30 marked)")
        .hasSizeLessThan(30_000);
  }
}
