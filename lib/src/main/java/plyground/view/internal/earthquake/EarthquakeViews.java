package plyground.view.internal.earthquake;

import plyground.view.internal.Gallery;

/** The views of Connect Earthquake. */
public final class EarthquakeViews {
  private EarthquakeViews() {}

  public static void register(Gallery gallery) {}
}
