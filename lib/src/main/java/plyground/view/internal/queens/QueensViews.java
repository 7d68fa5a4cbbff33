package plyground.view.internal.queens;

import plyground.view.internal.Gallery;

/** The views of queens, beam rounds and generations. */
public final class QueensViews {
  private QueensViews() {}

  public static void register(Gallery gallery) {}
}
