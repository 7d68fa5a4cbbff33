package plyground.view.internal.chart;

import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Shape.Point;

/** The sign that stands on a point of a line. */
enum Marker {
  NONE,
  CIRCLE,
  SQUARE,
  TRIANGLE_UP,
  DIAMOND,
  TRIANGLE_DOWN,
  CROSS;

  private static final double RADIUS = 5;

  void draw(Canvas canvas, Point at, String ink) {
    Pen pen = Pen.filled(ink);
    switch (this) {
      case NONE -> {}
      case CIRCLE -> canvas.circle(at.x(), at.y(), RADIUS, pen);
      case SQUARE -> canvas.box(at.x() - RADIUS, at.y() - RADIUS, 2 * RADIUS, 2 * RADIUS, pen);
      case TRIANGLE_UP -> canvas.polygon(at.around(RADIUS, -1.1, 0.9, 0, -1.1, 1.1, 0.9), pen);
      case DIAMOND -> canvas.polygon(at.around(RADIUS, -1.3, 0, 0, -1.3, 1.3, 0, 0, 1.3), pen);
      case TRIANGLE_DOWN -> canvas.polygon(at.around(RADIUS, -1.1, -0.9, 0, 1.1, 1.1, -0.9), pen);
      case CROSS -> canvas.cross(at, RADIUS, Pen.line(ink, 2));
    }
  }
}
