package plyground.view.internal.tree;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.adversarial.Derivation;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.view.internal.scene.TextStyle;

/**
 * What one picture says about one node.
 *
 * @param value inside a leaf or beside any other node; empty while unknown
 * @param notes short lines under the value, such as α and β or the inequality of a cut. Beside a
 *     node there is room for three lines, the value included; under a leaf, for any number
 * @param isCut whether the notes are an inequality
 */
public record NodeMark(String value, List<String> notes, boolean isCut, Look look, Edge edge) {
  private static final int LONGEST_NUMBER = 13;
  private static final int LONGEST_NOTE = 24;
  private static final int LONGEST_LINE = 48;

  private static final Pattern BEFORE_RELATION = Pattern.compile(" (?=[≥≤<>])");

  /** How the node is drawn. */
  public enum Look {
    PLAIN,
    /** Pale: the search has not come here yet. */
    WAITING,
    /** Highlighted: the search is here. A stepper scrolls to it. */
    CURRENT,
    PRUNED,
    /** Framed in red dashes: a slip. */
    WRONG,
    /** With a heavy green outline: a solution, or what a question is about. */
    CHOSEN,
    /** With a red cross on its corner. */
    DEAD_END,
    /** With an empty box in the place of its value, to write in. */
    BLANK,
    /** Not drawn, nor its edge, though its room is kept: for a tree that grows. */
    HIDDEN
  }

  /** How the edge from its parent is drawn. */
  public enum Edge {
    PLAIN,
    /** Bold and black. */
    BEST,
    /** Bold and purple: the way to where the search is. */
    PATH,
    STRUCK
  }

  static NodeMark of(String value) {
    return new NodeMark(value, List.of(), false, Look.PLAIN, Edge.PLAIN);
  }

  /** A fraction exactly, unless it is too long to draw. */
  public static String number(Fraction number) {
    String exact = number.toString();
    return Text.signed(
        exact.length() <= LONGEST_NUMBER
            ? exact
            : "≈" + Text.shorten(Text.number(number.doubleValue()), LONGEST_NUMBER));
  }

  static String oneLine(String text) {
    return TextStyle.oneLine(text, LONGEST_LINE);
  }

  public NodeMark showing(Derivation.Value known) {
    String relation =
        switch (known.bound()) {
          case EXACT -> "";
          case AT_MOST -> "≤ ";
          case AT_LEAST -> "≥ ";
        };
    return showing(relation + number(known.number()));
  }

  public NodeMark showing(String text) {
    return new NodeMark(oneLine(text), notes, isCut, look, edge);
  }

  public NodeMark noting(List<String> lines) {
    return new NodeMark(value, lines.stream().map(NodeMark::oneLine).toList(), false, look, edge);
  }

  /** With an inequality in red, broken before its sign. */
  public NodeMark cutBy(String inequality) {
    List<String> lines =
        Stream.of(BEFORE_RELATION.split(inequality, 2))
            .map(s -> TextStyle.oneLine(s, LONGEST_NOTE))
            .toList();
    return new NodeMark(value, lines, true, look, edge);
  }

  public NodeMark with(Look other) {
    return new NodeMark(value, notes, isCut, other, edge);
  }

  public NodeMark with(Edge other) {
    return new NodeMark(value, notes, isCut, look, other);
  }
}
