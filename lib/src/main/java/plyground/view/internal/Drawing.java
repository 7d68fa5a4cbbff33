package plyground.view.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import plyground.core.internal.Text;
import plyground.view.Picture;
import plyground.view.internal.scene.Png;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Svg;

/** A scene as a picture. The description is its plain text, and its start is the alt text. */
public record Drawing(Scene scene, String description) implements Picture {
  private static final int LONGEST_ALT = 400;

  @Override
  public String svg() {
    return Svg.of(scene, alt());
  }

  @Override
  public byte[] png() {
    return Png.of(scene);
  }

  @Override
  public String html() {
    return Html.image("image/svg+xml", svg().getBytes(UTF_8), Svg.outer(scene.width()), alt());
  }

  private String alt() {
    return Text.shorten(description.strip().replaceAll("\\s+", " "), LONGEST_ALT);
  }

  @Override
  public String toString() {
    return description;
  }
}
