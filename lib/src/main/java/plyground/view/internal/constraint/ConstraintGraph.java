package plyground.view.internal.constraint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.constraint.Csp;
import plyground.core.internal.Text;
import plyground.view.internal.graph.GraphSketch;
import plyground.view.internal.graph.GraphSketch.Edge;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * The constraint graph: a card for each variable, and a line for each constrained pair. A
 * constraint on more variables is a numbered square joined to them all. What fits on no line is
 * listed below.
 */
final class ConstraintGraph {
  private static final int MOST_VARIABLES = 24;
  private static final int MOST_LINES = 70;
  private static final int MOST_NOTES = 10;
  private static final int SMALLEST_GROUP = 4;

  /** A map to colour has about so many lines for each variable at most. */
  private static final int LINES_IN_A_MAP = 2;

  private static final double SQUARE = 22;
  private static final TextStyle LABEL = TextStyle.of(13);

  /** A line of the graph, and the variables of the constraint that it belongs to. */
  private record Line(Edge edge, Set<String> scope) {}

  private final List<String> names;
  private final VariableCards cards;
  private final List<Line> lines = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Scene> squares = new ArrayList<>();
  private final Set<Set<String>> groups = new HashSet<>();
  private final GraphSketch sketch;

  ConstraintGraph(Csp csp) {
    names = csp.variables();
    cards = new VariableCards(csp);
    Map<List<String>, List<String>> constraints = new LinkedHashMap<>();
    csp.scopes()
        .forEach(scope -> constraints.put(scope, new ArrayList<>(csp.constraintsBetween(scope))));
    List<List<String>> joined = csp.scopes().stream().filter(scope -> scope.size() > 1).toList();
    boolean isColouring =
        joined.size() > 1
            && joined.size() <= LINES_IN_A_MAP * names.size()
            && joined.stream()
                .allMatch(scope -> different(scope).containsAll(csp.constraintsBetween(scope)));
    if (isColouring) {
      notes.add("Variables joined by a line must differ.");
    } else {
      addGroups(constraints);
    }
    constraints.forEach((scope, texts) -> add(scope, String.join(", ", texts), !isColouring));
    Stream<Scene> blanks =
        names.stream().map(x -> new Scene(cards.width, VariableCards.HEIGHT, List.of()));
    sketch =
        new GraphSketch(
            Stream.concat(blanks, squares.stream()).toList(),
            lines.stream().map(Line::edge).toList());
    sketch
        .unlabelled()
        .forEach(i -> notes.add("Also: " + Text.shorten(lines.get(i).edge.label(), 200)));
  }

  static boolean fits(Csp csp) {
    return csp.variables().size() <= MOST_VARIABLES
        && csp.scopes().stream()
                .mapToInt(scope -> scope.size() > 2 ? scope.size() : scope.size() - 1)
                .sum()
            <= MOST_LINES;
  }

  Scene scene(CspSnapshot snapshot) {
    Set<String> checked =
        Stream.concat(Stream.of(snapshot.focus()), snapshot.against().stream())
            .collect(Collectors.toSet());
    Scene graph =
        sketch.scene(
            node ->
                node < names.size()
                    ? cards.card(snapshot, names.get(node))
                    : squares.get(node - names.size()),
            line ->
                isChecked(lines.get(line), checked)
                    ? Pen.line(Colours.PURPLE, 3.5)
                    : GraphSketch.PLAIN);
    List<String> shown = new ArrayList<>(notes.subList(0, Math.min(notes.size(), MOST_NOTES)));
    if (notes.size() > MOST_NOTES) {
      shown.add("… and " + (notes.size() - MOST_NOTES) + " more.");
    }
    return graph.captioned(String.join("\n", shown), LABEL.start(), 320);
  }

  /** Many variables that all differ become one square, and their pairs lose the ≠. */
  private void addGroups(Map<List<String>, List<String>> constraints) {
    for (int first = 0; first < names.size(); ) {
      List<String> group = new ArrayList<>();
      for (String y : names.subList(first, names.size())) {
        if (group.stream()
            .map(x -> List.of(x, y))
            .allMatch(
                pair ->
                    constraints.getOrDefault(pair, List.of()).stream()
                        .anyMatch(different(pair)::contains))) {
          group.add(y);
        }
      }
      if (group.size() < SMALLEST_GROUP) {
        first++;
      } else {
        constraints.forEach(
            (scope, texts) ->
                texts.removeIf(
                    text -> group.containsAll(scope) && different(scope).contains(text)));
        groups.add(Set.copyOf(group));
        add(group, "alldiff(" + String.join(", ", group) + ")", false);
      }
    }
    constraints.values().removeIf(List::isEmpty);
  }

  /** The ways to say that a pair must differ. */
  private static List<String> different(List<String> scope) {
    return scope.size() == 2
        ? List.of(scope.get(0) + " ≠ " + scope.get(1), scope.get(1) + " ≠ " + scope.get(0))
        : List.of();
  }

  private void add(List<String> scope, String text, boolean isLabelled) {
    if (scope.size() == 2) {
      lines.add(
          new Line(
              new Edge(
                  names.indexOf(scope.get(0)),
                  names.indexOf(scope.get(1)),
                  isLabelled ? text : "",
                  false),
              Set.copyOf(scope)));
      return;
    }
    if (scope.size() > 1) {
      int square = names.size() + squares.size();
      squares.add(square(squares.size() + 1));
      scope.forEach(
          x ->
              lines.add(
                  new Line(new Edge(names.indexOf(x), square, "", false), Set.copyOf(scope))));
    }
    notes.add(
        (scope.size() > 1 ? "Square " + squares.size() + ": " : "Also: ")
            + Text.shorten(text, 200));
  }

  /** Of an all-different, only the lines to the two variables of the arc are being checked. */
  private boolean isChecked(Line line, Set<String> checked) {
    return line.scope.equals(checked)
        || (groups.contains(line.scope)
            && checked.size() == 2
            && line.scope.containsAll(checked)
            && checked.contains(names.get(line.edge.from())));
  }

  private static Scene square(int number) {
    Canvas canvas = new Canvas();
    canvas.box(0, 0, SQUARE, SQUARE, Pen.filled(Colours.WASH).outlined(Colours.BLACK, 1.3));
    canvas.text(SQUARE / 2, SQUARE / 2, Integer.toString(number), LABEL);
    return canvas.scene(SQUARE, SQUARE);
  }
}
