package plyground.view.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.markers.SeriesMarkers;
import plyground.view.internal.scene.Raster;
import plyground.view.internal.scene.Scene;

/** Lines, markers and areas on an XChart, back to front. Both coordinates run from 0 to 1. */
final class Marks {
  private static final int MARKER_SIZE = 10;

  private final XYChart chart;

  Marks(int width, int height) {
    Raster.requireFonts();
    chart = new XYChart(width, height);
    chart.getStyler().setXAxisMin(0.0).setXAxisMax(1.0).setYAxisMin(0.0).setYAxisMax(1.0);
    chart.getStyler().setMarkerSize(MARKER_SIZE);
  }

  /** A line, which has a gap wherever y is NaN. */
  void line(double[] x, double[] y, Look look) {
    if (x.length > 1 && look.width() > 0) {
      float[] dashes = look.isDashed() ? new float[] {1} : null;
      add(x, y, XYSeriesRenderStyle.Line)
          .setLineColor(Color.decode(look.ink()))
          .setLineStyle(
              new BasicStroke(
                  (float) look.width(),
                  BasicStroke.CAP_ROUND,
                  BasicStroke.JOIN_ROUND,
                  1,
                  dashes,
                  0));
    }
  }

  void markers(double[] x, double[] y, Look look) {
    if (x.length > 0) {
      add(x, y, XYSeriesRenderStyle.Scatter)
          .setMarker(look.marker())
          .setMarkerColor(Color.decode(look.ink()));
    }
  }

  /** A filled polygon. */
  void area(double[] x, double[] y, String ink) {
    XYSeries area = add(x, y, XYSeriesRenderStyle.PolygonArea);
    area.setLineColor(Recorder.CLEAR);
    area.setFillColor(Color.decode(ink));
  }

  Scene scene() {
    return chart.getSeriesMap().isEmpty() ? Scene.EMPTY : Recorder.record(chart);
  }

  private XYSeries add(double[] x, double[] y, XYSeriesRenderStyle style) {
    XYSeries series = chart.addSeries("series " + chart.getSeriesMap().size(), x, y);
    series.setXYSeriesRenderStyle(style).setMarker(SeriesMarkers.NONE);
    return series;
  }
}
