package plyground.view.internal.constraint;

import java.lang.ref.WeakReference;
import java.util.function.Function;
import plyground.constraint.Csp;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;
import plyground.view.internal.scene.Scene;

/** Chooses what a problem's domains are drawn on: its own board, its graph, or a list of cards. */
final class CspPainters {
  /** The graph drawn last. The frames of a run share it, so that it is laid out only once. */
  private static volatile WeakReference<Prepared> last = new WeakReference<>(null);

  private record Prepared(Csp csp, Function<CspSnapshot, Scene> painter) {
    @SuppressWarnings("ReferenceEquality") // equal problems may have different boards
    boolean isOf(Csp other) {
      return csp == other;
    }
  }

  private CspPainters() {}

  static Function<CspSnapshot, Scene> of(Csp csp) {
    Prepared known = last.get();
    if (known == null || !known.isOf(csp)) {
      known = new Prepared(csp, newPainter(csp));
      last = new WeakReference<>(known);
    }
    return known.painter;
  }

  private static Function<CspSnapshot, Scene> newPainter(Csp csp) {
    Object origin = csp.origin().orElse(csp);
    if (origin instanceof Sudoku puzzle && isLike(csp, puzzle.asCsp())) {
      return snapshot -> SudokuBoard.of(puzzle, snapshot, true);
    }
    if (origin instanceof Queens queens && isLike(csp, queens.asCsp())) {
      return QueensBoard::of;
    }
    return ConstraintGraph.fits(csp)
        ? new ConstraintGraph(csp)::scene
        : new VariableCards(csp)::list;
  }

  /** Whether a problem that names a puzzle as its origin also has that puzzle's variables. */
  private static boolean isLike(Csp csp, Csp model) {
    return csp.variables().equals(model.variables())
        && csp.variables().stream().allMatch(x -> csp.domain(x).equals(model.domain(x)));
  }

  /** A value for every variable, which needs no room for candidates. */
  static Scene complete(CspSnapshot snapshot) {
    Csp csp = snapshot.csp();
    return csp.origin().orElse(csp) instanceof Sudoku puzzle && isLike(csp, puzzle.asCsp())
        ? SudokuBoard.of(puzzle, snapshot, false)
        : of(csp).apply(snapshot);
  }
}
