package plyground.view.internal.foreign;

import java.awt.image.BufferedImage;
import java.util.List;
import org.knowm.xchart.internal.chartpart.Chart;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;

/** The views of what users make without the kit: XChart's charts, images and arrays. */
public final class ForeignViews implements TopicViews {
  private static final List<Class<?>> ARRAYS =
      List.of(
          Object[].class,
          boolean[].class,
          byte[].class,
          char[].class,
          short[].class,
          int[].class,
          long[].class,
          float[].class,
          double[].class);

  @Override
  public void register(Gallery gallery) {
    gallery.addPicture(Chart.class, ChartPicture::new);
    gallery.addPicture(BufferedImage.class, Bitmap::new);
    ARRAYS.forEach(type -> gallery.addView(type, ArrayPage::of));
  }
}
