package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.core.internal.Interrupts;
import plyground.game.Tree;
import plyground.view.internal.Film;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.Mark.Edge;
import plyground.view.internal.tree.Mark.Look;

/**
 * A derivation with one frame for each of its steps, and a last one for the result. In a folded
 * tree, the steps inside a fold are passed over.
 */
final class DerivationFilm {
  private final Derivation derivation;
  private final Chalkboard<Tree.Node> board;

  private DerivationFilm(Derivation derivation, Chalkboard<Tree.Node> board) {
    this.derivation = derivation;
    this.board = board;
    board.changeAll((node, mark) -> mark.with(Look.WAITING));
  }

  static Film of(Derivation derivation) {
    Chalkboard<Tree.Node> blank = Chalkboard.of(derivation.tree());
    DerivationFilm replay = new DerivationFilm(derivation, blank.copy());
    List<Step> steps = derivation.steps().stream().filter(replay::isVisible).toList();
    List<Chalkboard<Tree.Node>> boards = new ArrayList<>();
    steps.forEach(step -> boards.add(replay.after(step)));
    boards.add(TreePictures.finished(blank, derivation));
    IntFunction<Scene> scenes = Chalkboard.frames(boards);
    return new Film(
        derivation.pseudocode(),
        boards.size(),
        i ->
            i < steps.size()
                ? new Film.Frame(scenes.apply(i), steps.get(i).reason(), steps.get(i).line())
                : new Film.Frame(scenes.apply(i), TreePictures.summary(derivation)));
  }

  private boolean isVisible(Step step) {
    Interrupts.check();
    return board.shows(step.node())
        && (step.kind() == Step.Kind.CUT || step.child().map(board::shows).orElse(true));
  }

  /** Writes a step on the board, and returns a copy that points at where the search is. */
  private Chalkboard<Tree.Node> after(Step step) {
    Tree.Node node = step.node();
    switch (step.kind()) {
      case LEAF -> board.change(node, mark -> mark.with(Look.PLAIN));
      case ENTER, UPDATE, NARROW -> board.change(node, mark -> working(mark, step));
      case CUT -> {
        board.change(node, mark -> mark.showing("").cutBy(step.inequality().orElseThrow()));
        step.skipped().forEach(board::prune);
      }
      case RETURN -> leave(step);
    }
    Chalkboard<Tree.Node> frame = board.copy();
    frame.change(node, mark -> mark.with(Look.CURRENT).with(Edge.PATH));
    return frame;
  }

  private static Mark working(Mark mark, Step step) {
    List<String> window =
        Stream.concat(
                step.alpha().map(alpha -> "α = " + Mark.number(alpha)).stream(),
                step.beta().map(beta -> "β = " + Mark.number(beta)).stream())
            .toList();
    return mark.showing(step.v().map(v -> "v = " + Mark.number(v)).orElse(""))
        .noting(window)
        .with(Look.PLAIN)
        .with(Edge.PATH);
  }

  private void leave(Step step) {
    board.change(
        step.node(),
        mark -> {
          Mark done = (mark.isCut() ? mark : mark.noting(List.of())).with(Edge.PLAIN);
          return step.value().map(done::showing).orElse(done.showing(""));
        });
    if (step.value().filter(Derivation.Value::isExact).isPresent()) {
      step.node().children().stream()
          .filter(derivation::isBest)
          .forEach(child -> board.change(child, mark -> mark.with(Edge.BEST)));
    }
  }
}
