package plyground.view.internal.tree;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;

/**
 * Says what {@link TreePainter} draws, for a reader who cannot see it. Children are in brackets.
 */
final class TreeAltText {
  private TreeAltText() {}

  static String of(ShownNode figure, Function<ShownNode, NodeMark> marks) {
    NodeLabels glyph = figure.glyph();
    NodeMark mark = marks.apply(figure);
    List<String> words = new ArrayList<>();
    words.add(labelled("move ", glyph.move()));
    words.add(labelled("probability ", glyph.probability()));
    String kind = glyph.symbol() == NodeLabels.Symbol.BOX ? glyph.text() : glyph.symbol().name();
    words.add((figure.isLeaf() ? "leaf" : kind) + labelled(" ", glyph.name()));
    words.add(labelled("estimate ", glyph.estimate()));
    words.add(mark.look() == Look.BLANK ? "value left blank" : labelled("value ", mark.value()));
    words.add(labelled(mark.isCut() ? "cut since " : "", String.join(" ", mark.notes())));
    words.add(mark.edge() == Edge.BEST ? "in bold" : "");
    words.add(
        switch (mark.look()) {
          case PRUNED -> "pruned";
          case WRONG -> "marked wrong";
          case CHOSEN, CURRENT -> "marked";
          case DEAD_END -> "dead end";
          case PLAIN, WAITING, BLANK, HIDDEN -> "";
        });
    words.removeIf(String::isEmpty);
    String children =
        figure.children().stream()
            .filter(child -> marks.apply(child).look() != Look.HIDDEN)
            .map(child -> of(child, marks))
            .collect(joining("; "));
    return String.join(", ", words) + (children.isEmpty() ? "" : " (" + children + ")");
  }

  private static String labelled(String label, String text) {
    return text.isEmpty() ? "" : label + text;
  }
}
