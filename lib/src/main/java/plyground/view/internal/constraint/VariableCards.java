package plyground.view.internal.constraint;

import java.util.ArrayList;
import java.util.List;
import plyground.constraint.Csp;
import plyground.core.internal.Text;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * Draws each variable as a card: its name over its domain. All cards of a problem have one size,
 * and in a short domain each value keeps its place, so that nothing jumps between steps.
 */
final class VariableCards {
  static final double HEIGHT = 50;

  private static final int MOST_SLOTS = 10;
  private static final int MOST_LISTED = 60;
  private static final double WIDEST_DOMAIN = 330;
  private static final double WIDTH_WITHOUT_SLOTS = 110;
  private static final double WIDEST_LIST = 760;
  private static final double GAP = 7;
  private static final TextStyle NAME = TextStyle.of(15).bold();
  private static final TextStyle VALUE = TextStyle.of(14);

  private final Csp csp;
  final double width;

  VariableCards(Csp csp) {
    this.csp = csp;
    this.width =
        14
            + csp.variables().stream()
                .limit(MOST_LISTED)
                .mapToDouble(
                    x ->
                        Math.max(
                            NAME.widthOf(CspSnapshot.name(x) + " = ") + widestValue(x),
                            slotsWidth(x) <= WIDEST_DOMAIN ? slotsWidth(x) : WIDTH_WITHOUT_SLOTS))
                .max()
                .orElse(0);
  }

  /** The first cards in rows, for a problem too large for a graph. */
  Scene list(CspSnapshot snapshot) {
    List<String> names = csp.variables().stream().limit(MOST_LISTED).toList();
    Scene cards = Grid.tiled(names.stream().map(x -> card(snapshot, x)).toList(), GAP, WIDEST_LIST);
    int rest = csp.variables().size() - names.size();
    return rest == 0 ? cards : cards.captioned("… and " + Text.count(rest, "more variable") + ".");
  }

  Scene card(CspSnapshot snapshot, String x) {
    Canvas canvas = new Canvas();
    canvas.roundedBox(0, 0, width, HEIGHT, 9, pen(snapshot, x));
    List<Object> left = snapshot.domain(x);
    if (snapshot.isAssigned().test(x) && left.size() == 1) {
      canvas.text(
          width / 2, HEIGHT / 2, CspSnapshot.name(x) + " = " + CspSnapshot.text(left.get(0)), NAME);
      return canvas.scene(width, HEIGHT);
    }
    boolean hasSlots = slotsWidth(x) <= WIDEST_DOMAIN;
    canvas.text(width / 2, 15, CspSnapshot.name(x), NAME);
    if (left.isEmpty()
        && !(hasSlots && x.equals(snapshot.focus()) && !snapshot.struck().isEmpty())) {
      canvas.text(width / 2, 35, "empty", VALUE.bold().in(Colours.RED));
    } else if (hasSlots) {
      slots(canvas, snapshot, x, left);
    } else {
      canvas.text(width / 2, 35, fitted(left, width - 10), VALUE);
    }
    return canvas.scene(width, HEIGHT);
  }

  private void slots(Canvas canvas, CspSnapshot snapshot, String x, List<Object> left) {
    double at = (width - slotsWidth(x)) / 2;
    for (Object value : csp.domain(x)) {
      double room = VALUE.widthOf(CspSnapshot.text(value));
      if (snapshot.isStruck(x, value)) {
        canvas.text(at + room / 2, 35, CspSnapshot.text(value), VALUE.in(Colours.RED));
        canvas.line(at - 2, 39, at + room + 2, 31, Pen.line(Colours.RED, 1.6));
      } else if (left.contains(value)) {
        canvas.text(at + room / 2, 35, CspSnapshot.text(value), VALUE);
      } else {
        canvas.circle(at + room / 2, 35, 1.3, Pen.filled(Colours.FAINT));
      }
      at += room + GAP;
    }
  }

  /** A domain as one line of at most this width: its values, its ranges, or their number. */
  static String fitted(List<Object> values, double room) {
    List<String> parts = new ArrayList<>();
    for (int from = 0, to = 1; from < values.size(); to++) {
      boolean goesOn =
          to < values.size()
              && values.get(to - 1) instanceof Integer last
              && values.get(to).equals(last + 1);
      if (!goesOn) {
        if (to - from > 5) {
          parts.add(
              CspSnapshot.text(values.get(from)) + ".." + CspSnapshot.text(values.get(to - 1)));
        } else {
          values.subList(from, to).forEach(value -> parts.add(CspSnapshot.text(value)));
        }
        from = to;
      }
    }
    String line =
        String.join(values.stream().allMatch(Integer.class::isInstance) ? ", " : " ", parts);
    return VALUE.widthOf(line) <= room ? line : Text.count(values.size(), "value");
  }

  private static Pen pen(CspSnapshot snapshot, String x) {
    String plain = snapshot.isAssigned().test(x) ? Colours.BLUE_WASH : Colours.PAPER;
    String fill =
        x.equals(snapshot.focus())
            ? Colours.HIGHLIGHT
            : snapshot.isInTrouble(x) ? Colours.RED_WASH : plain;
    if (snapshot.isInTrouble(x)) {
      return Pen.filled(fill).outlined(Colours.RED, 2.4).dashed();
    }
    return Pen.filled(fill).outlined(Colours.BLACK, x.equals(snapshot.focus()) ? 2.6 : 1.3);
  }

  private double slotsWidth(String x) {
    List<Object> domain = csp.domain(x);
    return domain.size() > MOST_SLOTS
        ? Double.POSITIVE_INFINITY
        : domain.stream().mapToDouble(value -> VALUE.widthOf(CspSnapshot.text(value)) + GAP).sum()
            - GAP;
  }

  private double widestValue(String x) {
    return csp.domain(x).stream()
        .mapToDouble(value -> NAME.widthOf(CspSnapshot.text(value)))
        .max()
        .orElse(0);
  }
}
