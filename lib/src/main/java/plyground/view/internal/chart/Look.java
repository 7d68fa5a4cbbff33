package plyground.view.internal.chart;

import java.util.List;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;

/**
 * How a series is drawn. Series differ in marker and dashes as well as in colour.
 *
 * @param wash the colour of its band
 * @param width of its line; 0 for markers alone
 */
record Look(String ink, String wash, Marker marker, double width, boolean isDashed) {
  private static final List<Look> FIRST =
      List.of(
          new Look(Ink.BLUE, Ink.BLUE_WASH, Marker.CIRCLE, 2.5, false),
          new Look(Ink.ORANGE, Ink.ORANGE_WASH, Marker.SQUARE, 2.5, true),
          new Look(Ink.GREEN, Ink.GREEN_WASH, Marker.TRIANGLE_UP, 2.5, false),
          new Look(Ink.PURPLE, "#eadff5", Marker.DIAMOND, 2.5, true),
          new Look(Ink.RED, Ink.RED_WASH, Marker.TRIANGLE_DOWN, 2.5, false),
          new Look(Ink.BLACK, Ink.WASH, Marker.CROSS, 2.5, true));

  /** How many series can be told apart without colour. */
  static final int COUNT = 2 * FIRST.size();

  static Look of(int index) {
    Look look = FIRST.get(index % FIRST.size());
    boolean isDashed = look.isDashed != (index >= FIRST.size());
    return new Look(look.ink, look.wash, look.marker, look.width, isDashed);
  }

  static Look line(String ink, double width) {
    return new Look(ink, Ink.WASH, Marker.NONE, width, false);
  }

  static Look markers(String ink, Marker marker) {
    return new Look(ink, Ink.WASH, marker, 0, false);
  }

  Pen pen() {
    return new Pen(Ink.NONE, ink, width, isDashed);
  }
}
