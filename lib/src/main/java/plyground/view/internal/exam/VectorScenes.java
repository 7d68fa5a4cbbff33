package plyground.view.internal.exam;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import plyground.adversarial.Derivation.Step.Kind;
import plyground.adversarial.VectorDerivation;
import plyground.adversarial.VectorDerivation.Step;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.game.VectorTree.Node;
import plyground.game.VectorTree.Payoffs;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.GameTreeShape;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeLabels.Symbol;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeShape;

/** Trees of vectors: bare, solved, and step by step. A player's node is a box with their number. */
public final class VectorScenes {
  private VectorScenes() {}

  public static TreeDrawing<Node> board(VectorTree tree) {
    List<Tree.Node> twins = tree.asZeroSum(1).nodes();
    TreeShape<Tree.Node> edges = new GameTreeShape();
    return TreeDrawing.of(
        tree.root(),
        TreeShape.of(Node::children, node -> glyph(node, edges.glyph(twins.get(node.id())))));
  }

  private static NodeLabels glyph(Node node, NodeLabels twin) {
    if (node.isChance()) {
      return twin;
    }
    return node.isLeaf()
        ? twin.as(Symbol.LEAF, text(node.payoffs()))
        : twin.as(Symbol.BOX, "P" + node.player());
  }

  /** Without spaces, to keep a row of leaves narrow. */
  public static String text(Payoffs payoffs) {
    return payoffs.all().stream().map(NodeMark::number).collect(Collectors.joining(",", "(", ")"));
  }

  static TreeDrawing<Node> solved(TreeDrawing<Node> board, VectorDerivation derivation) {
    for (Node node : board.shown()) {
      board.change(node, mark -> mark.showing(text(derivation.valueOf(node))));
      derivation.choiceAt(node).ifPresent(to -> board.change(to, mark -> mark.with(Edge.BEST)));
    }
    derivation.decidedByTies().forEach(node -> board.change(node, m -> m.noting(List.of("tie"))));
    return board;
  }

  /** One frame for each step outside the folds, and a last one for the result. */
  static Animation animation(VectorDerivation derivation) {
    TreeDrawing<Node> blank = board(derivation.tree());
    TreeDrawing<Node> board = blank.copy();
    board.changeAll((node, mark) -> mark.with(Look.WAITING));
    List<Step> steps =
        derivation.steps().stream().filter(step -> board.shows(step.node())).toList();
    List<TreeDrawing<Node>> boards = new ArrayList<>();
    for (Step step : steps) {
      write(step, board, derivation);
      boards.add(board.copy().change(step.node(), m -> m.with(Look.CURRENT).with(Edge.PATH)));
    }
    boards.add(solved(blank, derivation));
    IntFunction<Scene> scenes = TreeDrawing.frames(boards);
    return new Animation(
        derivation.pseudocode(),
        boards.size(),
        i ->
            i < steps.size()
                ? new Animation.Frame(scenes.apply(i), steps.get(i).reason(), steps.get(i).line())
                : new Animation.Frame(scenes.apply(i), derivation.toString()));
  }

  private static void write(Step step, TreeDrawing<Node> board, VectorDerivation derivation) {
    boolean isDone = step.kind() == Kind.LEAF || step.kind() == Kind.RETURN;
    String v = step.v().map(VectorScenes::text).orElse("");
    board.change(
        step.node(),
        mark ->
            (isDone
                    ? mark.showing(v).noting(List.of())
                    : mark.noting(v.isEmpty() ? List.of() : List.of("so far", v)))
                .with(Look.PLAIN)
                .with(isDone ? Edge.PLAIN : Edge.PATH));
    if (isDone) {
      derivation.choiceAt(step.node()).ifPresent(to -> board.change(to, m -> m.with(Edge.BEST)));
    }
  }
}
