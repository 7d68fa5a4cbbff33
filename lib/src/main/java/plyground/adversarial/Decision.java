package plyground.adversarial;

import plyground.core.internal.Text;

/**
 * An agent's move, and what its search found.
 *
 * @param move one of the position's moves
 * @param value what the position is worth to MAX, or NaN if the agent does not say
 * @param nodes the positions searched, the root included
 * @param leaves the nodes where the game ended or the depth ran out
 */
public record Decision(Object move, double value, long nodes, long leaves) {
  /** Whether the agent says what the position is worth. */
  public boolean hasValue() {
    return !Double.isNaN(value);
  }

  @Override
  public String toString() {
    return "move "
        + move
        + (hasValue() ? ", value " + Text.number(value) : "")
        + (nodes > 0 ? ", " + Text.count(nodes, "node") : "")
        + (leaves > 0 ? ", " + Text.count(leaves, "leaf", "leaves") : "");
  }
}
