package plyground.view.internal.tree;

import java.util.List;
import java.util.regex.Pattern;
import plyground.adversarial.Derivation;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.game.Tree;

/**
 * What one picture says about one node.
 *
 * @param value inside a leaf or beside any other node; empty while unknown
 * @param notes up to two short lines under the value: α and β, or the inequality of a cut
 * @param isCut whether the notes are an inequality
 */
record Mark(String value, List<String> notes, boolean isCut, Look look, Edge edge) {
  private static final int LONGEST_NUMBER = 13;
  private static final int LONGEST_NOTE = 24;
  private static final Pattern BEFORE_RELATION = Pattern.compile(" (?=[≥≤<>])");

  /** How the node is drawn. */
  enum Look {
    PLAIN,
    WAITING,
    CURRENT,
    PRUNED,
    WRONG
  }

  /** How the edge from its parent is drawn. */
  enum Edge {
    PLAIN,
    BEST,
    PATH,
    STRUCK
  }

  /** A node before any search: a leaf shows its utility, and any other node nothing. */
  static Mark of(Tree.Node node) {
    String value = node.isLeaf() ? number(node.utility()) : "";
    return new Mark(value, List.of(), false, Look.PLAIN, Edge.PLAIN);
  }

  /** A fraction exactly, unless it is too long to draw. */
  static String number(Fraction number) {
    String exact = number.toString();
    return Text.signed(
        exact.length() <= LONGEST_NUMBER
            ? exact
            : "≈" + Text.shorten(Text.number(number.doubleValue()), LONGEST_NUMBER));
  }

  Mark showing(Derivation.Value known) {
    String relation =
        switch (known.bound()) {
          case EXACT -> "";
          case AT_MOST -> "≤ ";
          case AT_LEAST -> "≥ ";
        };
    return showing(relation + number(known.number()));
  }

  Mark showing(String text) {
    return new Mark(text, notes, isCut, look, edge);
  }

  Mark noting(List<String> lines) {
    return new Mark(value, lines, false, look, edge);
  }

  Mark cutBy(String inequality) {
    List<String> lines =
        BEFORE_RELATION.splitAsStream(inequality).map(s -> Text.shorten(s, LONGEST_NOTE)).toList();
    return new Mark(value, lines, true, look, edge);
  }

  Mark with(Look other) {
    return new Mark(value, notes, isCut, other, edge);
  }

  Mark with(Edge other) {
    return new Mark(value, notes, isCut, look, other);
  }
}
