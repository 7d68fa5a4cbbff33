package plyground.view.internal.constraint;

import java.util.List;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.CspSearch;
import plyground.constraint.CspStep;
import plyground.constraint.Domains;
import plyground.constraint.Propagation;
import plyground.constraint.internal.Change;
import plyground.problems.sudoku.Sudoku;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The views of constraint problems and their results. */
public final class ConstraintViews implements TopicViews {

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Csp.class, ConstraintViews::problem, Gallery::briefly);
    gallery.addScene(Domains.class, domains -> scene(CspSnapshot.of(domains)), Gallery::briefly);
    gallery.addScene(
        CspStep.class,
        step -> scene(CspSnapshot.of(step)).captioned(step.reason()),
        Gallery::briefly);
    gallery.addScene(Assignment.class, state -> state(state, ""), Gallery::briefly);
    gallery.addThumbnail(Assignment.class, ConstraintViews::thumbnail);
    gallery.addScene(Propagation.class, ConstraintViews::propagation, Gallery::briefly);
    gallery.addScene(CspSearch.class, ConstraintViews::search, Gallery::briefly);
    gallery.addMarked(
        Assignment.class,
        (state, move) -> state(state, move instanceof Change change ? change.variableName() : ""));
    gallery.addAnimation(Propagation.class, ConstraintAnimations::of);
    gallery.addAnimation(CspSearch.class, ConstraintAnimations::of);
  }

  private static Scene problem(Csp csp) {
    return csp.origin().orElse(csp) instanceof Sudoku puzzle
        ? Gallery.ALL.scene(puzzle)
        : scene(CspSnapshot.of(csp));
  }

  /** Domains on the problem's own board, or else on its graph. */
  public static Scene scene(CspSnapshot snapshot) {
    return CspPainters.of(snapshot.csp()).apply(snapshot);
  }

  /** A state of local search, over the table of its neighbours. */
  private static Scene state(Assignment state, String changed) {
    Scene values =
        CspPainters.complete(CspSnapshot.of(state).focusing(changed, List.of(), List.of()));
    return Scene.column(14, List.of(values, NeighbourTable.of(state)));
  }

  private static Scene thumbnail(Assignment state) {
    List<String> lines =
        state.csp().variables().stream()
            .map(x -> CspSnapshot.name(x) + " = " + CspSnapshot.text(state.value(x)))
            .toList();
    return lines.size() <= DomainTable.MOST_COLUMNS
        ? Scene.text(lines, TextStyle.of(13))
        : CspPainters.complete(CspSnapshot.of(state));
  }

  private static Scene propagation(Propagation result) {
    Scene end = scene(CspSnapshot.of(result.domains()));
    boolean hasTable =
        result.domains().csp().variables().size() <= DomainTable.MOST_COLUMNS
            && !result.isCutShort();
    return end.together(hasTable ? DomainTable.of(result.steps()) : Scene.EMPTY)
        .captioned(result.summary());
  }

  private static Scene search(CspSearch search) {
    Scene end =
        search.isSolved()
            ? CspPainters.complete(CspSnapshot.of(search.solution()))
            : problem(search.csp());
    return end.together(SearchTree.fits(search) ? new SearchTree(search).scene() : Scene.EMPTY)
        .captioned(search.summary());
  }
}
