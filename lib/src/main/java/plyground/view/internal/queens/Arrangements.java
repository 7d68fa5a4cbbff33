package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;

/** Ways to arrange boards. */
final class Arrangements {
  static final double PAGE_WIDTH = 900;

  private static final double RING_MARGIN = 11;
  private static final double ARROW = 26;

  private Arrangements() {}

  /** A scene in the middle of a given width. */
  static Scene centred(Scene scene, double width) {
    return scene.moved((width - scene.width()) / 2, 0).sized(width, scene.height());
  }

  /** The scene, or the room that it will take in a later frame. */
  static Scene shownIf(boolean isShown, Scene scene) {
    return isShown ? scene : new Scene(scene.width(), scene.height(), List.of());
  }

  /** The scene with room around it for a ring, and with the ring if it is chosen. */
  static Scene circledIf(boolean isChosen, Scene scene) {
    Scene padded = scene.padded(RING_MARGIN - 1);
    Pen ring = Pen.filled(Colours.GREEN_WASH).outlined(Colours.GREEN, 3);
    return (isChosen ? padded.onBox(24, ring) : padded).padded(1);
  }

  /** Scenes from left to right with their tops in line, wrapping at a width. */
  static Scene flow(double gap, double width, List<Scene> scenes) {
    List<Scene> lines = new ArrayList<>();
    Canvas line = new Canvas();
    double x = 0;
    double height = 0;
    for (Scene scene : scenes) {
      if (x > 0 && x + scene.width() > width) {
        lines.add(line.scene(x - gap, height));
        line = new Canvas();
        x = 0;
        height = 0;
      }
      line.place(scene, x, 0);
      x += scene.width() + gap;
      height = Math.max(height, scene.height());
    }
    lines.add(line.scene(Math.max(0, x - gap), height));
    return Scene.column(gap, lines);
  }

  /** Scenes side by side, each under an arrow from the middle. */
  static Scene fan(List<Scene> tiles) {
    Scene children = flow(2, Double.POSITIVE_INFINITY, tiles);
    Canvas arrows = new Canvas();
    double x = 0;
    for (Scene tile : tiles) {
      double middle = x + tile.width() / 2;
      double from = children.width() / 2 + (middle - children.width() / 2) / 6;
      arrows.arrow(from, 2, middle, ARROW, Pen.line(Colours.GREY, 1.3));
      x += tile.width() + 2;
    }
    return Scene.column(1, List.of(arrows.scene(children.width(), ARROW), children));
  }

  /** An arrow that points right, so far below the top of its scene. */
  static Scene arrow(double y) {
    Canvas canvas = new Canvas();
    canvas.arrow(0, y, 30, y, Pen.line(Colours.GREY, 2));
    return canvas.scene(30, y + 8);
  }
}
