package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Greyed;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;

/** Draws a planned tree in the textbook's signs: △ MAX, ▽ MIN, ○ chance, and boxes for leaves. */
final class TreePainter {
  private static final double STROKE = 7;
  private static final String DIMMED = "#7d8591";

  private final Canvas canvas = new Canvas();

  private TreePainter() {}

  static Scene paint(TreePlacement plan, Function<ShownNode, NodeMark> marks) {
    TreePainter painter = new TreePainter();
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

  private static boolean isBold(NodeMark mark) {
    return mark.edge() == Edge.BEST || mark.edge() == Edge.PATH;
  }

  private void edge(List<Point> way, NodeMark mark) {
    if (way.isEmpty() || mark.look() == Look.HIDDEN) {
      return;
    }
    Pen thin = mark.look() == Look.PRUNED ? Pen.line(Colours.FAINT, 1.2).dashed() : plainEdge(mark);
    canvas.polyline(
        way,
        switch (mark.edge()) {
          case BEST -> Pen.line(Colours.BLACK, 3.6);
          case PATH -> Pen.line(Colours.PURPLE, 3);
          case PLAIN, STRUCK -> thin;
        });
  }

  private static Pen plainEdge(NodeMark mark) {
    return Pen.line(mark.look() == Look.WAITING ? Colours.FAINT : Colours.GREY, 1.2);
  }

  private void node(ShownNode figure, NodePlace place, NodeMark mark) {
    if (mark.look() == Look.HIDDEN) {
      return;
    }
    double height = figure.isLeaf() ? NodeBox.LEAF_HEIGHT : NodeBox.SYMBOL_HEIGHT;
    double middle = place.y() + height / 2;
    halo(place, height, mark.look());
    head(figure, place, mark);
    if (mark.edge() == Edge.STRUCK && !place.edge().isEmpty()) {
      strike(place.edge());
    }
    symbol(figure, place, mark.look());
    if (figure.isLeaf()) {
      String value = mark.look() == Look.BLANK ? "" : mark.value();
      canvas.text(place.x(), middle, value, NodeBox.VALUE.in(ink(mark, Colours.BLACK)));
    } else {
      TextStyle estimate = NodeBox.SMALL.in(ink(mark, Colours.GREY)).end();
      canvas.text(
          place.x() - place.cell().sideStart() + 2, middle, figure.glyph().estimate(), estimate);
      side(place.x() + place.cell().sideStart(), middle, mark);
    }
    if (mark.look() == Look.DEAD_END) {
      cross(place.x() + place.cell().symbolWidth() / 2 - 2, place.y() + 1);
    }
    foot(place, place.y() + height + NodeBox.PADDING, mark);
  }

  private void cross(double x, double y) {
    canvas.circle(x, y, 7, Pen.filled(Colours.RED));
    canvas.cross(new Point(x, y), 3, Pen.line(Colours.PAPER, 2));
  }

  private void halo(NodePlace place, double height, Look look) {
    if (look == Look.CURRENT || look == Look.WRONG) {
      Pen pen =
          look == Look.CURRENT
              ? Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLACK, 1)
              : Pen.filled(Colours.RED_WASH).outlined(Colours.RED, 2).dashed();
      double width = place.cell().symbolWidth() + 6;
      canvas.roundedBox(place.x() - width / 2, place.y() - 4, width, height + 8, 7, pen);
    }
  }

  /** The edge's labels, on paper that interrupts the edge. */
  private void head(ShownNode figure, NodePlace place, NodeMark mark) {
    List<String> lines = place.cell().head();
    if (!lines.isEmpty()) {
      double top = place.top() + 1;
      canvas.box(
          place.x() - 3, top + 1, 6, lines.size() * NodeBox.LINE - 1, Pen.filled(Colours.PAPER));
      TextStyle type = isBold(mark) ? NodeBox.SMALL.bold() : NodeBox.SMALL;
      for (int i = 0; i < lines.size(); i++) {
        boolean isProbability = i == 0 && lines.get(0).equals(figure.glyph().probability());
        String ink = ink(mark, isProbability ? Colours.GREEN : Colours.BLACK);
        canvas.text(place.x(), top + (i + 0.5) * NodeBox.LINE, lines.get(i), type.in(ink));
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
          Pen.line(Colours.RED, 2.2));
    }
  }

