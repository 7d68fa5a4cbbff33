package plyground.view.internal.experiment;

import plyground.view.internal.Gallery;

/** The views of batches, sweeps and tables. */
public final class ExperimentViews {
  private ExperimentViews() {}

  public static void register(Gallery gallery) {}
}
