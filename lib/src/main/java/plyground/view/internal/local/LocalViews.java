package plyground.view.internal.local;

import java.util.List;
import java.util.stream.IntStream;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.local.Run;
import plyground.local.Run.Step;
import plyground.local.internal.Explained;
import plyground.view.Picture;
import plyground.view.internal.Animation;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.chart.RunCurve;
import plyground.view.internal.scene.Scene;

/** The picture and the animation of a local search: a state beside the error curve. */
public final class LocalViews implements TopicViews {
  private static final int CURVE_WIDTH = 480;
  private static final int CURVE_HEIGHT = 260;
  private static final int LARGEST_STATE = 400;
  private static final int GAP = 28;
  private static final int MOST_MEASURED = 200;
  private static final int LONGEST_MOVE = 60;

  @Override
  public void register(Gallery gallery) {
    gallery.addPicture(Run.class, LocalViews::picture);
    gallery.addAnimation(Run.class, LocalViews::animation);
  }

  private static Picture picture(Run<?> run) {
    RunCurve curve = new RunCurve(run, CURVE_WIDTH, CURVE_HEIGHT);
    Scene state = fitted(Gallery.ALL.scene(run.best()));
    Scene both = Scene.row(GAP, List.of(state, curve.scene()));
    return new Drawing(both.captioned(run.summary()), run.toString());
  }

  private static Animation animation(Run<?> run) {
    RunCurve curve = new RunCurve(run, CURVE_WIDTH, CURVE_HEIGHT);
    // States drawn from their text differ in size, and the curve must not move between frames.
    int stride = 1 + run.length() / MOST_MEASURED;
    List<Scene> sample =
        IntStream.iterate(0, step -> step <= run.length(), step -> step + stride)
            .mapToObj(step -> state(run, step))
            .toList();
    double width = sample.stream().mapToDouble(Scene::width).max().orElse(0);
    double height = sample.stream().mapToDouble(Scene::height).max().orElse(0);
    return new Animation(
        run.length() + 1,
        step -> {
          Scene state = state(run, step);
          Scene room =
              state.sized(Math.max(width, state.width()), Math.max(height, state.height()));
          Scene both = Scene.row(GAP, List.of(room, curve.scene(step)));
          return new Animation.Frame(both, sentence(run, step));
        });
  }

  private static Scene state(Run<?> run, int step) {
    Interrupts.check();
    Object move = run.steps().get(step).move();
    Object state = run.state(step);
    return fitted(move == null ? Gallery.ALL.scene(state) : Gallery.ALL.marked(state, move));
  }

  private static Scene fitted(Scene state) {
    double scale = LARGEST_STATE / Math.max(state.width(), state.height());
    return scale < 1 ? state.scaled(Math.max(scale, 0.6)) : state;
  }

  private static String sentence(Run<?> run, int index) {
    String end = index == run.length() ? " " + run.summary() : "";
    Step step = run.steps().get(index);
    String cost = Text.signed(Text.number(step.cost()));
    if (index == 0) {
      return "The search starts at cost " + cost + "." + end;
    }
    String before = Text.signed(Text.number(run.steps().get(index - 1).cost()));
    Object move = step.move();
    if (move instanceof Explained explained) {
      return explained.reason() + end;
    }
    String cause =
        move == null
            ? "The new round"
            : "The move “" + Text.shorten(move.toString(), LONGEST_MOVE) + "”";
    String what = move == null ? "the best cost" : "the cost";
    String event =
        switch (step.kind()) {
          case START, RESTART ->
              "Stuck at cost " + before + ", it restarts from a new state at cost " + cost;
          case IMPROVING -> cause + " lowers " + what + " from " + before + " to " + cost;
          case SIDEWAYS ->
              cause
                  + (move == null ? " leaves " : " goes sideways, leaving ")
                  + what
                  + " at "
                  + cost;
          case WORSENING -> cause + " raises " + what + " from " + before + " to " + cost;
        };
    return event + "." + end;
  }
}
