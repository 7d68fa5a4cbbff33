package plyground.view.internal.chart;

import java.util.List;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;

/**
 * How a series is drawn. Series differ in marker and dashes as well as in colour.
 *
 * @param wash the colour of its band
 * @param width of its line; 0 for markers alone
 */
record SeriesStyle(String ink, String wash, Marker marker, double width, boolean isDashed) {
  private static final List<SeriesStyle> FIRST =
      List.of(
          new SeriesStyle(Colours.BLUE, Colours.BLUE_WASH, Marker.CIRCLE, 2.5, false),
          new SeriesStyle(Colours.ORANGE, Colours.ORANGE_WASH, Marker.SQUARE, 2.5, true),
          new SeriesStyle(Colours.GREEN, Colours.GREEN_WASH, Marker.TRIANGLE_UP, 2.5, false),
          new SeriesStyle(Colours.PURPLE, "#eadff5", Marker.DIAMOND, 2.5, true),
          new SeriesStyle(Colours.RED, Colours.RED_WASH, Marker.TRIANGLE_DOWN, 2.5, false),
          new SeriesStyle(Colours.BLACK, Colours.WASH, Marker.CROSS, 2.5, true));

  /** How many series can be told apart without colour. */
  static final int COUNT = 2 * FIRST.size();

  static SeriesStyle of(int index) {
    SeriesStyle look = FIRST.get(index % FIRST.size());
    boolean isDashed = look.isDashed != (index >= FIRST.size());
    return new SeriesStyle(look.ink, look.wash, look.marker, look.width, isDashed);
  }

  static SeriesStyle line(String ink, double width) {
    return new SeriesStyle(ink, Colours.WASH, Marker.NONE, width, false);
  }

  static SeriesStyle markers(String ink, Marker marker) {
    return new SeriesStyle(ink, Colours.WASH, marker, 0, false);
  }

  Pen pen() {
    return new Pen(Colours.NONE, ink, width, isDashed);
  }
}
