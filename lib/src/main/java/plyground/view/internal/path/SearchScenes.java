package plyground.view.internal.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import plyground.core.internal.Text;
import plyground.path.Graph;
import plyground.path.PathResult;
import plyground.path.PathStep;
import plyground.problems.maze.Maze;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The picture of one search, its table, and its frames. All of them share one layout. */
public final class SearchScenes<S> {
  private static final int MOST_ROWS = 30;
  private static final int MOST_STATES_SHOWN = 36;
  private static final int LONGEST_IN_A_TREE = 16;
  private static final double WIDEST = 760;
  private static final TextStyle FRONTIER = TextStyle.of(15).start();
  private static final Scene ARROW = Scene.text("→", TextStyle.of(14));

  private final PathResult<S> result;
  private final Function<SearchProgress, Scene> stage;
  private final Map<PathStep<S>, PathTree<S>> trees = new HashMap<>();

  SearchScenes(PathResult<S> result) {
    this.result = result;
    if (result.problem() instanceof Graph graph) {
      stage = withLegend(new GraphScenes(graph)::scene);
    } else if (result.problem() instanceof Maze maze) {
      stage = withLegend(new MazeScenes(maze)::scene);
    } else {
      stage = this::states;
    }
  }

  /**
   * The table that exams ask for: what leaves the frontier at each step, and what is left in it.
   */
  public static View table(PathResult<?> result) {
    String letter = result.search().sortsBy();
    List<List<?>> rows = new ArrayList<>();
    for (PathStep<?> step : result.steps().subList(0, Math.min(MOST_ROWS, result.steps().size()))) {
      rows.add(List.of(step.number(), step.isStart() ? "" : step.node(), step.frontierText()));
    }
    View table =
        View.table(
            List.of(
                "Step",
                "Expanded",
                "Frontier afterwards" + (letter.isEmpty() ? "" : ", with " + letter)),
            rows);
    return rows.size() == result.steps().size() && !result.isCutShort()
        ? table
        : View.column(table, View.text("The table stops here. Stepper.of shows more steps."));
  }

  Picture picture() {
    return new Drawing(end().captioned(result.summary()), result.toString());
  }

  /** With the table, if the states are short enough to list. */
  View view() {
    return hasTree() ? View.column(picture(), table(result)) : picture();
  }

  Animation animation() {
    List<PathStep<S>> steps = result.steps();
    String ending =
        (result.isCutShort() ? "The later steps were not kept. " : "") + result.summary();
    return new Animation(
        steps.size() + 1,
        i ->
            i == steps.size()
                ? new Animation.Frame(end(), ending)
                : new Animation.Frame(at(steps.get(i)), steps.get(i).reason()));
  }

  private Scene at(PathStep<S> step) {
    List<PathStep<S>> pass = step.sinceStart();
    Scene both = stage.apply(SearchProgress.of(step)).together(tree(pass.get(0), pass.size() - 1));
    String frontier = hasTree() ? step.frontierText() : Text.count(step.frontier().size(), "node");
    return both.over(
        Scene.text(FRONTIER.wrap("Frontier: " + frontier, Math.max(both.width(), 400)), FRONTIER));
  }

  private Scene end() {
    Optional<PathStep<S>> lastStart =
        result.steps().stream().filter(PathStep::isStart).reduce((first, second) -> second);
    return stage
        .apply(SearchProgress.of(result))
        .together(lastStart.map(start -> tree(start, Integer.MAX_VALUE)).orElse(Scene.EMPTY));
  }

  private boolean hasTree() {
    return !result.steps().isEmpty()
        && (result.problem() instanceof Graph
            || (!(result.problem() instanceof Maze)
                && result.steps().get(0).node().toString().length() <= LONGEST_IN_A_TREE));
  }

  private synchronized Scene tree(PathStep<S> start, int step) {
    return hasTree() ? trees.computeIfAbsent(start, this::treeFrom).scene(step) : Scene.EMPTY;
  }

  private PathTree<S> treeFrom(PathStep<S> start) {
    return new PathTree<>(
        result,
        result.steps().stream()
            .skip(start.number())
            .takeWhile(step -> step.equals(start) || !step.isStart())
            .toList());
  }

  private static Function<SearchProgress, Scene> withLegend(Function<SearchProgress, Scene> draw) {
    return progress -> Scene.column(10, List.of(draw.apply(progress), SearchProgress.legend()));
  }

  /** A problem with no map: the state that is being expanded, or else the states along the path. */
  private Scene states(SearchProgress progress) {
    if (!progress.current().isEmpty() || progress.path().size() < 2) {
      return hasTree()
          ? Scene.EMPTY
          : Gallery.ALL.scene(
              progress.current().isEmpty() ? result.problem().start() : progress.current().get(0));
    }
    List<Scene> shown = new ArrayList<>();
    for (Object state :
        progress.path().subList(0, Math.min(progress.path().size(), MOST_STATES_SHOWN))) {
      Scene arrow =
          shown.size() + 1 < progress.path().size()
              ? ARROW
              : new Scene(ARROW.width(), 0, List.of());
      shown.add(Scene.row(6, List.of(Gallery.ALL.thumbnail(state), arrow)));
    }
    Scene strip = Grid.tiled(shown, 8, WIDEST);
    int rest = progress.path().size() - shown.size();
    return rest == 0 ? strip : strip.captioned("… and " + Text.count(rest, "more state") + ".");
  }
}
