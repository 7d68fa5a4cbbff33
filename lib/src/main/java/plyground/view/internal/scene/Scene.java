package plyground.view.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.internal.Interrupts;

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
  public static Scene text(List<String> lines, TextStyle type) {
    double width = lines.stream().mapToDouble(type::widthOf).max().orElse(0);
    double x =
        switch (type.anchor()) {
          case START -> 0;
          case MIDDLE -> width / 2;
          case END -> width;
        };
    List<Shape> labels =
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).isBlank())
            .<Shape>mapToObj(
                i -> new Shape.Label(x, (i + 0.5) * type.lineHeight(), lines.get(i), type))
            .toList();
    return new Scene(width, lines.size() * type.lineHeight(), labels);
  }

  public static Scene text(String text, TextStyle type) {
    return text(text.lines().toList(), type);
  }

  /** Scenes from left to right, centred on one horizontal line. */
  public static Scene row(double gap, List<Scene> scenes) {
    double height = scenes.stream().mapToDouble(Scene::height).max().orElse(0);
    List<Scene> placed = new ArrayList<>();
    double x = 0;
    for (Scene scene : scenes) {
      placed.add(scene.moved(x, (height - scene.height) / 2));
      x += scene.isEmpty() ? 0 : scene.width + gap;
    }
    return layers(placed).sized(Math.max(0, x - gap), height);
  }

  /** Scenes from top to bottom, centred on one vertical line. */
  public static Scene column(double gap, List<Scene> scenes) {
    double width = scenes.stream().mapToDouble(Scene::width).max().orElse(0);
    List<Scene> placed = new ArrayList<>();
    double y = 0;
    for (Scene scene : scenes) {
      placed.add(scene.moved((width - scene.width) / 2, y));
      y += scene.isEmpty() ? 0 : scene.height + gap;
    }
    return layers(placed).sized(width, Math.max(0, y - gap));
  }

  /** Scenes on top of each other, back to front. */
  public static Scene layers(List<Scene> scenes) {
    Interrupts.check();
    return new Scene(
        scenes.stream().mapToDouble(Scene::width).max().orElse(0),
        scenes.stream().mapToDouble(Scene::height).max().orElse(0),
        scenes.stream().flatMap(scene -> scene.shapes.stream()).toList(),
        scenes.stream().map(Scene::words).collect(Collectors.joining(" ")).strip());
  }

  /** This scene with room on its left and above it. */
  public Scene moved(double x, double y) {
    return new Scene(
        x + width, y + height, shapes.stream().map(s -> s.placed(x, y, 1)).toList(), words);
  }

  /** The same shapes, taking other room. */
  public Scene sized(double newWidth, double newHeight) {
    return new Scene(newWidth, newHeight, shapes, words);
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
    return layers(List.of(this, other.moved(x, y)));
  }

  /** This scene over a caption, which wraps to its width. */
  public Scene captioned(String caption) {
    return captioned(caption, TextStyle.of(14), 200);
  }

  /** The same in another type. Under a narrow scene, the lines may be {@code leastWidth} long. */
  public Scene captioned(String caption, TextStyle type, double leastWidth) {
    return column(8, List.of(this, text(type.wrap(caption, Math.max(width, leastWidth)), type)));
  }

  public Scene scaled(double scale) {
    return new Scene(
        width * scale,
        height * scale,
        shapes.stream().map(s -> s.placed(0, 0, scale)).toList(),
        words);
  }

  public Scene padded(double margin) {
    return moved(margin, margin).sized(width + 2 * margin, height + 2 * margin);
  }

  /** This scene on a box of its size, with corners of this radius. */
  public Scene onBox(double radius, Pen pen) {
    return layers(
        List.of(new Scene(0, 0, List.of(new Shape.Box(0, 0, width, height, radius, pen))), this));
  }

  public boolean isEmpty() {
    return width == 0 && height == 0;
  }
}
