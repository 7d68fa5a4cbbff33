package plyground.view.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Function;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.Position;
import plyground.local.internal.StateValues;
import plyground.view.Drawable;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.scene.Embedded;
import plyground.view.internal.scene.Raster;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * Knows how each type of result is drawn, because each {@link TopicViews} has told it. Whatever it
 * does not know is drawn from its text.
 */
public final class Gallery {
  /** Every view of the kit. */
  public static final Gallery ALL = new Gallery();

  private static final int MOST_LINES = 40;
  private static final int LONGEST_LINE = 100;
  private static final int LONGEST_DESCRIPTION = 2_000;

  private static final double SMALL = 0.6;
  private static final double WIDEST_SMALL = 160;

  private final ByType<Scene> scenes = new ByType<>();
  private final ByType<Scene> thumbnails = new ByType<>();
  private final ByType<Function<Object, Scene>> marked = new ByType<>();
  private final ByType<Picture> pictures = new ByType<>();
  private final ByType<View> views = new ByType<>();
  private final ByType<Animation> animations = new ByType<>();

  private Gallery() {
    Raster.useNoDisplay();
    ServiceLoader.load(TopicViews.class, TopicViews.class.getClassLoader())
        .forEach(topic -> topic.register(this));
  }

  /** A drawing that stands alone, described by {@code toString()}, or as part of another. */
  public <T> void addScene(Class<T> type, Function<T, Scene> draw) {
    scenes.add(type, draw);
  }

  /** The same, for a result whose {@code toString()} is too long or too bare to describe it. */
  public <T> void addScene(Class<T> type, Function<T, Scene> draw, Function<T, String> describe) {
    addScene(type, draw);
    addPicture(type, result -> new Drawing(draw.apply(result), describe.apply(result)));
  }

  /** A small drawing of a position, 40 to 100 pixels wide, for under a tree's node. */
  public <T> void addThumbnail(Class<T> type, Function<T, Scene> draw) {
    thumbnails.add(type, draw);
  }

  /** A state with the move that led to it marked, as large as its scene, for replaying a run. */
  public <T> void addMarked(Class<T> type, BiFunction<T, Object, Scene> draw) {
    marked.add(type, state -> move -> draw.apply(state, move));
  }

  /** What is saved as the result's picture, if that is not just its scene. */
  public <T> void addPicture(Class<T> type, Function<T, Picture> draw) {
    pictures.add(type, draw);
  }

  /** What a cell shows, if that is more than the result's picture. */
  public <T> void addView(Class<T> type, Function<T, View> draw) {
    views.add(type, draw);
  }

  /** What a stepper plays. */
  public <T> void addAnimation(Class<T> type, Function<T, Animation> draw) {
    animations.add(type, draw);
  }

  /** The start of a result's text, for a description. */
  public static String briefly(Object result) {
    return Text.shorten(result.toString(), LONGEST_DESCRIPTION);
  }

  public Scene scene(Object result) {
    return scenes.draw(result).or(() -> own(result)).orElseGet(() -> asText(result, 15));
  }

  public Scene marked(Object state, Object move) {
    return marked.draw(state).map(mark -> mark.apply(move)).orElseGet(() -> scene(state));
  }

  public Scene thumbnail(Object position) {
    return thumbnails
        .draw(position)
        .or(
            () ->
                own(position)
                    .map(scene -> scene.scaled(Math.min(SMALL, WIDEST_SMALL / scene.width()))))
        .orElseGet(() -> asText(position, 11));
  }

  /** The one drawing of a result that draws itself. */
  private Optional<Scene> own(Object result) {
    if (result instanceof Drawable drawable) {
      return own(drawable.picture());
    }
    if (result instanceof Drawing drawing) {
      return Optional.of(drawing.scene());
    }

    return result instanceof View view ? Embedded.in(view.html()) : Optional.empty();
  }

  public Picture picture(Object result) {
    if (result instanceof Picture picture) {
      return picture;
    }
    if (!pictures.has(result)
        && !scenes.has(result)
        && !(result instanceof Position<?, ?>)
        && own(result).isEmpty()) {
      throw new BadInputException(
          "There is no single picture of "
              + Text.quote(String.valueOf(result))
              + ". Picture.of takes one tree, derivation, board, run or match.");
    }
    return pictures.draw(result).orElseGet(() -> new Drawing(scene(result), result.toString()));
  }

  public View view(Object result) {
    Interrupts.check();
    if (result instanceof View view) {
      return view;
    }
    if (draws(result)) {
      return views.draw(result).orElseGet(() -> picture(result));
    }
    String text = StateValues.text(result);
    return new HtmlView(Html.preformatted(text), text);
  }

  public Animation animation(Object result) {
    return animations
        .draw(result)
        .orElseThrow(
            () ->
                new BadInputException(
                    "Stepper.of takes something with steps: a derivation such as"
                        + " AlphaBeta.solve(tree), a run, a beam round, a generation or a match."));
  }

  /** Whether a result has more to show than its text. */
  public boolean draws(Object result) {
    return result instanceof View
        || result instanceof Position<?, ?>
        || views.has(result)
        || pictures.has(result)
        || scenes.has(result);
  }

  private static Scene asText(Object result, double size) {
    List<String> lines = StateValues.text(result).replace("\t", "  ").lines().toList();
    return Scene.text(
        lines.stream().limit(MOST_LINES).map(line -> Text.shorten(line, LONGEST_LINE)).toList(),
        TextStyle.of(size).mono().start());
  }

  /** Ways to draw, by the type drawn. The first that fits is taken. */
  private static final class ByType<R> {
    private final Map<Class<?>, Function<Object, R>> byType = new LinkedHashMap<>();

    <T> void add(Class<T> type, Function<T, R> draw) {
      byType.put(type, result -> draw.apply(type.cast(result)));
    }

    boolean has(Object result) {
      return byType.keySet().stream().anyMatch(type -> type.isInstance(result));
    }

    Optional<R> draw(Object result) {
      return byType.entrySet().stream()
          .filter(entry -> entry.getKey().isInstance(result))
          .findFirst()
          .map(entry -> entry.getValue().apply(result));
    }
  }
}
