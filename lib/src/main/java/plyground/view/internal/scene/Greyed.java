package plyground.view.internal.scene;

import java.util.function.UnaryOperator;

/** A scene without its colours. */
public final class Greyed {
  private static final double PALE = 0.8;
  private static final double DIM = 0.48;

  private Greyed() {}

  /** In faint outlines, as a board is drawn under a pruned leaf. */
  public static Scene faint(Scene scene) {
    return of(
        scene,
        pen -> Pen.line(Colours.FAINT, Math.max(pen.width(), 1)),
        ink -> Colours.FAINT,
        true);
  }

  /** In black, white and greys that a photocopier keeps. */
  public static Scene forPrint(Scene scene) {
    return of(scene, Greyed::forPrint, ink -> forPrint(ink, "#cccccc"), false);
  }

  private static Pen forPrint(Pen pen) {
    String paleFill = pen.stroke().equals(Colours.NONE) ? "#dddddd" : Colours.PAPER;
    return new Pen(
        forPrint(pen.fill(), paleFill),
        forPrint(pen.stroke(), "#cccccc"),
        pen.width(),
        pen.isDashed());
  }

  private static String forPrint(String ink, String ifPale) {
    if (ink.equals(Colours.NONE) || ink.equals(Colours.PAPER)) {
      return ink;
    }
    int rgb = Integer.parseInt(ink.substring(1), 16);
    double brightness = (0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 255) + 0.11 * (rgb & 255)) / 255;
    return brightness > PALE ? ifPale : brightness > DIM ? "#666666" : "#000000";
  }

  private static Scene of(
      Scene scene, UnaryOperator<Pen> pens, UnaryOperator<String> texts, boolean isFaint) {
    return new Scene(
        scene.width(),
        scene.height(),
        scene.shapes().stream().map(s -> of(s, pens, texts, isFaint)).toList(),
        scene.words());
  }

  private static Shape of(
      Shape shape, UnaryOperator<Pen> pens, UnaryOperator<String> texts, boolean isFaint) {
    if (shape instanceof Shape.Path path) {
      return new Shape.Path(path.points(), path.isClosed(), pens.apply(path.pen()));
    }
    if (shape instanceof Shape.Box box) {
      return new Shape.Box(
          box.x(), box.y(), box.width(), box.height(), box.radius(), pens.apply(box.pen()));
    }
    if (shape instanceof Shape.Circle circle) {
      return new Shape.Circle(circle.x(), circle.y(), circle.radius(), pens.apply(circle.pen()));
    }
    if (shape instanceof Shape.Image image) {
      return new Shape.Image(
          image.x(), image.y(), image.width(), image.height(), image.svg(), isFaint);
    }
    Shape.Label label = (Shape.Label) shape;
    TextStyle type = label.type().in(texts.apply(label.type().colour()));
    return new Shape.Label(label.x(), label.y(), label.text(), type);
  }
}
