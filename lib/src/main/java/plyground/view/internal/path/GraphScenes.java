package plyground.view.internal.path;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.internal.Text;
import plyground.path.Graph;
import plyground.path.Graph.Edge;
import plyground.path.Heuristic;
import plyground.path.PathSearch;
import plyground.path.internal.Costs;
import plyground.view.internal.graph.GraphSketch;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;
import plyground.view.internal.scene.TextStyle;

/** The pictures of one typed graph. The start has a wedge, and a goal has a double outline. */
public final class GraphScenes {
  private static final int LONGEST_NAME = 16;
  private static final TextStyle NAME = TextStyle.of(16).bold();
  private static final TextStyle NOTE = TextStyle.of(13);
  private static final Pen FAULTY =
      Pen.filled(Colours.RED_WASH).outlined(Colours.RED, 2.4).dashed();

  private final Graph graph;
  private final List<String> states;
  private final Function<String, List<String>> notes;
  private final double width;
  private final double height;
  private final GraphSketch sketch;

  /** With the value of h under each name, if the graph has any. */
  public GraphScenes(Graph graph) {
    this(
        graph,
        state ->
            graph.hasHeuristic() ? List.of("h = " + Costs.text(graph.estimate(state))) : List.of());
  }

  /** With some lines under each name. */
  GraphScenes(Graph graph, Function<String, List<String>> notes) {
    this.graph = graph;
    this.notes = notes;
    this.states = fromStartToGoal(graph);
    double names = states.stream().mapToDouble(state -> NAME.widthOf(name(state))).max().orElse(0);
    double lines =
        states.stream()
            .flatMap(state -> notes.apply(state).stream())
            .mapToDouble(NOTE::widthOf)
            .max()
            .orElse(0);
    this.width = Math.max(names + 28, lines + 16);
    this.height = 32 + 15 * notes.apply(graph.start()).size();
    this.sketch =
        new GraphSketch(
            states.stream().map(state -> box(state, SearchProgress.UNSEEN)).toList(),
            graph.edges().stream()
                .map(
                    edge ->
                        new GraphSketch.Edge(
                            states.indexOf(edge.from()),
                            states.indexOf(edge.to()),
                            Costs.text(edge.cost()),
                            !edge.isTwoWay()))
                .toList());
  }

  /** The order of a search that ignores the costs, so that a changed cost moves nothing. */
  private static List<String> fromStartToGoal(Graph graph) {
    return Stream.concat(
            PathSearch.breadthFirst().explore(graph).expanded().stream(), graph.states().stream())
        .distinct()
        .sorted(Comparator.comparing(graph::isGoal))
        .toList();
  }

  /** The graph with the true costs, and the states and edges at fault in red. */
  public static Scene of(Graph graph, Heuristic<?> judged) {
    @SuppressWarnings("unchecked") // the states of a graph are strings
    Heuristic<String> h = (Heuristic<String>) judged;
    List<String> tooHigh = h.overestimated();
    List<Heuristic.Move<String>> steep = h.inconsistentMoves();
    return new GraphScenes(
            graph,
            state ->
                List.of(
                    "h = " + Costs.text(h.estimate(state)),
                    "h* = " + Costs.text(h.trueCost(state))))
        .scene(
            state -> tooHigh.contains(state) ? FAULTY : SearchProgress.UNSEEN,
            edge ->
                steep.stream().anyMatch(move -> edge.leads(move.from(), move.to()))
                    ? Pen.line(Colours.RED, 3).dashed()
                    : GraphSketch.PLAIN);
  }

  public Scene plain() {
    return scene(SearchProgress.NONE);
  }

  /** The graph with only a path marked. */
  public Scene with(List<String> path) {
    return scene(new SearchProgress(Set.of(), Set.of(), List.of(), path));
  }

  /** Where a state lies in the picture. */
  public Area place(String state) {
    return sketch.box(states.indexOf(state));
  }

  /** Where the cost of an edge is written, if it found room. */
  public Optional<Area> place(Edge edge) {
    return sketch.label(graph.edges().indexOf(edge));
  }

  Scene scene(SearchProgress progress) {
    List<String> path = progress.path().stream().map(String::valueOf).toList();
    return scene(
        progress::pen,
        edge ->
            IntStream.range(1, path.size()).anyMatch(i -> edge.leads(path.get(i - 1), path.get(i)))
                ? SearchProgress.PATH
                : GraphSketch.PLAIN);
  }

  private Scene scene(Function<String, Pen> boxes, Function<Edge, Pen> edges) {
    Scene drawn =
        sketch.scene(
            i -> box(states.get(i), boxes.apply(states.get(i))),
            i -> edges.apply(graph.edges().get(i)));
    List<Edge> crowded = sketch.unlabelled().stream().map(graph.edges()::get).toList();
    return crowded.isEmpty()
        ? drawn
        : drawn.captioned("Also: " + Text.and(crowded), NOTE.start(), 320);
  }

  private Scene box(String state, Pen pen) {
    Canvas canvas = new Canvas();
    canvas.roundedBox(0, 0, width, height, 8, pen);
    if (graph.isGoal(state)) {
      canvas.roundedBox(3.5, 3.5, width - 7, height - 7, 5, Pen.line(Colours.BLACK, 1.2));
    }
    if (state.equals(graph.start())) {
      canvas.polygon(
          List.of(new Shape.Point(3, 10), new Shape.Point(12, 16), new Shape.Point(3, 22)),
          Pen.filled(Colours.BLACK));
    }
    canvas.text(width / 2, 16, name(state), NAME);
    List<String> lines = notes.apply(state);
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(width / 2, 33 + 15.0 * i, lines.get(i), NOTE);
    }
    return canvas.scene(width, height);
  }

  private static String name(String state) {
    return Text.shorten(state, LONGEST_NAME);
  }
}
