package plyground.live.internal;

import static java.util.stream.Collectors.joining;
import static plyground.live.internal.ControlHtml.attribute;

import java.util.List;
import plyground.core.internal.Text;
import plyground.view.internal.Html;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.Svg;

/** A picture with buttons laid over it. They are placed in percent, so they scale with it. */
final class ClickablePicture {
  private final Scene scene;
  private final int width;
  private final int height;
  private final StringBuilder lines = new StringBuilder();
  private final StringBuilder spots = new StringBuilder();

  ClickablePicture(Scene scene) {
    this.scene = scene;
    width = Svg.outer(scene.width());
    height = Svg.outer(scene.height());
  }

  /** A button. The label is for a screen reader, and the attributes say what it does. */
  void spot(Area area, String kind, String label, String attributes) {
    spots.append("<button type=\"button\"").append(attribute("class", "spot " + kind));
    spots.append(attribute("aria-label", label)).append(place(area)).append(attributes);
    spots.append("></button>");
  }

  /** Something to see that cannot be clicked. */
  void mark(Area area, String kind, String text) {
    spots.append("<span").append(attribute("class", "mark " + kind)).append(place(area));
    spots.append('>').append(Html.escape(text)).append("</span>");
  }

  /** A line that can be clicked anywhere along its length. */
  void line(List<Point> way, String action) {
    String points =
        way.stream()
            .map(p -> Text.format("%.1f,%.1f", p.x() + Svg.MARGIN, p.y() + Svg.MARGIN))
            .collect(joining(" "));
    lines.append("<polyline").append(attribute("points", points));
    lines.append(attribute("data-act", action)).append("/>");
  }

  private String place(Area area) {
    return attribute(
        "style",
        Text.format(
            "left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%",
            100 * (area.x() + Svg.MARGIN) / width,
            100 * (area.y() + Svg.MARGIN) / height,
            100 * area.width() / width,
            100 * area.height() / height));
  }

  /** The picture may grow to {@code mostZoom} times its size, where there is room. */
  String html(String description, double mostZoom) {
    return Text.format(
        "<div class=\"frame\" role=\"group\"%s style=\"--width:%d;--height:%d;--zoom:%.2f;--least:%.2f\">"
            + "%s%s</svg><svg class=\"lines\" aria-hidden=\"true\" viewBox=\"0 0 %d %d\">%s</svg>%s</div>",
        attribute("aria-label", description),
        width,
        height,
        mostZoom,
        Svg.legibleScale(scene.shapes()),
        Svg.open(scene.width(), scene.height()),
        scene.shapes().stream().map(Svg::of).collect(joining()),
        width,
        height,
        lines,
        spots);
  }
}
