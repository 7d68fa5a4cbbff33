package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Greyed;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.Type;
import plyground.view.internal.tree.Mark.Edge;
import plyground.view.internal.tree.Mark.Look;

/** Draws a planned tree in the textbook's signs: △ MAX, ▽ MIN, ○ chance, and boxes for leaves. */
final class Painter {
  private static final double STROKE = 7;
  private static final String DIMMED = "#7d8591";

  private final Canvas canvas = new Canvas();

  private Painter() {}

  static Scene paint(Plan plan, Function<Figure, Mark> marks) {
    Painter painter = new Painter();
    // Edges meet, so the emphasised ones go on top.
    for (boolean isBold : new boolean[] {false, true}) {
      plan.places()
          .forEach(
              (figure, place) -> {
                if (isBold(marks.apply(figure)) == isBold) {
                  painter.edge(place.edge(), marks.apply(figure));
                }
              });
    }
    plan.places().forEach((figure, place) -> painter.node(figure, place, marks.apply(figure)));
    return painter.canvas.scene(plan.width(), plan.height());
  }

  private static boolean isBold(Mark mark) {
    return mark.edge() == Edge.BEST || mark.edge() == Edge.PATH;
  }

  private void edge(List<Point> way, Mark mark) {
    if (way.isEmpty() || mark.look() == Look.HIDDEN) {
      return;
    }
    Pen thin = mark.look() == Look.PRUNED ? Pen.line(Ink.FAINT, 1.2).dashed() : plainEdge(mark);
    canvas.polyline(
        way,
        switch (mark.edge()) {
          case BEST -> Pen.line(Ink.BLACK, 3.6);
          case PATH -> Pen.line(Ink.PURPLE, 3);
          case PLAIN, STRUCK -> thin;
        });
  }

  private static Pen plainEdge(Mark mark) {
    return Pen.line(mark.look() == Look.WAITING ? Ink.FAINT : Ink.GREY, 1.2);
  }

  private void node(Figure figure, Place place, Mark mark) {
    if (mark.look() == Look.HIDDEN) {
      return;
    }
    double height = figure.isLeaf() ? Cell.LEAF_HEIGHT : Cell.SYMBOL_HEIGHT;
    double middle = place.y() + height / 2;
    halo(place, height, mark.look());
    head(figure, place, mark);
    if (mark.edge() == Edge.STRUCK && !place.edge().isEmpty()) {
      strike(place.edge());
    }
    symbol(figure, place, mark.look());
    if (figure.isLeaf()) {
      String value = mark.look() == Look.BLANK ? "" : mark.value();
      canvas.text(place.x(), middle, value, Cell.VALUE.in(ink(mark, Ink.BLACK)));
    } else {
      Type estimate = Cell.SMALL.in(ink(mark, Ink.GREY)).end();
      canvas.text(
          place.x() - place.cell().sideStart() + 2, middle, figure.glyph().estimate(), estimate);
      side(place.x() + place.cell().sideStart(), middle, mark);
    }
    if (mark.look() == Look.DEAD_END) {
      cross(place.x() + place.cell().symbolWidth() / 2 - 2, place.y() + 1);
    }
    foot(place, place.y() + height + Cell.PADDING, mark);
  }

  private void cross(double x, double y) {
    canvas.circle(x, y, 7, Pen.filled(Ink.RED));
    canvas.cross(new Point(x, y), 3, Pen.line(Ink.PAPER, 2));
  }

  private void halo(Place place, double height, Look look) {
    if (look == Look.CURRENT || look == Look.WRONG) {
      Pen pen =
          look == Look.CURRENT
              ? Pen.filled(Ink.HIGHLIGHT).outlined(Ink.BLACK, 1)
              : Pen.filled(Ink.RED_WASH).outlined(Ink.RED, 2).dashed();
      double width = place.cell().symbolWidth() + 6;
      canvas.roundedBox(place.x() - width / 2, place.y() - 4, width, height + 8, 7, pen);
    }
  }

  /** The edge's labels, on paper that interrupts the edge. */
  private void head(Figure figure, Place place, Mark mark) {
    List<String> lines = place.cell().head();
    if (!lines.isEmpty()) {
      double top = place.top() + 1;
      canvas.box(place.x() - 3, top + 1, 6, lines.size() * Cell.LINE - 1, Pen.filled(Ink.PAPER));
      Type type = isBold(mark) ? Cell.SMALL.bold() : Cell.SMALL;
      for (int i = 0; i < lines.size(); i++) {
        boolean isProbability = i == 0 && lines.get(0).equals(figure.glyph().probability());
        String ink = ink(mark, isProbability ? Ink.GREEN : Ink.BLACK);
        canvas.text(place.x(), top + (i + 0.5) * Cell.LINE, lines.get(i), type.in(ink));
      }
    }
  }

