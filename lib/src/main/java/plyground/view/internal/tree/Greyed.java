package plyground.view.internal.tree;

import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

/** A board as it is drawn under a pruned leaf: in faint outlines. */
final class Greyed {
  private Greyed() {}

  static Scene of(Scene scene) {
    return new Scene(
        scene.width(), scene.height(), scene.shapes().stream().map(Greyed::of).toList());
  }

  private static Shape of(Shape shape) {
    if (shape instanceof Shape.Path path) {
      return new Shape.Path(path.points(), path.isClosed(), of(path.pen()));
    }
    if (shape instanceof Shape.Box box) {
      return new Shape.Box(
          box.x(), box.y(), box.width(), box.height(), box.radius(), of(box.pen()));
    }
    if (shape instanceof Shape.Circle circle) {
      return new Shape.Circle(circle.x(), circle.y(), circle.radius(), of(circle.pen()));
    }
    Shape.Label label = (Shape.Label) shape;
    return new Shape.Label(label.x(), label.y(), label.text(), label.type().in(Ink.FAINT));
  }

  private static Pen of(Pen pen) {
    return Pen.line(Ink.FAINT, Math.max(pen.width(), 1));
  }
}
