package plyground.view.internal.chart;

/** What a reader may change about any chart. An empty text is left out. */
public record Layout(
    String title,
    String xLabel,
    String yLabel,
    boolean isLogX,
    boolean isLogY,
    int width,
    int height) {
  public static Layout of(String xLabel, String yLabel) {
    return new Layout("", xLabel, yLabel, false, false, 640, 320);
  }

  public Layout titled(String text) {
    return new Layout(text, xLabel, yLabel, isLogX, isLogY, width, height);
  }

  public Layout labelled(String x, String y) {
    return new Layout(title, x, y, isLogX, isLogY, width, height);
  }

  public Layout logarithmic(boolean x, boolean y) {
    return new Layout(title, xLabel, yLabel, x, y, width, height);
  }

  public Layout sized(int newWidth, int newHeight) {
    return new Layout(title, xLabel, yLabel, isLogX, isLogY, newWidth, newHeight);
  }
}
