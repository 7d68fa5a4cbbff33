package plyground.view.internal.path;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import plyground.path.PathNode;
import plyground.path.PathResult;
import plyground.path.PathStep;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Legend;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;

/**
 * How far a search has come, in states.
 *
 * @param current the state that is being expanded, or none
 * @param path the way to that state, or the solution
 */
record Progress(Set<?> expanded, Set<?> frontier, List<?> current, List<?> path) {
  static final Progress NONE = new Progress(Set.of(), Set.of(), List.of(), List.of());

  static final Pen UNSEEN = Pen.filled(Ink.PAPER).outlined(Ink.GREY, 1.3);
  static final Pen EXPANDED = Pen.filled(Ink.BLUE_WASH).outlined(Ink.BLUE, 1.3);
  static final Pen FRONTIER = Pen.filled(Ink.PAPER).outlined(Ink.BLUE, 2.4).dashed();
  static final Pen CURRENT = Pen.filled(Ink.HIGHLIGHT).outlined(Ink.BLACK, 2.2);
  static final Pen PATH = Pen.line(Ink.GREEN, 3.6);

  static <S> Progress of(PathStep<S> step) {
    Set<S> expanded =
        step.sinceStart().stream()
            .skip(1)
            .map(earlier -> earlier.node().state())
            .collect(Collectors.toSet());
    Set<S> frontier = step.frontier().stream().map(PathNode::state).collect(Collectors.toSet());
    return new Progress(
        expanded,
        frontier,
        step.isStart() ? List.of() : List.of(step.node().state()),
        step.node().path());
  }

  /** The end of a search. If its last steps were not kept, its frontier is not known. */
  static Progress of(PathResult<?> result) {
    List<? extends PathStep<?>> steps = result.steps();
    if (result.isCutShort() || steps.isEmpty()) {
      return new Progress(
          result.canListExpanded() ? new HashSet<>(result.expanded()) : Set.of(),
          Set.of(),
          List.of(),
          result.path());
    }
    Progress last = of(steps.get(steps.size() - 1));
    return new Progress(last.expanded, last.frontier, List.of(), result.path());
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
