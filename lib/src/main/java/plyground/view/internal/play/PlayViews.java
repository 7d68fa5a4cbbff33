package plyground.view.internal.play;

import plyground.view.internal.Gallery;

/** The views of Connect k, matches and tournaments. */
public final class PlayViews {
  private PlayViews() {}

  public static void register(Gallery gallery) {}
}
