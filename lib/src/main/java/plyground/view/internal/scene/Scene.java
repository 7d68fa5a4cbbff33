package plyground.view.internal.scene;

import java.util.List;

/**
 * A finished drawing, without margins. Scenes are put together in rows and columns.
 *
 * @param words what it shows, for alt text. A scene that is made of others has all their words
 */
public record Scene(double width, double height, List<Shape> shapes, String words) {
  public static final Scene EMPTY = new Scene(0, 0, List.of());

  private static final double WIDEST_PAIR = 900;

  public Scene {
    shapes = List.copyOf(shapes);
  }

  public Scene(double width, double height, List<Shape> shapes) {
    this(width, height, shapes, "");
  }

  public Scene saying(String text) {
    return new Scene(width, height, shapes, text);
  }

  /** Lines of text, aligned as the type is anchored. */
  public static Scene text(List<String> lines, Type type) {
    double width = lines.stream().mapToDouble(type::widthOf).max().orElse(0);
    double x =
        switch (type.anchor()) {
          case START -> 0;
          case MIDDLE -> width / 2;
          case END -> width;
        };
    Canvas canvas = new Canvas();
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(x, (i + 0.5) * type.lineHeight(), lines.get(i), type);
    }
    return canvas.scene(width, lines.size() * type.lineHeight());
  }

  public static Scene text(String text, Type type) {
    return text(text.lines().toList(), type);
  }

  /** Scenes from left to right, centred on one horizontal line. */
  public static Scene row(double gap, List<Scene> scenes) {
    double height = scenes.stream().mapToDouble(Scene::height).max().orElse(0);
    Canvas canvas = new Canvas();
    double x = 0;
    for (Scene scene : scenes) {
      canvas.place(scene, x, (height - scene.height) / 2);
      x += scene.isEmpty() ? 0 : scene.width + gap;
    }
    return canvas.scene(Math.max(0, x - gap), height);
  }

  /** Scenes from top to bottom, centred on one vertical line. */
  public static Scene column(double gap, List<Scene> scenes) {
    double width = scenes.stream().mapToDouble(Scene::width).max().orElse(0);
    Canvas canvas = new Canvas();
    double y = 0;
    for (Scene scene : scenes) {
      canvas.place(scene, (width - scene.width) / 2, y);
      y += scene.isEmpty() ? 0 : scene.height + gap;
    }
    return canvas.scene(width, Math.max(0, y - gap));
  }

  /** This scene and another with their tops in line, so that neither moves when the other grows. */
  public Scene beside(Scene right) {
    return with(right, width + 28, 0);
  }

  /** This scene over another, with their left sides in line. */
  public Scene over(Scene lower) {
    return with(lower, 0, height + 20);
  }

  /** Side by side if that fits a page, and else the second under this one. */
  public Scene together(Scene second) {
    return width + second.width <= WIDEST_PAIR ? beside(second) : over(second);
  }

  private Scene with(Scene other, double x, double y) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    Canvas canvas = new Canvas();
    canvas.place(this, 0, 0);
    canvas.place(other, x, y);
    return canvas.scene(Math.max(width, x + other.width), Math.max(height, y + other.height));
  }

  /** This scene over a caption, which wraps to its width. */
  public Scene captioned(String caption) {
    Type type = Type.of(14);
    return column(8, List.of(this, text(type.wrap(caption, Math.max(width, 200)), type)));
  }

  public Scene scaled(double scale) {
    return new Scene(
        width * scale,
        height * scale,
        shapes.stream().map(s -> s.placed(0, 0, scale)).toList(),
        words);
  }

  public Scene padded(double margin) {
    Canvas canvas = new Canvas();
    canvas.place(this, margin, margin);
    return canvas.scene(width + 2 * margin, height + 2 * margin);
  }

  public boolean isEmpty() {
    return width == 0 && height == 0;
  }
}
