package plyground.local.internal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** A student's state is often a bare array, whose own {@code toString()} says nothing. */
public final class StateValues {
  private StateValues() {}

  /** A state as text: an array by its contents, and a grid with one row a line. */
  public static String text(Object state) {
    if (state instanceof Object[] rows && rows.getClass().getComponentType().isArray()) {
      return Arrays.stream(rows).map(StateValues::line).collect(joining("\n"));
    }
    return line(state);
  }

  private static String line(Object value) {
    String bracketed = Arrays.deepToString(new Object[] {value});
    return bracketed.substring(1, bracketed.length() - 1);
  }
}
