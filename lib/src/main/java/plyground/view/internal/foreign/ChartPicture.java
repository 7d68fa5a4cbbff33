package plyground.view.internal.foreign;

import java.util.List;
import org.knowm.xchart.internal.chartpart.Chart;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.view.Picture;
import plyground.view.internal.Html;
import plyground.view.internal.scene.Raster;

/** A chart that a user made with XChart, just as XChart paints it. */
record ChartPicture(Chart<?, ?> chart) implements Picture {
  private static final int MOST_NAMED = 8;

  ChartPicture {
    if (chart.getWidth() < 1 || chart.getHeight() < 1) {
      throw new BadInputException("This chart has no size. Give it a width and a height above 0.");
    }
  }

  @Override
  public byte[] png() {
    return Raster.png(
        chart.getWidth(),
        chart.getHeight(),
        graphics -> chart.paint(graphics, chart.getWidth(), chart.getHeight()));
  }

  @Override
  public String svg() {
    Raster.requireFonts();
    return ChartSvg.of(chart, toString());
  }

  @Override
  public String html() {
    return Html.image("image/png", png(), chart.getWidth(), toString());
  }

  @Override
  public String toString() {
    String title =
        chart.getTitle() == null || chart.getTitle().isBlank()
            ? ""
            : " " + Text.quote(chart.getTitle());
    List<String> series = List.copyOf(chart.getSeriesMap().keySet());
    return "The chart"
        + title
        + " of "
        + (series.isEmpty() ? "no data" : Text.and(series, MOST_NAMED));
  }
}
