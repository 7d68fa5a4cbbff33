package plyground.view.internal.chart;

/** What a reader may change about any chart. An empty text is left out. */
public record ChartSettings(
    String title,
    String xLabel,
    String yLabel,
    boolean isLogX,
    boolean isLogY,
    int width,
    int height) {
  public static ChartSettings of(String xLabel, String yLabel) {
    return new ChartSettings("", xLabel, yLabel, false, false, 640, 320);
  }

  public ChartSettings titled(String text) {
    return new ChartSettings(text, xLabel, yLabel, isLogX, isLogY, width, height);
  }

  public ChartSettings labelled(String x, String y) {
    return new ChartSettings(title, x, y, isLogX, isLogY, width, height);
  }

  public ChartSettings logarithmic(boolean x, boolean y) {
    return new ChartSettings(title, xLabel, yLabel, x, y, width, height);
  }

  public ChartSettings sized(int newWidth, int newHeight) {
    return new ChartSettings(title, xLabel, yLabel, isLogX, isLogY, newWidth, newHeight);
  }
}
