package plyground.view.internal.chart;

import java.util.Arrays;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/**
 * The points of one line. A point that is not finite leaves a gap.
 *
 * @param name what the key calls it; empty to leave it out of the key
 * @param low with {@code high}, the ends of each point's interval; empty if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and never changed
record Series(String name, double[] x, double[] y, double[] low, double[] high, SeriesStyle look) {
  Series {
    if (x.length != y.length || x.length == 0) {
      throw new BadInputException(
          Text.format(
              "%s has %s for x and %,d for y. It needs as many of each, and at least one.",
              name.isEmpty() ? "The line" : Text.quote(name),
              Text.count(x.length, "value"),
              y.length));
    }
  }

  Series(String name, double[] x, double[] y, SeriesStyle look) {
    this(name, x, y, new double[0], new double[0], look);
  }

  boolean hasIntervals() {
    return low.length > 0;
  }

  boolean isDrawn(int point) {
    Interrupts.check();
    return Double.isFinite(x[point]) && Double.isFinite(y[point]);
  }

  /** About {@code most} of the points: the ends, and the lowest and highest of each stretch. */
  Series thinned(Axis axis, int most) {
    if (x.length <= most) {
      return this;
    }
    boolean isInOrder = IntStream.range(1, x.length).allMatch(i -> x[i - 1] <= x[i]);
    IntStream.Builder kept = IntStream.builder().add(0);
    int start = 0;
    while (start < x.length) {
      int lowest = start;
      int highest = start;
      int end = start;
      int stretch = stretch(start, axis, isInOrder, most);
      for (; end < x.length && stretch(end, axis, isInOrder, most) == stretch; end++) {
        lowest = y[end] < y[lowest] || !isDrawn(lowest) ? end : lowest;
        highest = y[end] > y[highest] || !isDrawn(highest) ? end : highest;
      }
      kept.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
      start = end;
    }
    return only(kept.add(x.length - 1).build().distinct().toArray());
  }

  Series only(int[] points) {
    return new Series(
        name, pick(x, points), pick(y, points), pick(low, points), pick(high, points), look);
  }

  private int stretch(int point, Axis axis, boolean isInOrder, int most) {
    return (int) ((isInOrder ? axis.share(x[point]) : (double) point / x.length) * most / 2);
  }

  private static double[] pick(double[] values, int[] points) {
    return values.length == 0
        ? values
        : Arrays.stream(points).mapToDouble(i -> values[i]).toArray();
  }
}