  /** Two strokes across the last stretch before the edge turns down to its node. */
  private void strike(List<Point> way) {
    Point from = way.get(way.size() - 3);
    Point to = way.get(way.size() - 2);
    double length = StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
    double dx = (to.x() - from.x()) / length;
    double dy = (to.y() - from.y()) / length;
    for (double along : new double[] {length * 0.65 - 2.5, length * 0.65 + 2.5}) {
      double x = from.x() + dx * along;
      double y = from.y() + dy * along;
      canvas.line(
          x - dy * STROKE,
          y + dx * STROKE,
          x + dy * STROKE,
          y - dx * STROKE,
          Pen.line(Ink.RED, 2.2));
    }
  }

  private void symbol(Figure figure, Place place, Look look) {
    double x = place.x();
    double half = place.cell().symbolWidth() / 2;
    double top = place.y();
    double bottom = top + Cell.SYMBOL_HEIGHT;
    double nameY = (top + bottom) / 2;
    Type inside = Cell.NAME;
    switch (figure.glyph().symbol()) {
      case LEAF -> {
        String fill = look == Look.BLANK ? Ink.PAPER : Ink.WASH;
        canvas.roundedBox(x - half, top, 2 * half, Cell.LEAF_HEIGHT, 3, pen(fill, Ink.GREY, look));
      }
      case BOX -> {
        Pen pen = pen(Ink.BLUE_WASH, Ink.BLUE, look);
        canvas.roundedBox(x - half, top, 2 * half, Cell.SYMBOL_HEIGHT, 10, pen);
        inside = Cell.SMALL.bold();
      }
      case MAX -> {
        triangle(x, half, bottom, top, pen(Ink.BLUE_WASH, Ink.BLUE, look));
        nameY += 7;
      }
      case MIN -> {
        triangle(x, half, top, bottom, pen(Ink.ORANGE_WASH, Ink.ORANGE, look));
        nameY -= 7;
      }
      case CHANCE -> canvas.circle(x, nameY, nameY - top, pen(Ink.GREEN_WASH, Ink.GREEN, look));
    }
    canvas.text(x, nameY, place.cell().inside(), inside);
  }

  private void triangle(double x, double half, double base, double tip, Pen pen) {
    canvas.polygon(
        List.of(new Point(x - half, base), new Point(x + half, base), new Point(x, tip)), pen);
  }

  private static Pen pen(String fill, String outline, Look look) {
    return switch (look) {
      case PRUNED -> Pen.filled(Ink.PAPER).outlined(Ink.FAINT, 1.2).dashed();
      case WAITING -> Pen.filled(Ink.PAPER).outlined(outline, 1);
      case CURRENT -> Pen.filled(Ink.HIGHLIGHT).outlined(outline, 1.8);
      case CHOSEN -> Pen.filled(Ink.GREEN_WASH).outlined(Ink.GREEN, 3.4);
      case DEAD_END -> Pen.filled(Ink.RED_WASH).outlined(Ink.RED, 1.8);
      case PLAIN, WRONG, BLANK, HIDDEN -> Pen.filled(fill).outlined(outline, 1.8);
    };
  }

  /** The value and up to two notes. A finished node's notes are the inequality of its cut. */
  private void side(double x, double middle, Mark mark) {
    if (mark.look() == Look.BLANK) {
      double top = middle - Cell.LEAF_HEIGHT / 2;
      canvas.box(x, top, Cell.BLANK_WIDTH, Cell.LEAF_HEIGHT, Pen.line(Ink.GREY, 0.8));
      return;
    }
    List<String> lines = new ArrayList<>(mark.notes());
    if (!mark.value().isEmpty()) {
      lines.add(0, mark.value());
    }
    Type note = note(mark);
    Type value = Cell.VALUE.in(ink(mark, Ink.BLACK));
    double pitch = Cell.LINE - 1;
    // Three lines are taller than the symbol; they rise, to keep clear of the edges below.
    double first = middle - (lines.size() - 1) * pitch / 2 - (lines.size() > 2 ? 2 : 0);
    for (int i = 0; i < lines.size(); i++) {
      double y = first + i * pitch;
      boolean isValue = i == 0 && !mark.value().isEmpty();
      canvas.text(x, y, lines.get(i), (isValue ? value : note).start());
    }
  }

  private static Type note(Mark mark) {
    return Cell.SMALL.bold().in(mark.isCut() ? Ink.RED : Ink.PURPLE);
  }

  private void foot(Place place, double top, Mark mark) {
    Scene foot = place.cell().foot();
    Scene drawn = mark.look() == Look.PRUNED ? Greyed.faint(foot) : foot;
    canvas.place(drawn, place.x() - foot.width() / 2, top);
    int lines = place.cell().noteLines();
    for (int i = 0; i < Math.min(lines, mark.notes().size()); i++) {
      double y = top + foot.height() - (lines - i - 0.5) * Cell.LINE;
      canvas.text(place.x(), y, mark.notes().get(i), note(mark));
    }
  }

  private static String ink(Mark mark, String usual) {
    return switch (mark.look()) {
      case PRUNED, WAITING -> DIMMED;
      case WRONG -> Ink.RED;
      case PLAIN, CURRENT, CHOSEN, DEAD_END, BLANK, HIDDEN -> usual;
    };
  }
}
