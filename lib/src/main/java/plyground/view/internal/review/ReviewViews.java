package plyground.view.internal.review;

import plyground.view.internal.Gallery;

/** The views of a match judged against perfect play. */
public final class ReviewViews {
  private ReviewViews() {}

  public static void register(Gallery gallery) {}
}
