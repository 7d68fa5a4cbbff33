package plyground.live.internal;

import static plyground.live.internal.ControlHtml.asking;

import java.util.function.Function;
import plyground.core.Fraction;
import plyground.path.Graph;
import plyground.path.internal.Costs;
import plyground.view.internal.path.GraphScenes;

/** A graph in which a click changes a cost or a value of h. */
public final class GraphEditor extends ProblemEditor<Graph> {
  public GraphEditor(Graph graph, Function<Graph, ?> lambda) {
    super(graph, lambda);
  }

  @Override
  Graph changed(Graph graph, Action action) {
    double number = Fraction.parse(action.text()).doubleValue();
    if (action.verb().equals("estimate")) {
      return graph.withEstimate(graph.states().get(action.number()), number);
    }
    Graph.Edge edge = graph.edges().get(action.number());
    return graph.withCost(edge.from(), edge.to(), number);
  }

  @Override
  String board(Graph graph) {
    GraphScenes scenes = new GraphScenes(graph);
    ClickablePicture overlay = new ClickablePicture(scenes.plain());
    for (String state : graph.states()) {
      String action = "estimate " + graph.states().indexOf(state);
      overlay.spot(
          scenes.place(state),
          "node",
          "h of " + state,
          asking(action, Costs.text(graph.estimate(state))));
    }
    for (Graph.Edge edge : graph.edges()) {
      String action = "cost " + graph.edges().indexOf(edge);
      scenes
          .place(edge)
          .ifPresent(
              area ->
                  overlay.spot(
                      area, "node", "Cost of " + edge, asking(action, Costs.text(edge.cost()))));
    }
    return overlay.html("The graph", 1.25);
  }

  @Override
  String hint() {
    return "Click a cost to change it, or a state to change its h. Type the number, and press Enter.";
  }
}
