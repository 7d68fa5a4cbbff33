package plyground.view.internal.constraint;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Function;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.CspSearch;
import plyground.constraint.CspStep;
import plyground.constraint.Domains;
import plyground.constraint.Propagation;
import plyground.constraint.internal.Change;
import plyground.core.internal.Text;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.Topic;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** The views of constraint problems and their results. */
public final class ConstraintViews implements Topic {
  private static final int LONGEST_TEXT = 2_000;

  /** The graph drawn last. The frames of a run share it, so that it is laid out only once. */
  private static volatile WeakReference<Staged> last = new WeakReference<>(null);

  private record Staged(Csp csp, Function<Moment, Scene> stage) {
    @SuppressWarnings("ReferenceEquality") // equal problems may have different boards
    boolean isOf(Csp other) {
      return csp == other;
    }
  }

  @Override
  public void register(Gallery gallery) {
    draws(
        gallery,
        Csp.class,
        csp ->
            csp.origin().orElse(csp) instanceof Sudoku puzzle
                ? gallery.scene(puzzle)
                : scene(Moment.of(csp)));
    draws(gallery, Domains.class, domains -> scene(Moment.of(domains)));
    draws(gallery, CspStep.class, step -> scene(Moment.of(step)).captioned(step.reason()));
    draws(gallery, Assignment.class, state -> state(state, ""));
    gallery.addThumbnail(Assignment.class, ConstraintViews::thumbnail);
    draws(gallery, Propagation.class, ConstraintViews::propagation);
    draws(gallery, CspSearch.class, ConstraintViews::search);
    gallery.addMarked(
        Assignment.class,
        (state, move) -> state(state, move instanceof Change change ? change.variableName() : ""));
    gallery.addFilm(Propagation.class, ConstraintFilms::of);
    gallery.addFilm(CspSearch.class, ConstraintFilms::of);
  }

  private static <T> void draws(Gallery gallery, Class<T> type, Function<T, Scene> draw) {
    gallery.addScene(type, draw);
    gallery.addPicture(
        type,
        result -> new Drawing(draw.apply(result), Text.shorten(result.toString(), LONGEST_TEXT)));
  }

  /** Domains on the problem's own board, or else on its graph. */
  public static Scene scene(Moment moment) {
    return stage(moment.csp()).apply(moment);
  }

  static Function<Moment, Scene> stage(Csp csp) {
    Staged known = last.get();
    if (known == null || !known.isOf(csp)) {
      known = new Staged(csp, newStage(csp));
      last = new WeakReference<>(known);
    }
    return known.stage;
  }

  private static Function<Moment, Scene> newStage(Csp csp) {
    Object origin = csp.origin().orElse(csp);
    if (origin instanceof Sudoku puzzle && isLike(csp, puzzle.asCsp())) {
      return moment -> SudokuBoard.of(puzzle, moment, true);
    }
    if (origin instanceof Queens queens && isLike(csp, queens.asCsp())) {
      return QueensBoard::of;
    }
    return ConstraintGraph.fits(csp) ? new ConstraintGraph(csp)::scene : new Cards(csp)::list;
  }

  /** Whether a problem that names a puzzle as its origin also has that puzzle's variables. */
  private static boolean isLike(Csp csp, Csp model) {
    return csp.variables().equals(model.variables())
        && csp.variables().stream().allMatch(x -> csp.domain(x).equals(model.domain(x)));
  }

  /** A state of local search, over the table of its neighbours. */
  private static Scene state(Assignment state, String changed) {
    Scene values = complete(Moment.of(state).focusing(changed, List.of(), List.of()));
    return Scene.column(14, List.of(values, NeighbourTable.of(state)));
  }

  private static Scene thumbnail(Assignment state) {
    List<String> lines =
        state.csp().variables().stream()
            .map(x -> Moment.name(x) + " = " + Moment.text(state.value(x)))
            .toList();
    return lines.size() <= DomainTable.MOST_COLUMNS
        ? Scene.text(lines, Type.of(13))
        : complete(Moment.of(state));
  }

  /** A value for every variable, which needs no room for candidates. */
  private static Scene complete(Moment moment) {
    Csp csp = moment.csp();
    return csp.origin().orElse(csp) instanceof Sudoku puzzle && isLike(csp, puzzle.asCsp())
        ? SudokuBoard.of(puzzle, moment, false)
        : scene(moment);
  }

  private static Scene propagation(Propagation result) {
    Scene end = scene(Moment.of(result.domains()));
    boolean hasTable =
        result.domains().csp().variables().size() <= DomainTable.MOST_COLUMNS
            && !result.isCutShort();
    return end.together(hasTable ? DomainTable.of(result.steps()) : Scene.EMPTY)
        .captioned(result.summary());
  }

  private static Scene search(CspSearch search) {
    Scene end = search.isSolved() ? complete(outcome(search)) : Gallery.ALL.scene(search.csp());
    return end.together(hasTree(search) ? new SearchTree(search).scene() : Scene.EMPTY)
        .captioned(search.summary());
  }

  static Moment outcome(CspSearch search) {
    return search.isSolved() ? Moment.of(search.solution()) : Moment.of(search.csp());
  }

  static boolean hasTree(CspSearch search) {
    return search.csp().variables().size() <= SearchTree.MOST_LEVELS;
  }
}
