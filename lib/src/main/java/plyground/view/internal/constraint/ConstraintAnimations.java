package plyground.view.internal.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import plyground.constraint.CspSearch;
import plyground.constraint.CspStep;
import plyground.constraint.CspStep.Kind;
import plyground.constraint.Propagation;
import plyground.core.internal.Text;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** What a stepper plays: a frame for each step that was kept, and a last one for the result. */
final class ConstraintAnimations {
  private static final List<String> AC3 =
      List.of(
          "queue ← all arcs",
          "while the queue is not empty:",
          "  X → Y ← the first arc of the queue",
          "  remove X's values with no partner in Y",
          "  if X is empty: no solution",
          "  if X changed: add each Z → X, Z ≠ Y");
  private static final List<String> BACKTRACKING =
      List.of(
          "if all are assigned: a solution",
          "X ← the next variable",
          "for each value v of X:",
          "  if v breaks a constraint: skip it",
          "  assign X = v",
          "  do the inference, if any",
          "  if no domain is empty: search on",
          "  take X = v back");

  private static final int MOST_QUEUED = 10;
  private static final double ROW = 21;
  private static final TextStyle ARC = TextStyle.of(14).start();

  private ConstraintAnimations() {}

  static Animation of(Propagation result) {
    Function<CspSnapshot, Scene> stage = CspPainters.of(result.domains().csp());
    List<CspStep> steps = result.steps();
    boolean hasQueue = !steps.get(0).queue().isEmpty();
    return new Animation(
        hasQueue ? AC3 : List.of(),
        steps.size() + 1,
        i -> {
          if (i == steps.size()) {
            return last(
                stage.apply(CspSnapshot.of(result.domains())),
                result.isCutShort(),
                result.summary());
          }
          CspStep step = steps.get(i);
          Scene state = stage.apply(CspSnapshot.of(step));
          int added = added(step, steps.get(Math.max(0, i - 1)));
          return hasQueue
              ? new Animation.Frame(
                  state.beside(queue(step, added)),
                  step.reason(),
                  added > 0 ? AC3.size() - 1 : lineOfAc3(step))
              : new Animation.Frame(state, step.reason());
        });
  }

  static Animation of(CspSearch search) {
    Function<CspSnapshot, Scene> stage = CspPainters.of(search.csp());
    List<CspStep> steps = search.steps();
    IntFunction<Scene> tree =
        SearchTree.fits(search) ? new SearchTree(search).frames() : i -> Scene.EMPTY;
    return new Animation(
        BACKTRACKING,
        steps.size() + 1,
        i -> {
          if (i == steps.size()) {
            CspSnapshot outcome =
                search.isSolved()
                    ? CspSnapshot.of(search.solution())
                    : CspSnapshot.of(search.csp());
            Scene end = stage.apply(outcome).together(tree.apply(i));
            return last(end, search.isCutShort(), search.summary());
          }
          CspStep step = steps.get(i);
          Scene both = stage.apply(CspSnapshot.of(step)).together(tree.apply(i));
          return new Animation.Frame(both, step.reason(), lineOfBacktracking(step));
        });
  }

  private static Animation.Frame last(Scene scene, boolean isCutShort, String summary) {
    return new Animation.Frame(
        scene, (isCutShort ? "The later steps were not kept. " : "") + summary);
  }

  /** How many arcs a step puts back in the queue. It is 0 if the step before was not kept. */
  private static int added(CspStep step, CspStep previous) {
    boolean followsOn = step.kind() == Kind.REVISE && previous.queue().indexOf(step.arc()) == 0;
    return followsOn ? Math.max(0, step.queue().size() - previous.queue().size() + 1) : 0;
  }

  /** The arc that is checked, over the arcs that wait. Those that have just been added are bold. */
  private static Scene queue(CspStep step, int added) {
    List<String> waiting = step.queue();
    List<String> lines = new ArrayList<>(waiting.subList(0, Math.min(waiting.size(), MOST_QUEUED)));
    int bold = added;
    if (waiting.size() > MOST_QUEUED) { // leave out the middle, since new arcs join at the end
      bold = Math.min(added, MOST_QUEUED - 3);
      lines.subList(MOST_QUEUED - bold - 1, MOST_QUEUED).clear();
      lines.add(Text.format("… %,d more", waiting.size() - lines.size() - bold));
      lines.addAll(waiting.subList(waiting.size() - bold, waiting.size()));
    }
    lines.replaceAll(arc -> Text.shorten(arc, 24));
    String checked = Text.shorten(step.arc(), 24);
    double width =
        Math.max(
            130,
            16
                + Math.max(
                    ARC.widthOf(checked),
                    lines.stream().mapToDouble(ARC.bold()::widthOf).max().orElse(0)));
    Canvas canvas = new Canvas();
    canvas.text(0, ROW / 2, "Checking", ARC.in(Colours.GREY));
    canvas.box(
        0, ROW, width, ROW + 2, Pen.line(checked.isEmpty() ? Colours.FAINT : Colours.PURPLE, 2));
    canvas.text(8, 1.5 * ROW + 1, checked, ARC);
    canvas.text(0, 3 * ROW, "Queue: " + Text.count(waiting.size(), "arc"), ARC.in(Colours.GREY));
    int old = lines.size() - bold;
    for (int i = 0; i < lines.size(); i++) {
      canvas.box(
          0,
          (3.6 + i) * ROW,
          width,
          ROW,
          Pen.filled(i < old ? Colours.WASH : Colours.GREEN_WASH).outlined(Colours.FAINT, 1));
      canvas.text(8, (4.1 + i) * ROW, lines.get(i), i < old ? ARC : ARC.bold());
    }
    return canvas.scene(width, (3.7 + lines.size()) * ROW);
  }

  private static int lineOfAc3(CspStep step) {
    return step.kind() == Kind.START ? 0 : step.emptiesDomain() ? 4 : 3;
  }

  private static int lineOfBacktracking(CspStep step) {
    return switch (step.kind()) {
      case START -> -1;
      case SOLUTION -> 0;
      case CHOOSE -> 1;
      case REJECT -> 3;
      case ASSIGN -> 4;
      case REVISE -> 5;
      case UNDO -> 7;
    };
  }
}
