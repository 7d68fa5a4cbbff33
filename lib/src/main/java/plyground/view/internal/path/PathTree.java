package plyground.view.internal.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import plyground.path.PathNode;
import plyground.path.PathResult;
import plyground.path.PathStep;
import plyground.path.internal.Costs;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeShape;

/** The search tree of some steps that share a start, as far as it can be drawn. */
final class PathTree<S> {
  private static final int MOST_LEAVES = 10;
  private static final int DEEPEST = 7;

  private final String letter;
  private final Map<PathNode<S>, List<PathNode<S>>> children = new HashMap<>();
  private final Map<PathNode<S>, PathNode<S>> parents = new HashMap<>();
  private final List<TreeDrawing<PathNode<S>>> boards = new ArrayList<>();
  private final IntFunction<Scene> frames;
  private final boolean isWhole;

  PathTree(PathResult<S> result, List<PathStep<S>> all) {
    letter = result.search().sortsBy();
    List<PathStep<S>> steps = grow(all);
    isWhole = steps.size() == all.size() && !result.isCutShort();
    PathNode<S> root = all.get(0).node();
    TreeDrawing<PathNode<S>> board =
        TreeDrawing.of(
            root,
            TreeShape.of(
                node -> children.getOrDefault(node, List.of()),
                node -> NodeLabels.of(NodeLabels.Symbol.BOX, node.toString())));
    board.changeAll(
        (node, mark) -> numbers(node, mark).with(node.equals(root) ? Look.WAITING : Look.HIDDEN));
    for (PathStep<S> step : steps) {
      write(step, board);
      boards.add(
          step.isStart() ? board.copy() : lit(board.copy(), step.node(), Look.CURRENT, Edge.PATH));
    }
    result.goal().filter(board::shows).ifPresent(goal -> lit(board, goal, Look.CHOSEN, Edge.BEST));
    boards.add(board);
    frames = TreeDrawing.frames(boards);
  }

  /** The tree after so many of its steps. Past the steps that it holds, it stays as it is. */
  Scene scene(int step) {
    Scene tree = frames.apply(Math.min(step, boards.size() - 1));
    return isWhole ? tree : tree.captioned("Only the start of the search tree is drawn.");
  }

  /** Takes steps for as long as the tree stays small enough to read. */
  private List<PathStep<S>> grow(List<PathStep<S>> all) {
    int leaves = 1;
    for (int i = 1; i < all.size(); i++) {
      PathNode<S> node = all.get(i).node();
      List<PathNode<S>> added =
          all.get(i).children().stream()
              .filter(child -> child.fate().joins())
              .map(PathStep.Child::node)
              .toList();
      leaves += Math.max(0, added.size() - 1);
      if (leaves > MOST_LEAVES || (node.depth() == DEEPEST && !added.isEmpty())) {
        return all.subList(0, i);
      }
      children.put(node, added);
      added.forEach(child -> parents.put(child, node));
    }
    return all;
  }

  private void write(PathStep<S> step, TreeDrawing<PathNode<S>> board) {
    if (!step.isStart()) {
      board.change(step.node(), mark -> mark.with(Look.PLAIN));
    }
    for (PathStep.Child<S> child : step.children()) {
      board.change(child.node(), mark -> mark.with(Look.WAITING));
      PathNode<S> known = child.known();
      if (known != null && child.fate() == PathStep.Fate.REPLACES) {
        board.prune(known);
      }
    }
  }

  private TreeDrawing<PathNode<S>> lit(
      TreeDrawing<PathNode<S>> board, PathNode<S> end, Look look, Edge edge) {
    for (PathNode<S> node = end; node != null; node = parents.get(node)) {
      board.change(node, mark -> mark.with(edge));
    }
    return board.change(end, mark -> mark.with(look));
  }

  private NodeMark numbers(PathNode<S> node, NodeMark mark) {
    String g = "g=" + Costs.text(node.g());
    String h = "h=" + Costs.text(node.h());
    return switch (letter) {
      case "f" -> mark.showing("f=" + Costs.text(node.f())).noting(List.of(g, h));
      case "h" -> mark.showing(h).noting(List.of(g));
      case "g" -> mark.showing(g);
      default -> mark;
    };
  }
}
