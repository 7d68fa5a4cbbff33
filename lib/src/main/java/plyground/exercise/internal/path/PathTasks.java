package plyground.exercise.internal.path;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.sheet.Task;
import plyground.exercise.internal.sheet.Task.Part;
import plyground.exercise.internal.sheet.Task.Room;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathResult;
import plyground.path.PathSearch;
import plyground.path.internal.Costs;
import plyground.view.View;
import plyground.view.internal.path.GraphScenes;
import plyground.view.internal.path.SearchScenes;

/** Worksheet questions on searching a graph, and on its heuristic. */
public final class PathTasks {
  static final List<PathSearch> SEARCHES =
      List.of(
          PathSearch.breadthFirst(),
          PathSearch.depthFirst(),
          PathSearch.uniformCost(),
          PathSearch.greedy(),
          PathSearch.aStar());

  private static final String SIGNS = "The start has a wedge, and a goal has a double outline.";

  private PathTasks() {}

  public static Task searches(String notation) {
    Graph graph = Graph.parse(notation);
    List<PathResult<String>> results =
        SEARCHES.stream()
            .limit(graph.hasHeuristic() ? SEARCHES.size() : 3)
            .map(search -> SearchChecks.byHand(search, graph))
            .toList();
    List<String> headings = List.of("Search", "Order of expansion", "Path", "Cost");
    List<List<?>> rows = new ArrayList<>();
    results.forEach(
        one ->
            rows.add(
                List.of(
                    one.search(),
                    String.join(", ", one.expanded()),
                    Routes.text(one.path()),
                    Costs.text(one.cost()))));
    PathResult<String> last = results.get(results.size() - 1);
    int step = Math.min(2, last.expansions());
    GraphScenes scenes = new GraphScenes(graph);
    return new Task(
        "Searching for a path",
        SIGNS
            + " Each search remembers the states that it has reached, and tests for the goal when a node leaves the frontier. Ties are broken alphabetically."
            + " Depth-first search skips only the states that it has expanded. A search that sorts its frontier takes a state again if it finds a cheaper path to it.",
        scenes.plain(),
        List.of(scenes.with(last.path())),
        List.of(
            inTable("Fill in the table.", headings, rows),
            onALine(
                Text.format(
                    "%s has expanded %s. Which states are in its frontier, and with which %s?",
                    last.search(), Text.count(step, "node"), last.search().sortsBy()),
                last.steps().get(step).frontierText(),
                SearchScenes.table(last))));
  }

  /** It asks about the first state that is neither the start nor a goal. */
  public static Task heuristic(String notation) {
    Graph graph = Graph.parse(notation);
    String state =
        graph.states().stream()
            .filter(one -> graph.hasHeuristic() && !one.equals(graph.start()) && !graph.isGoal(one))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "This question needs values of h, and a state between the start and the goal."));
    Heuristic<String> h = Heuristic.of(graph);
    List<String> headings = Stream.concat(Stream.of("State"), graph.states().stream()).toList();
    List<String> costs =
        Stream.concat(
                Stream.of("h*"), graph.states().stream().map(one -> Costs.text(h.trueCost(one))))
            .toList();
    String changed =
        "Only h("
            + state
            + ") may change, and it is never negative. For which of its values is the heuristic ";
    return new Task(
        "Judging a heuristic",
        SIGNS + " The true cost h* of a state is the cost of its cheapest path to a goal.",
        new GraphScenes(graph).plain(),
        List.of(GraphScenes.of(graph, h)),
        List.of(
            inTable("Give the true cost of each state.", headings, List.of(costs)),
            onALine(
                changed + "admissible?",
                h.admissibleValues(state),
                View.text("No h may be above its h*.")),
            onALine(
                "For which is it consistent?",
                h.consistentValues(state),
                View.text(conditions(graph, state)))));
  }

  private static String conditions(Graph graph, String state) {
    Function<String, String> h = one -> one.equals(state) ? "h" : Costs.text(graph.estimate(one));
    List<String> all = new ArrayList<>();
    for (String from : graph.states()) {
      graph.successors(from).stream()
          .filter(to -> from.equals(state) || to.equals(state))
          .forEach(
              to ->
                  all.add(
                      Text.format(
                          "%s → %s needs %s ≤ %s + %s.",
                          from, to, h.apply(from), Costs.text(graph.cost(from, to)), h.apply(to))));
    }
    return String.join(" ", all) + " Every other edge must be consistent too.";
  }

  private static Part inTable(
      String question, List<String> headings, List<? extends List<?>> rows) {
    Room room =
        new Room(0, headings, rows.stream().map(row -> String.valueOf(row.get(0))).toList());
    return new Part(question, room, "", List.of(View.table(headings, rows)));
  }

  private static Part onALine(String question, Object answer, View working) {
    return new Part(
        question, new Room(1, List.of(), List.of()), answer.toString(), List.of(working));
  }
}
