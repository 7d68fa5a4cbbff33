package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/**
 * The room that one node takes. All its text lies in it: its edge's labels above the symbol, its
 * value to the right, its board below. Cells never overlap, so labels never do.
 *
 * @param head the lines above the symbol
 * @param inside the name, if it fits into the symbol
 * @param symbolWidth the width of the triangle, the circle or the leaf's box
 * @param sideWidth the width of the widest text ever written beside the symbol
 * @param foot what hangs below the symbol
 */
record Cell(List<String> head, String inside, double symbolWidth, double sideWidth, Scene foot) {
  static final Type VALUE = Type.of(15).bold();
  static final Type SMALL = Type.of(13);
  static final Type NAME = Type.of(11).bold();
  static final double LINE = 15;
  static final double SYMBOL_HEIGHT = 32;
  static final double LEAF_HEIGHT = 26;
  static final double PADDING = 4;

  private static final double SYMBOL_WIDTH = 38;
  private static final double ROOM_INSIDE = 18;

  /**
   * A cell with room for each of the marks.
   *
   * @param isLow whether to save height, by putting a probability and a move on one line
   */
  static Cell of(Figure figure, List<Mark> marks, boolean isLow) {
    List<String> head = new ArrayList<>(List.of(figure.probability(), figure.move()));
    head.removeIf(String::isBlank);
    if (isLow && head.size() == 2) {
      head = new ArrayList<>(List.of(figure.move() + " (" + figure.probability() + ")"));
    }
    double valueWidth = widest(marks.stream().map(Mark::value), VALUE);
    if (figure.isLeaf()) {
      Scene name = Scene.text(figure.name(), NAME.in(Ink.GREY));
      Scene foot = Scene.column(2, List.of(name, figure.thumbnail()));
      return new Cell(head, "", Math.max(LEAF_HEIGHT, valueWidth + 6), 0, foot);
    }
    boolean fits = NAME.widthOf(figure.name()) <= ROOM_INSIDE;
    if (!fits) {
      head.add(figure.name());
    }
    double noteWidth = widest(marks.stream().flatMap(mark -> mark.notes().stream()), SMALL.bold());
    return new Cell(
        head,
        fits ? figure.name() : "",
        SYMBOL_WIDTH,
        Math.max(valueWidth, noteWidth),
        fold(figure));
  }

  private static Scene fold(Figure figure) {
    if (!figure.isFolded()) {
      return Scene.EMPTY;
    }
    Scene count =
        Scene.text(Text.format("+%,d\nfolded", figure.node().size() - 1), SMALL.in(Ink.GREY));
    return Scene.column(2, List.of(count, figure.thumbnail()));
  }

  private static double widest(Stream<String> texts, Type type) {
    return texts.mapToDouble(type::widthOf).max().orElse(0);
  }

  /** How far the cell reaches to the left of its symbol's centre. */
  double left() {
    double headWidth = widest(head.stream(), SMALL.bold());
    return Math.max(symbolWidth, Math.max(headWidth, foot.width())) / 2;
  }

  double right() {
    return sideWidth == 0 ? left() : Math.max(left(), sideStart() + sideWidth);
  }

  double sideStart() {
    return symbolWidth / 2 + 6;
  }

  /** From the end of the edge to the top of the symbol. */
  double headHeight() {
    return head.isEmpty() ? 0 : head.size() * LINE + 2 * PADDING;
  }
}
