package plyground.view.internal.stepper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import plyground.view.internal.Animation;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Svg;

class PackedAnimationTest {
  @Property(tries = 200, seed = "5")
  void theChangesRebuildEveryFrame(
      @ForAll @Size(min = 1, max = 6) List<@Size(max = 12) List<@IntRange(max = 5) Integer>> dots) {
    PackedAnimation packed = PackedAnimation.of(animation(dots.size(), dots::get));
    List<Integer> frame = List.of();
    for (int i = 0; i < dots.size(); i++) {
      frame = apply(packed.steps().get(i).changes(), frame);
      assertThat(frame.stream().map(packed.shapes()::get))
          .isEqualTo(scene(dots.get(i)).shapes().stream().map(Svg::of).toList());
    }
  }

  @Test
  void aFrameThatAddsOneShapeCostsThreeNumbers() {
    PackedAnimation packed = PackedAnimation.of(animation(2, i -> range(0, 500 + i)));
    assertThat(packed.shapes()).hasSize(501);
    assertThat(packed.steps().get(1).changes()).containsExactly(-500, 0, 500);
  }

  @Test
  void aLongFilmIsThinnedKeepsBothEndsAndSaysSo() {
    Animation animation = animation(1_000_000, List::of);
    assertThat(
            PackedAnimation.of(animation).steps().stream()
                .map(PackedAnimation.Step::number)
                .toList())
        .hasSize(400)
        .isSorted()
        .startsWith(0)
        .endsWith(999_999);
    assertThat(StepperPage.html(animation, new Drawing(Scene.EMPTY, "")))
        .contains("400 evenly spaced steps of 1,000,000")
        .hasSizeLessThan(150_000);
  }

  @Test
  void aHeavyFilmIsThinned() {
    Animation animation = animation(200, i -> range(300 * i, 300 * (i + 1)));
    assertThat(PackedAnimation.of(animation).steps()).hasSizeBetween(25, 100);
  }

  @Test
  void anInterruptStopsIt() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> PackedAnimation.of(animation(3, List::of)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  private static List<Integer> apply(List<Integer> changes, List<Integer> before) {
    List<Integer> after = new ArrayList<>();
    Iterator<Integer> numbers = changes.iterator();
    while (numbers.hasNext()) {
      int number = numbers.next();
      if (number >= 0) {
        after.add(number);
      } else {
        int from = numbers.next();
        after.addAll(before.subList(from, from - number));
      }
    }
    return after;
  }

  private static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  private static Animation animation(int length, IntFunction<List<Integer>> dots) {
    return new Animation(length, i -> new Animation.Frame(scene(dots.apply(i)), "Step " + i));
  }

  private static Scene scene(List<Integer> dots) {
    Canvas canvas = new Canvas();
    dots.forEach(x -> canvas.circle(x, 0, 1, Pen.filled(Colours.BLACK)));
    return canvas.scene(100, 10);
  }
}
