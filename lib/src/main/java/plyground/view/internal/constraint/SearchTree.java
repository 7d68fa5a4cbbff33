package plyground.view.internal.constraint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import plyground.constraint.CspSearch;
import plyground.constraint.CspStep;
import plyground.constraint.CspStep.Kind;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeMark.Edge;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeShape;

/**
 * The tree of a backtracking search, as far as it can be drawn: a box for each assignment, and a
 * crossed leaf for each value that was skipped and each domain that became empty.
 */
final class SearchTree {
  /** A problem with more variables has a tree too deep to read. */
  private static final int MOST_LEVELS = 12;

  /** In widths of a skipped value's leaf. Any other branch takes about three. */
  private static final int WIDEST = 34;

  /** Known by the step that made it. */
  private record Node(int step) {}

  private final List<CspStep> steps = new ArrayList<>();
  private final List<List<Node>> children = new ArrayList<>();
  private final List<TreeDrawing<Node>> frames = new ArrayList<>();
  private final TreeDrawing<Node> board;
  private final boolean isWhole;

  SearchTree(CspSearch search) {
    isWhole = grow(search.steps()) && !search.isCutShort();
    board = TreeDrawing.of(new Node(0), TreeShape.of(node -> children.get(node.step), this::glyph));
    board.changeAll((node, mark) -> mark.with(node.step == 0 ? Look.PLAIN : Look.HIDDEN));
    Deque<Node> path = new ArrayDeque<>(List.of(new Node(0)));
    for (int i = 0; i < steps.size(); i++) {
      write(i, path);
      TreeDrawing<Node> frame = board.copy();
      path.forEach(node -> frame.change(node, mark -> mark.with(Edge.PATH)));
      frames.add(
          frame.change(
              path.element(), mark -> mark.look() == Look.PLAIN ? mark.with(Look.CURRENT) : mark));
    }
    frames.add(board);
  }

  static boolean fits(CspSearch search) {
    return search.csp().variables().size() <= MOST_LEVELS;
  }

  Scene scene() {
    return noted(board.scene());
  }

  /** The tree after each step. Past the steps that it holds, it stays as it is. */
  IntFunction<Scene> frames() {
    IntFunction<Scene> drawn = TreeDrawing.frames(frames);
    return step -> noted(drawn.apply(Math.min(step, frames.size() - 1)));
  }

  private Scene noted(Scene tree) {
    return isWhole
        ? tree
        : tree.captioned(
            "Only the start of the search tree is drawn.\ntree() lists all of a small one.");
  }

  /** Takes steps until the tree is wide enough, and says whether that was all of them. */
  private boolean grow(List<CspStep> all) {
    Deque<Integer> path = new ArrayDeque<>(List.of(0));
    int width = 3;
    for (CspStep step : all) {
      List<Node> siblings = children.isEmpty() ? new ArrayList<>() : children.get(path.element());
      if (step.kind() == Kind.ASSIGN
          || step.kind() == Kind.REJECT
          || (step.emptiesDomain() && siblings.isEmpty())) {
        width += siblings.isEmpty() ? 0 : step.kind() == Kind.REJECT ? 1 : 3;
        if (width > WIDEST) {
          return false;
        }
        siblings.add(new Node(steps.size()));
      }
      if (step.kind() == Kind.ASSIGN) {
        path.push(steps.size());
      } else if (step.kind() == Kind.UNDO) {
        path.pop();
      }
      steps.add(step);
      children.add(new ArrayList<>());
    }
    return true;
  }

  private void write(int index, Deque<Node> path) {
    CspStep step = steps.get(index);
    switch (step.kind()) {
      case ASSIGN -> {
        path.push(new Node(index));
        board.change(path.element(), mark -> mark.with(Look.PLAIN));
      }
      case REJECT, REVISE -> board.change(new Node(index), mark -> mark.with(Look.DEAD_END));
      case SOLUTION -> {
        board.change(path.element(), mark -> mark.with(Look.CHOSEN));
        path.forEach(node -> board.change(node, mark -> mark.with(Edge.BEST)));
      }
      case UNDO -> path.pop();
      case START, CHOOSE -> {}
    }
  }

  private NodeLabels glyph(Node node) {
    CspStep step = steps.get(node.step);
    if (node.step == 0) {
      return NodeLabels.of(NodeLabels.Symbol.BOX, "start");
    }
    if (step.kind() == Kind.REVISE) {
      return NodeLabels.of(NodeLabels.Symbol.LEAF, CspSnapshot.name(step.variable()) + " empty");
    }
    String value = CspSnapshot.text(step.values().get(0));
    return step.kind() == Kind.REJECT
        ? NodeLabels.of(NodeLabels.Symbol.LEAF, value)
        : NodeLabels.of(NodeLabels.Symbol.BOX, CspSnapshot.name(step.variable()) + " = " + value);
  }
}
