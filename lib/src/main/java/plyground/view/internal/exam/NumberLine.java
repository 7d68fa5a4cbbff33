package plyground.view.internal.exam;

import java.util.List;
import java.util.stream.Stream;
import plyground.core.Fraction;
import plyground.core.NumberSet;
import plyground.core.NumberSet.Interval;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.NodeMark;

/** A set of numbers on a line. The marked numbers are evenly spaced, so no labels touch. */
public final class NumberLine {
  private static final TextStyle LABEL = TextStyle.of(14);
  private static final double Y = 30;
  private static final int MOST_MARKS = 20;

  private final List<Fraction> marks;
  private final double pitch;

  private NumberLine(List<Fraction> marks) {
    this.marks = marks;
    double widest =
        marks.stream().map(NodeMark::number).mapToDouble(LABEL::widthOf).max().orElse(0);
    pitch = Math.max(widest + 12, 280.0 / (marks.size() + 1));
  }

  /** A full dot is an end that belongs to the set. Red arrows point at some numbers. */
  public static Scene of(NumberSet set, List<Fraction> pointedAt) {
    Stream<Fraction> ends = set.intervals().stream().flatMap(i -> Stream.of(i.low(), i.high()));
    List<Fraction> marks =
        Stream.concat(ends, pointedAt.stream())
            .filter(Fraction::isFinite)
            .distinct()
            .sorted()
            .toList();
    return marks.size() > MOST_MARKS ? Scene.EMPTY : new NumberLine(marks).draw(set, pointedAt);
  }

  private Scene draw(NumberSet set, List<Fraction> pointedAt) {
    Canvas canvas = new Canvas();
    double width = x(Fraction.INFINITY);
    canvas.line(0, Y, width, Y, Pen.line(Colours.GREY, 1));
    for (Fraction mark : marks) {
      canvas.line(x(mark), Y - 5, x(mark), Y + 5, Pen.line(Colours.GREY, 1));
      canvas.text(x(mark), Y + 19, NodeMark.number(mark), LABEL);
    }
    for (Interval interval : set.intervals()) {
      canvas.line(x(interval.low()), Y, x(interval.high()), Y, Pen.line(Colours.BLUE, 5));
      end(canvas, interval.low(), interval.hasLow());
      end(canvas, interval.high(), interval.hasHigh());
    }
    pointedAt.forEach(
        number -> canvas.arrow(x(number), 2, x(number), Y - 9, Pen.line(Colours.RED, 2)));
    return canvas.scene(width, Y + 30);
  }

  private void end(Canvas canvas, Fraction end, boolean belongs) {
    if (end.isFinite()) {
      canvas.circle(
          x(end),
          Y,
          6,
          Pen.filled(belongs ? Colours.BLUE : Colours.PAPER).outlined(Colours.BLUE, 2));
    }
  }

  private double x(Fraction number) {
    return pitch
        * (number.equals(Fraction.INFINITY) ? marks.size() + 1 : marks.indexOf(number) + 1);
  }
}
