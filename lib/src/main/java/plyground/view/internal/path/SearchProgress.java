package plyground.view.internal.path;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import plyground.path.PathNode;
import plyground.path.PathResult;
import plyground.path.PathStep;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Legend;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;

/**
 * How far a search has come, in states.
 *
 * @param current the state that is being expanded, or none
 * @param path the way to that state, or the solution
 */
record SearchProgress(Set<?> expanded, Set<?> frontier, List<?> current, List<?> path) {
  static final SearchProgress NONE = new SearchProgress(Set.of(), Set.of(), List.of(), List.of());

  static final Pen UNSEEN = Pen.filled(Colours.PAPER).outlined(Colours.GREY, 1.3);
  static final Pen EXPANDED = Pen.filled(Colours.BLUE_WASH).outlined(Colours.BLUE, 1.3);
  static final Pen FRONTIER = Pen.filled(Colours.PAPER).outlined(Colours.BLUE, 2.4).dashed();
  static final Pen CURRENT = Pen.filled(Colours.HIGHLIGHT).outlined(Colours.BLACK, 2.2);
  static final Pen PATH = Pen.line(Colours.GREEN, 3.6);

  static <S> SearchProgress of(PathStep<S> step) {
    Set<S> expanded =
        step.sinceStart().stream()
            .skip(1)
            .map(earlier -> earlier.node().state())
            .collect(Collectors.toSet());
    Set<S> frontier = step.frontier().stream().map(PathNode::state).collect(Collectors.toSet());
    return new SearchProgress(
        expanded,
        frontier,
        step.isStart() ? List.of() : List.of(step.node().state()),
        step.node().path());
  }

  /** The end of a search. If its last steps were not kept, its frontier is not known. */
  static SearchProgress of(PathResult<?> result) {
    List<? extends PathStep<?>> steps = result.steps();
    if (result.isCutShort() || steps.isEmpty()) {
      return new SearchProgress(
          result.canListExpanded() ? new HashSet<>(result.expanded()) : Set.of(),
          Set.of(),
          List.of(),
          result.path());
    }
    SearchProgress last = of(steps.get(steps.size() - 1));
    return new SearchProgress(last.expanded, last.frontier, List.of(), result.path());
  }

  Pen pen(Object state) {
    if (current.contains(state)) {
      return CURRENT;
    }
    return frontier.contains(state) ? FRONTIER : expanded.contains(state) ? EXPANDED : UNSEEN;
  }

  /** What the pens mean. */
  static Scene legend() {
    return Scene.row(
        16,
        List.of(
            Legend.box(EXPANDED, "expanded"),
            Legend.box(FRONTIER, "frontier"),
            Legend.line(PATH, "path")));
  }
}
