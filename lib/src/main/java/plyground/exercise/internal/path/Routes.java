package plyground.exercise.internal.path;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.path.Graph;
import plyground.path.internal.Costs;
import plyground.view.internal.Drawing;
import plyground.view.internal.path.GraphScenes;

/** What a list of states comes to on a graph. */
final class Routes {
  private Routes() {}

  /** Why it is no path from the start to a goal, if it is none. */
  static Optional<String> flaw(Graph graph, List<String> path) {
    if (path.isEmpty() || !graph.start().equals(path.get(0))) {
      return Optional.of("A path must begin with the start, " + graph.start() + ".");
    }
    for (int i = 1; i < path.size(); i++) {
      if (!graph.successors(path.get(i - 1)).contains(path.get(i))) {
        return Optional.of(
            "There is no edge from "
                + path.get(i - 1)
                + " to "
                + Text.shorten(path.get(i), 40)
                + ".");
      }
    }
    return graph.isGoal(path.get(path.size() - 1))
        ? Optional.empty()
        : Optional.of("A path must end with a goal.");
  }

  static double cost(Graph graph, List<String> path) {
    return IntStream.range(1, path.size())
        .mapToDouble(i -> graph.cost(path.get(i - 1), path.get(i)))
        .reduce(0, Costs::sum);
  }

  static String text(List<String> path) {
    return path.isEmpty() ? "none" : Text.shorten(String.join(" → ", path), 200);
  }

  static Drawing drawn(Graph graph, List<String> path) {
    String caption = "Your path: " + text(path);
    return new Drawing(
        new GraphScenes(graph).with(path).captioned(caption), caption + ". The graph: " + graph);
  }
}
