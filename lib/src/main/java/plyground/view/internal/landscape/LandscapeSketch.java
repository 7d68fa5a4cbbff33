package plyground.view.internal.landscape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.problems.landscape.Landscape;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.GraphLayout;
import plyground.view.internal.scene.GraphLayout.Link;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;

/**
 * A landscape being drawn: a box for each state, with its name over its height, and a line to each
 * neighbour. In a list, a higher state also stands higher on the page.
 */
public final class LandscapeSketch {
  static final Pen PLAIN = Pen.filled(Colours.PAPER).outlined(Colours.GREY, 1.2);

  private static final double GAP = 22;
  private static final double BADGE = 8;
  private static final double RISE = 130;
  private static final TextStyle NAME = TextStyle.of(12).in(Colours.GREY);
  private static final TextStyle HEIGHT = TextStyle.of(16).bold();
  private static final TextStyle NOTE = TextStyle.of(13).in(Colours.BLUE);

  private final Landscape landscape;
  private final List<String> states;
  private final List<String> notes;
  private final double width;
  private final double height;
  private final List<Point> centres;
  private final Map<String, Pen> pens = new HashMap<>();
  private final Map<String, String> badges = new HashMap<>();
  private final List<Consumer<Canvas>> joins = new ArrayList<>();

  public LandscapeSketch(Landscape landscape) {
    this(landscape, state -> "");
  }

  /** With a short note under each height. */
  LandscapeSketch(Landscape landscape, Function<String, String> note) {
    this.landscape = landscape;
    states = landscape.states();
    notes = states.stream().map(note).toList();
    double widest = 0;
    for (int i = 0; i < states.size(); i++) {
      widest = Math.max(widest, Math.max(HEIGHT.widthOf(heightOf(i)), NOTE.widthOf(notes.get(i))));
      widest = Math.max(widest, NAME.widthOf(nameOf(i)) + 4);
    }
    width = Math.max(38, widest + 7);
    height = notes.get(0).isEmpty() ? 40 : 57;
    centres =
        places().stream()
            .map(p -> new Point(p.x() + width / 2 + 4, p.y() + height / 2 + 10))
            .toList();
  }

  public LandscapeSketch box(String state, Pen pen) {
    pens.put(state, pen);
    return this;
  }

  /** A sign on a state's corner. */
  public LandscapeSketch badge(String state, String sign) {
    badges.put(state, sign);
    return this;
  }

  /** A line or an arrow from the edge of one box to the edge of another. */
  LandscapeSketch join(String from, String to, Pen pen, boolean isArrow) {
    joins.add(canvas -> join(canvas, states.indexOf(from), states.indexOf(to), pen, isArrow));
    return this;
  }

  public Scene scene() {
    Canvas canvas = new Canvas();
    for (Link link : links()) {
      boolean isTwoWay = leadsTo(link.to(), link.from());
      join(
          canvas,
          link.from(),
          link.to(),
          Pen.line(isTwoWay ? Colours.FAINT : Colours.GREY, 1.3),
          !isTwoWay);
    }
    joins.forEach(join -> join.accept(canvas));
    for (int i = 0; i < states.size(); i++) {
      double x = centres.get(i).x();
      double top = centres.get(i).y() - height / 2;
      canvas.roundedBox(
          x - width / 2, top, width, height, 6, pens.getOrDefault(states.get(i), PLAIN));
      canvas.text(x, top + 11, nameOf(i), NAME);
      canvas.text(x, top + 28, heightOf(i), HEIGHT);
      canvas.text(x, top + 46, notes.get(i), NOTE);
      String badge = badges.getOrDefault(states.get(i), "");
      if (!badge.isEmpty()) {
        Point corner = corner(i);
        canvas.circle(
            corner.x(), corner.y(), BADGE, Pen.filled(Colours.PAPER).outlined(Colours.BLACK, 1));
        canvas.text(corner.x(), corner.y(), badge, TextStyle.of(11).bold());
      }
    }
    return canvas.scene(
        centres.stream().mapToDouble(Point::x).max().orElse(0) + width / 2 + 8,
        centres.stream().mapToDouble(Point::y).max().orElse(0) + height / 2 + 2);
  }

  private void join(Canvas canvas, int from, int to, Pen pen, boolean isArrow) {
    Point a = centres.get(from);
    Point b = centres.get(to);
    double dx = b.x() - a.x();
    double dy = b.y() - a.y();
    double inside = Math.min((width / 2 + 1) / Math.abs(dx), (height / 2 + 1) / Math.abs(dy));
    if (isArrow) {
      double back = inside;
      while (back < 0.5 && isUnderBadge(to, b.x() - dx * back, b.y() - dy * back)) {
        back += 1 / Math.hypot(dx, dy);
      }
      canvas.arrow(
          a.x() + dx * inside, a.y() + dy * inside, b.x() - dx * back, b.y() - dy * back, pen);
    } else {
      canvas.line(
          a.x() + dx * inside, a.y() + dy * inside, b.x() - dx * inside, b.y() - dy * inside, pen);
    }
  }

  private Point corner(int state) {
    Point centre = centres.get(state);
    return new Point(centre.x() + width / 2 - 1, centre.y() - height / 2 - 2);
  }

  private boolean isUnderBadge(int state, double x, double y) {
    return !badges.getOrDefault(states.get(state), "").isEmpty()
        && Math.hypot(x - corner(state).x(), y - corner(state).y()) < BADGE + 1;
  }

  private List<Point> places() {
    int columns = landscape.columns();
    if (columns == 0) {
      return GraphLayout.of(states.size(), links()).stream()
          .map(p -> new Point(p.x() * (width + 2.2 * GAP), p.y() * (height + 1.6 * GAP)))
          .toList();
    }
    double[] heights =
        states.stream().map(landscape::height).mapToDouble(Fraction::doubleValue).toArray();
    var range = Arrays.stream(heights).summaryStatistics();
    double scale = range.getMax() == range.getMin() ? 0 : RISE / (range.getMax() - range.getMin());
    List<Point> places = new ArrayList<>();
    for (int i = 0; i < heights.length; i++) {
      int row = i / columns;
      double y =
          columns == heights.length
              ? (range.getMax() - heights[i]) * scale
              : row * (height + GAP + 2);
      places.add(new Point(i % columns * (width + GAP), y));
    }
    return places;
  }

  /** Each pair of neighbours once. */
  private List<Link> links() {
    List<Link> links = new ArrayList<>();
    for (int from = 0; from < states.size(); from++) {
      for (String neighbour : landscape.neighbours(states.get(from))) {
        int to = states.indexOf(neighbour);
        if (from < to || !leadsTo(to, from)) {
          links.add(new Link(from, to));
        }
      }
    }
    return links;
  }

  private boolean leadsTo(int from, int to) {
    return landscape.neighbours(states.get(from)).contains(states.get(to));
  }

  private String nameOf(int state) {
    return Text.shorten(states.get(state), 14);
  }

  private String heightOf(int state) {
    return Text.signed(Text.decimal(landscape.height(states.get(state)).doubleValue()));
  }
}
