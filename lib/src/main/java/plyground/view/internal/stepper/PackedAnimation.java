package plyground.view.internal.stepper;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.core.internal.Interrupts;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Shape;
import plyground.view.internal.scene.Svg;

/**
 * An animation as it travels to the browser: every distinct shape once, and every frame as its
 * changes from the frame before. An animation too long or too heavy is thinned to evenly spaced
 * frames.
 */
final class PackedAnimation {
  private static final int MOST_FRAMES = 1_500;
  private static final int FRAMES_WHEN_THINNED = 400;
  private static final int MOST_CHARACTERS = 1_500_000;

  /**
   * One frame.
   *
   * @param number the frame's place in the whole animation
   * @param changes the frame's shapes, back to front: {@code n ≥ 0} is shape n, and a pair {@code
   *     -count, from} repeats a stretch of the previous frame
   */
  record Step(int number, String reason, int line, List<Integer> changes) {}

  private final Map<Shape, Integer> numbers = new HashMap<>();
  private final List<String> shapes = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private List<Integer> previous = List.of();
  private List<Shape> finished = List.of();
  private double width;
  private double height;
  private long characters;

  private PackedAnimation() {}

  static PackedAnimation of(Animation animation) {
    int count = animation.length() <= MOST_FRAMES ? animation.length() : FRAMES_WHEN_THINNED;
    while (true) {
      PackedAnimation packed = new PackedAnimation();
      if (packed.fill(animation, count)) {
        return packed;
      }
      count = Math.max(2, Math.min(count / 2, FRAMES_WHEN_THINNED));
    }
  }

  /** Adds evenly spaced frames, unless they weigh too much. The first and last always fit. */
  private boolean fill(Animation animation, int count) {
    for (int i = 0; i < count; i++) {
      Interrupts.check();
      int number = (int) ((long) i * (animation.length() - 1) / Math.max(1, count - 1));
      add(number, animation.frames().apply(number));
      if (characters > MOST_CHARACTERS && count > 2) {
        return false;
      }
    }
    return true;
  }

  private void add(int number, Animation.Frame frame) {
    List<Integer> current = frame.scene().shapes().stream().map(this::numberOf).toList();
    List<Integer> changes = changes(previous, current);
    steps.add(new Step(number, frame.reason(), frame.line(), changes));
    previous = current;
    finished = frame.scene().shapes();
    width = Math.max(width, frame.scene().width());
    height = Math.max(height, frame.scene().height());
    characters += frame.reason().length() + 5L * changes.size();
  }

  private int numberOf(Shape shape) {
    Integer known = numbers.putIfAbsent(shape, shapes.size());
    if (known != null) {
      return known;
    }
    String svg = Svg.of(shape);
    shapes.add(svg);
    characters += svg.length();
    return shapes.size() - 1;
  }

  /** Takes linear time even when two frames share nothing, which a shortest diff would not. */
  private static List<Integer> changes(List<Integer> before, List<Integer> after) {
    Map<Integer, Integer> places = new HashMap<>();
    for (int i = 0; i < before.size(); i++) {
      places.putIfAbsent(before.get(i), i);
    }
    List<Integer> changes = new ArrayList<>();
    int at = 0;
    while (at < after.size()) {
      int from = places.getOrDefault(after.get(at), before.size());
      int same = 0;
      while (from + same < before.size()
          && at + same < after.size()
          && before.get(from + same).equals(after.get(at + same))) {
        same++;
      }
      changes.addAll(same > 1 ? List.of(-same, from) : List.of(after.get(at)));
      at += Math.max(same, 1);
    }
    return changes;
  }

  List<String> shapes() {
    return shapes;
  }

  /** The finished picture counts by itself too, since larger labels may come and go before it. */
  double legibleScale() {
    return Math.max(Svg.legibleScale(numbers.keySet()), Svg.legibleScale(finished));
  }

  List<Step> steps() {
    return steps;
  }

  /** The start of an SVG document with room for every frame. */
  String paper() {
    return Svg.open(width, height);
  }
}
