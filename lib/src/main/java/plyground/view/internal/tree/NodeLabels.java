package plyground.view.internal.tree;

import java.util.function.Supplier;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * What never changes about one node, from one picture of its tree to the next. Any text may be
 * empty, and long text is cut short.
 *
 * @param text inside a {@code BOX}, or what a {@code LEAF} shows until a {@link NodeMark} replaces
 *     it
 * @param move written on the edge into the node
 * @param probability written on that edge too
 * @param estimate an inner node's static value, written to its left in square brackets
 * @param picture drawn under the node if no child is; it is asked for only then
 */
public record NodeLabels(
    Symbol symbol,
    String text,
    String name,
    String move,
    String probability,
    String estimate,
    Supplier<Scene> picture) {
  private static final int LONGEST_LABEL = 28;

  /** The node's outline. All but a leaf have their value beside them, and may have children. */
  public enum Symbol {
    /** △ */
    MAX,
    /** ▽ */
    MIN,
    /** ○ */
    CHANCE,
    /** A small box with the value inside. */
    LEAF,
    /** A rounded box around a text, such as a player or an assignment. */
    BOX
  }

  public NodeLabels {
    text = NodeMark.oneLine(text);
    name = TextStyle.oneLine(name, LONGEST_LABEL);
    move = TextStyle.oneLine(move, LONGEST_LABEL);
  }

  public static NodeLabels of(Symbol symbol) {
    return of(symbol, "");
  }

  public static NodeLabels of(Symbol symbol, String text) {
    return new NodeLabels(symbol, text, "", "", "", "", () -> Scene.EMPTY);
  }

  public NodeLabels as(Symbol other, String otherText) {
    return new NodeLabels(other, otherText, name, move, probability, estimate, picture);
  }

  public NodeLabels named(String other) {
    return new NodeLabels(symbol, text, other, move, probability, estimate, picture);
  }

  public NodeLabels reachedBy(String other) {
    return new NodeLabels(symbol, text, name, other, probability, estimate, picture);
  }

  public NodeLabels withProbability(String other) {
    return new NodeLabels(symbol, text, name, move, other, estimate, picture);
  }

  public NodeLabels withEstimate(String other) {
    return new NodeLabels(symbol, text, name, move, probability, other, picture);
  }

  public NodeLabels over(Supplier<Scene> other) {
    return new NodeLabels(symbol, text, name, move, probability, estimate, other);
  }
}
