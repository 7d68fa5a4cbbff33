package plyground.view.internal.scene;

/** How a shape is filled and outlined. Colours are {@link Colours}s. */
public record Pen(String fill, String stroke, double width, boolean isDashed) {
  public static Pen line(String colour, double width) {
    return new Pen(Colours.NONE, colour, width, false);
  }

  public static Pen filled(String colour) {
    return new Pen(colour, Colours.NONE, 0, false);
  }

  public Pen outlined(String colour, double lineWidth) {
    return new Pen(fill, colour, lineWidth, isDashed);
  }

  public Pen dashed() {
    return new Pen(fill, stroke, width, true);
  }

  Pen scaled(double scale) {
    return new Pen(fill, stroke, width * scale, isDashed);
  }
}
