package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * The room that one node takes. All its text lies in it: its edge's labels above the symbol, its
 * static value to the left, its value to the right, its board below. Cells never overlap, so labels
 * never do.
 *
 * @param head the lines above the symbol
 * @param inside the text in the symbol: a box's text, or the name if it fits
 * @param symbolWidth the width of the triangle, the circle or the box
 * @param estimateWidth the width of the static value
 * @param sideWidth the width of the widest text ever written beside the symbol
 * @param foot what hangs below the symbol, with room at its end for a leaf's notes
 * @param noteLines how many lines of the foot are that room
 */
record NodeBox(
    List<String> head,
    String inside,
    double symbolWidth,
    double estimateWidth,
    double sideWidth,
    Scene foot,
    int noteLines) {
  static final TextStyle VALUE = TextStyle.of(15).bold();
  static final TextStyle SMALL = TextStyle.of(13);
  static final TextStyle NAME = TextStyle.of(11).bold();
  static final double LINE = 15;
  static final double SYMBOL_HEIGHT = 32;
  static final double LEAF_HEIGHT = 26;
  static final double PADDING = 4;
  static final double BLANK_WIDTH = 40;

  private static final double SYMBOL_WIDTH = 38;
  private static final double ROOM_INSIDE = 18;

  /**
   * A cell with room for each of the marks.
   *
   * @param isLow whether to save height, by putting a probability and a move on one line
   */
  static NodeBox of(ShownNode figure, List<NodeMark> marks, boolean isLow) {
    NodeLabels glyph = figure.glyph();
    List<String> head = new ArrayList<>(List.of(glyph.probability(), glyph.move()));
    head.removeIf(String::isBlank);
    if (isLow && head.size() == 2) {
      head = new ArrayList<>(List.of(glyph.move() + " (" + glyph.probability() + ")"));
    }
    double valueWidth = marks.stream().mapToDouble(NodeBox::valueWidth).max().orElse(0);
    double noteWidth = widest(marks.stream().flatMap(mark -> mark.notes().stream()), SMALL.bold());
    if (figure.isLeaf()) {
      int lines = marks.stream().mapToInt(mark -> mark.notes().size()).max().orElse(0);
      Scene name = Scene.text(glyph.name(), NAME.in(Colours.GREY));
      Scene notes = new Scene(noteWidth, lines * LINE, List.of());
      Scene foot = Scene.column(2, List.of(name, figure.thumbnail(), notes));
      return new NodeBox(head, "", Math.max(LEAF_HEIGHT, valueWidth + 6), 0, 0, foot, lines);
    }
    boolean isBox = glyph.symbol() == NodeLabels.Symbol.BOX;
    boolean nameFits = !isBox && NAME.widthOf(glyph.name()) <= ROOM_INSIDE;
    if (!nameFits && !glyph.name().isEmpty()) {
      head.add(glyph.name());
    }
    return new NodeBox(
        head,
        nameFits ? glyph.name() : glyph.text(),
        Math.max(SYMBOL_WIDTH, SMALL.bold().widthOf(glyph.text()) + 12),
        SMALL.widthOf(glyph.estimate()),
        Math.max(valueWidth, noteWidth),
        below(figure),
        0);
  }

  private static double valueWidth(NodeMark mark) {
    return mark.look() == NodeMark.Look.BLANK ? BLANK_WIDTH : VALUE.widthOf(mark.value());
  }

  private static Scene below(ShownNode figure) {
    if (figure.folded() == 0) {
      return figure.thumbnail();
    }
    Scene count = Scene.text(Text.format("+%,d\nfolded", figure.folded()), SMALL.in(Colours.GREY));
    return Scene.column(2, List.of(count, figure.thumbnail()));
  }

  private static double widest(Stream<String> texts, TextStyle type) {
    return texts.mapToDouble(type::widthOf).max().orElse(0);
  }

  /** How far the cell reaches to the left of its symbol's centre. */
  double left() {
    return reach(estimateWidth);
  }

  double right() {
    return reach(sideWidth);
  }

  private double reach(double beside) {
    double centred = Math.max(symbolWidth, Math.max(headWidth(), foot.width())) / 2;
    return beside == 0 ? centred : Math.max(centred, sideStart() + beside);
  }

  double sideStart() {
    return symbolWidth / 2 + 6;
  }

  double headWidth() {
    return widest(head.stream(), SMALL.bold());
  }

  /** From the end of the edge to the top of the symbol. */
  double headHeight() {
    return head.isEmpty() ? 0 : head.size() * LINE + 2 * PADDING;
  }
}
