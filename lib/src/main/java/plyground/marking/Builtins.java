package plyground.marking;

import org.jspecify.annotations.Nullable;

/** The methods that the kernel gives every notebook. In marking, nobody reads what they show. */
public final class Builtins {
  private Builtins() {}

  /** Shows nothing. */
  public static void printf(String format, @Nullable Object... values) {}

  /** Shows nothing, and gives the display's name. */
  public static String display(@Nullable Object value, String... types) {
    return "";
  }

  /** Shows nothing. */
  public static void updateDisplay(String name, @Nullable Object value, String... types) {}
}
