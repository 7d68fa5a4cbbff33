package plyground.live;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import plyground.live.internal.LiveView;
import plyground.live.internal.Setting;
import plyground.live.internal.SliderPanel;
import plyground.view.View;

/**
 * Up to three sliders or lists, which wait for their lambda. Start with {@link Live#slider} or
 * {@link Live#choice}, add more with {@code and}, and end with {@code show}. The lambda gets one
 * argument for each.
 */
public final class Sliders {
  private Sliders() {}

  /** A lambda with three arguments. */
  @FunctionalInterface
  public interface Lambda<A, B, C> {
    /** The result to show for these settings. */
    Object apply(A first, B second, C third);
  }

  /** One slider or list. */
  public static final class One<A> {
    private final Setting<A> first;

    One(Setting<A> first) {
      this.first = first;
    }

    /** Starts it at this value, and not at its first. */
    public One<A> startAt(Object value) {
      return new One<>(first.startAt(value));
    }

    /** Adds a slider over whole numbers. */
    public Two<A, Integer> and(String name, int least, int most) {
      return new Two<>(first, Setting.whole(name, least, most, 1));
    }

    /** Adds a slider over whole numbers that lie a step apart. */
    public Two<A, Integer> and(String name, int least, int most, int step) {
      return new Two<>(first, Setting.whole(name, least, most, step));
    }

    /** Adds a slider over decimal numbers, with a round step. */
    public Two<A, Double> and(String name, double least, double most) {
      return new Two<>(first, Setting.decimal(name, least, most));
    }

    /** Adds a slider over decimal numbers that lie a step apart. */
    public Two<A, Double> and(String name, double least, double most, double step) {
      return new Two<>(first, Setting.decimal(name, least, most, step));
    }

    /** Adds a list to choose from. */
    public <T> Two<A, T> and(String name, List<T> options) {
      return new Two<>(first, Setting.choice(name, options));
    }

    /** Adds a list to choose from, with your own labels. */
    public <T> Two<A, T> and(String name, Map<String, T> options) {
      return new Two<>(first, Setting.choice(name, options));
    }

    /** The control. It shows the lambda's result for the newest setting. */
    public View show(Function<A, ?> lambda) {
      return LiveView.of(
          new SliderPanel(List.of(first), at -> lambda.apply(first.value(at.get(0)))));
    }

    @Override
    public String toString() {
      return "The slider waits for a lambda. End the line with .show(a -> …)";
    }
  }

  /** Two sliders or lists. */
  public static final class Two<A, B> {
    private final Setting<A> first;
    private final Setting<B> second;

    private Two(Setting<A> first, Setting<B> second) {
      this.first = first;
      this.second = second;
    }

    /** Starts the second at this value. */
    public Two<A, B> startAt(Object value) {
      return new Two<>(first, second.startAt(value));
    }

    /** Adds a slider over whole numbers. */
    public Three<A, B, Integer> and(String name, int least, int most) {
      return new Three<>(first, second, Setting.whole(name, least, most, 1));
    }

    /** Adds a slider over whole numbers that lie a step apart. */
    public Three<A, B, Integer> and(String name, int least, int most, int step) {
      return new Three<>(first, second, Setting.whole(name, least, most, step));
    }

    /** Adds a slider over decimal numbers, with a round step. */
    public Three<A, B, Double> and(String name, double least, double most) {
      return new Three<>(first, second, Setting.decimal(name, least, most));
    }

    /** Adds a slider over decimal numbers that lie a step apart. */
    public Three<A, B, Double> and(String name, double least, double most, double step) {
      return new Three<>(first, second, Setting.decimal(name, least, most, step));
    }

    /** Adds a list to choose from. */
    public <T> Three<A, B, T> and(String name, List<T> options) {
      return new Three<>(first, second, Setting.choice(name, options));
    }

    /** Adds a list to choose from, with your own labels. */
    public <T> Three<A, B, T> and(String name, Map<String, T> options) {
      return new Three<>(first, second, Setting.choice(name, options));
    }

    /** The control. It shows the lambda's result for the newest settings. */
    public View show(BiFunction<A, B, ?> lambda) {
      return LiveView.of(
          new SliderPanel(
              List.of(first, second),
              at -> lambda.apply(first.value(at.get(0)), second.value(at.get(1)))));
    }

    @Override
    public String toString() {
      return "The sliders wait for a lambda. End the line with .show((a, b) -> …)";
    }
  }

  /** Three sliders or lists, which is the most. */
  public static final class Three<A, B, C> {
    private final Setting<A> first;
    private final Setting<B> second;
    private final Setting<C> third;

    private Three(Setting<A> first, Setting<B> second, Setting<C> third) {
      this.first = first;
      this.second = second;
      this.third = third;
    }

    /** Starts the third at this value. */
    public Three<A, B, C> startAt(Object value) {
      return new Three<>(first, second, third.startAt(value));
    }

    /** The control. It shows the lambda's result for the newest settings. */
    public View show(Lambda<A, B, C> lambda) {
      return LiveView.of(
          new SliderPanel(
              List.of(first, second, third),
              at ->
                  lambda.apply(
                      first.value(at.get(0)), second.value(at.get(1)), third.value(at.get(2)))));
    }

    @Override
    public String toString() {
      return "The sliders wait for a lambda. End the line with .show((a, b, c) -> …)";
    }
  }
}
