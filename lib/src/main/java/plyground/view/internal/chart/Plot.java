package plyground.view.internal.chart;

import plyground.view.internal.scene.Scene;

/** The data of a chart, which it can draw and put into words. */
public interface Plot {
  Scene scene(ChartSettings layout);

  /** What the picture shows, without its title. */
  String text(ChartSettings layout);
}
