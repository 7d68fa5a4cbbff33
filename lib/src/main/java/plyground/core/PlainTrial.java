package plyground.core;

import java.util.Map;
import plyground.core.internal.Text;

/** A trial that is no more than its row. */
record PlainTrial(boolean isSolved, double cost, Map<String, Object> columns) implements Trial {
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(isSolved ? "solved" : "not solved");
    text.append(", cost ").append(Text.number(cost));
    columns.forEach((name, value) -> text.append(", ").append(name).append(' ').append(value));
    return text.toString();
  }
}
