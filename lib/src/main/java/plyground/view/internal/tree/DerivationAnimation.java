package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import plyground.adversarial.Derivation;
import plyground.adversarial.Derivation.Step;
import plyground.core.internal.Interrupts;
import plyground.game.Tree;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;

/**
 * A derivation with one frame for each of its steps, and a last one for the result. In a folded
 * tree, the steps inside a fold are passed over.
 */
final class DerivationAnimation {
  private final Derivation derivation;
  private final TreeDrawing<Tree.Node> board;

  private DerivationAnimation(Derivation derivation, TreeDrawing<Tree.Node> board) {
    this.derivation = derivation;
    this.board = board;
    board.changeAll((node, mark) -> mark.with(Look.WAITING));
  }

  static Animation of(Derivation derivation) {
    TreeDrawing<Tree.Node> blank = TreeDrawing.of(derivation.tree());
    DerivationAnimation replay = new DerivationAnimation(derivation, blank.copy());
    List<Step> steps = derivation.steps().stream().filter(replay::isVisible).toList();
    List<TreeDrawing<Tree.Node>> boards = new ArrayList<>();
    steps.forEach(step -> boards.add(replay.after(step)));
    boards.add(TreePictures.finished(blank, derivation));
    IntFunction<Scene> scenes = TreeDrawing.frames(boards);
    return new Animation(
        derivation.pseudocode(),
        boards.size(),
        i ->
            i < steps.size()
                ? new Animation.Frame(scenes.apply(i), steps.get(i).reason(), steps.get(i).line())
                : new Animation.Frame(scenes.apply(i), TreePictures.summary(derivation)));
  }

  private boolean isVisible(Step step) {
    Interrupts.check();
    return board.shows(step.node())
        && (step.kind() == Step.Kind.CUT || step.child().map(board::shows).orElse(true));
  }

  /** Writes a step on the board, and returns a copy that points at where the search is. */
  private TreeDrawing<Tree.Node> after(Step step) {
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
    TreeDrawing<Tree.Node> frame = board.copy();
    frame.change(node, mark -> mark.with(Look.CURRENT).with(Edge.PATH));
    return frame;
  }

  private static NodeMark working(NodeMark mark, Step step) {
    List<String> window =
        Stream.concat(
                step.alpha().map(alpha -> "α = " + NodeMark.number(alpha)).stream(),
                step.beta().map(beta -> "β = " + NodeMark.number(beta)).stream())
            .toList();
    return mark.showing(step.v().map(v -> "v = " + NodeMark.number(v)).orElse(""))
        .noting(window)
        .with(Look.PLAIN)
        .with(Edge.PATH);
  }

  private void leave(Step step) {
    board.change(
        step.node(),
        mark -> {
          NodeMark done = (mark.isCut() ? mark : mark.noting(List.of())).with(Edge.PLAIN);
          return step.value().map(done::showing).orElse(done.showing(""));
        });
    if (step.value().filter(Derivation.Value::isExact).isPresent()) {
      step.node().children().stream()
          .filter(derivation::isBest)
          .forEach(child -> board.change(child, mark -> mark.with(Edge.BEST)));
    }
  }
}