  private void symbol(ShownNode figure, NodePlace place, Look look) {
    double x = place.x();
    double half = place.cell().symbolWidth() / 2;
    double top = place.y();
    double bottom = top + NodeBox.SYMBOL_HEIGHT;
    double nameY = (top + bottom) / 2;
    TextStyle inside = NodeBox.NAME;
    switch (figure.glyph().symbol()) {
      case LEAF -> {
        String fill = look == Look.BLANK ? Colours.PAPER : Colours.WASH;
        canvas.roundedBox(
            x - half, top, 2 * half, NodeBox.LEAF_HEIGHT, 3, pen(fill, Colours.GREY, look));
      }
      case BOX -> {
        Pen pen = pen(Colours.BLUE_WASH, Colours.BLUE, look);
        canvas.roundedBox(x - half, top, 2 * half, NodeBox.SYMBOL_HEIGHT, 10, pen);
        inside = NodeBox.SMALL.bold();
      }
      case MAX -> {
        triangle(x, half, bottom, top, pen(Colours.BLUE_WASH, Colours.BLUE, look));
        nameY += 7;
      }
      case MIN -> {
        triangle(x, half, top, bottom, pen(Colours.ORANGE_WASH, Colours.ORANGE, look));
        nameY -= 7;
      }
      case CHANCE ->
          canvas.circle(x, nameY, nameY - top, pen(Colours.GREEN_WASH, Colours.GREEN, look));
    }
    canvas.text(x, nameY, place.cell().inside(), inside);
  }

  private void triangle(double x, double half, double base, double tip, Pen pen) {
    canvas.polygon(
        List.of(new Point(x - half, base), new Point(x + half, base), new Point(x, tip)), pen);
  }

  private static Pen pen(String fill, String outline, Look look) {
    return switch (look) {
      case PRUNED -> Pen.filled(Colours.PAPER).outlined(Colours.FAINT, 1.2).dashed();
      case WAITING -> Pen.filled(Colours.PAPER).outlined(outline, 1);
      case CURRENT -> Pen.filled(Colours.HIGHLIGHT).outlined(outline, 1.8);
      case CHOSEN -> Pen.filled(Colours.GREEN_WASH).outlined(Colours.GREEN, 3.4);
      case DEAD_END -> Pen.filled(Colours.RED_WASH).outlined(Colours.RED, 1.8);
      case PLAIN, WRONG, BLANK, HIDDEN -> Pen.filled(fill).outlined(outline, 1.8);
    };
  }

  /** The value and up to two notes. A finished node's notes are the inequality of its cut. */
  private void side(double x, double middle, NodeMark mark) {
    if (mark.look() == Look.BLANK) {
      double top = middle - NodeBox.LEAF_HEIGHT / 2;
      canvas.box(x, top, NodeBox.BLANK_WIDTH, NodeBox.LEAF_HEIGHT, Pen.line(Colours.GREY, 0.8));
      return;
    }
    List<String> lines = new ArrayList<>(mark.notes());
    if (!mark.value().isEmpty()) {
      lines.add(0, mark.value());
    }
    TextStyle note = note(mark);
    TextStyle value = NodeBox.VALUE.in(ink(mark, Colours.BLACK));
    double pitch = NodeBox.LINE - 1;
    // Three lines are taller than the symbol; they rise, to keep clear of the edges below.
    double first = middle - (lines.size() - 1) * pitch / 2 - (lines.size() > 2 ? 2 : 0);
    for (int i = 0; i < lines.size(); i++) {
      double y = first + i * pitch;
      boolean isValue = i == 0 && !mark.value().isEmpty();
      canvas.text(x, y, lines.get(i), (isValue ? value : note).start());
    }
  }

  private static TextStyle note(NodeMark mark) {
    return NodeBox.SMALL.bold().in(mark.isCut() ? Colours.RED : Colours.PURPLE);
  }

  private void foot(NodePlace place, double top, NodeMark mark) {
    Scene foot = place.cell().foot();
    Scene drawn = mark.look() == Look.PRUNED ? Greyed.faint(foot) : foot;
    canvas.place(drawn, place.x() - foot.width() / 2, top);
    int lines = place.cell().noteLines();
    for (int i = 0; i < Math.min(lines, mark.notes().size()); i++) {
      double y = top + foot.height() - (lines - i - 0.5) * NodeBox.LINE;
      canvas.text(place.x(), y, mark.notes().get(i), note(mark));
    }
  }

  private static String ink(NodeMark mark, String usual) {
    return switch (mark.look()) {
      case PRUNED, WAITING -> DIMMED;
      case WRONG -> Colours.RED;
      case PLAIN, CURRENT, CHOSEN, DEAD_END, BLANK, HIDDEN -> usual;
    };
  }
}
