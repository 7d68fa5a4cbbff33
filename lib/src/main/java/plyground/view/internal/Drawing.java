package plyground.view.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import plyground.core.internal.Text;
import plyground.view.Picture;
import plyground.view.internal.scene.Png;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Svg;
import plyground.view.internal.scene.Tikz;

/** A scene as a picture. The description is its plain text. The alt text adds the scene's words. */
public record Drawing(Scene scene, String description) implements Picture {
  private static final int LONGEST_ALT = 3_000;

  @Override
  public String svg() {
    return Svg.of(scene, alt());
  }

  @Override
  public byte[] png() {
    return Png.of(scene);
  }

  @Override
  public String tikz() {
    return Tikz.of(scene);
  }

  @Override
  public String html() {
    return Html.image("image/svg+xml", svg().getBytes(UTF_8), Svg.outer(scene.width()), alt());
  }

  private String alt() {
    return Text.shorten(
        (description + " " + scene.words()).strip().replaceAll("\\s+", " "), LONGEST_ALT);
  }

  @Override
  public String toString() {
    return description;
  }
}
