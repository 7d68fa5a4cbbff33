package plyground.constraint;

import plyground.constraint.internal.Change;

/** A move of local search on a {@link Csp}: one variable gets another value. */
public record Reassignment(String variableName, Object value) implements Change {
  @Override
  public String toString() {
    return variableName + " = " + value;
  }
}
