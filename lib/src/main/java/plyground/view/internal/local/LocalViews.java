package plyground.view.internal.local;

import plyground.view.internal.Gallery;

/** The views of local searches and queens. */
public final class LocalViews {
  private LocalViews() {}

  public static void register(Gallery gallery) {}
}
