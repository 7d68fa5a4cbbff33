package plyground.exercise.internal.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.view.Picture;
import plyground.view.internal.Drawing;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.tree.GameTreeShape;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeShape;

/**
 * A tree with what a student wrote on it, and a frame around the first slip. It gives nothing else
 * away: a tree that the student has still to work out is opened only as far as the marks go.
 */
public final class MarkedTree {
  private static final GameTreeShape SIGNS = new GameTreeShape();

  private final Tree tree;
  private final boolean isKnown;
  private final Function<Node, Optional<Position<?, ?>>> boards;
  private final List<Consumer<TreeDrawing<Node>>> marks = new ArrayList<>();
  private final Set<Node> reached = new HashSet<>();
  private @Nullable Node slip;

  MarkedTree(JudgedTree reading) {
    this(reading.tree(), reading.isKnown(), reading::board);
  }

  MarkedTree(Tree tree, boolean isKnown, Function<Node, Optional<Position<?, ?>>> boards) {
    this.tree = tree;
    this.isKnown = isKnown;
    this.boards = boards;
  }

  /** The tree with its names and no values, but for the estimates at a game's depth limit. */
  public static Picture blank(Tree question) {
    Tree tree = JudgedTree.of(question).tree();
    TreeDrawing<Node> board = TreeDrawing.of(tree);
    boolean showsLeaves = tree.root().position().isPresent() && !JudgedTree.asksForLeaves(tree);
    board.shown().stream()
        .filter(node -> !(showsLeaves && node.isLeaf()))
        .forEach(node -> board.change(node, mark -> mark.showing("")));
    return new Drawing(board.scene(), "A tree of " + Text.count(tree.size(), "node") + ".");
  }

  MarkedTree write(Node node, String value) {
    return change(node, mark -> mark.showing(value));
  }

  MarkedTree cut(Node node, String inequality) {
    return change(node, mark -> mark.cutBy(inequality));
  }

  MarkedTree choose(Node move) {
    return change(move, mark -> mark.with(NodeMark.Edge.BEST));
  }

  /** Strikes the edge into a node. That does not open the node. */
  MarkedTree strike(Node node) {
    node.parent().ifPresent(this::reach);
    marks.add(board -> board.prune(node));
    return this;
  }

  MarkedTree frame(Node firstSlip) {
    slip = firstSlip;
    firstSlip.parent().ifPresent(this::reach);
    return this;
  }

  private MarkedTree change(Node node, UnaryOperator<NodeMark> change) {
    reach(node);
    marks.add(board -> board.change(node, change));
    return this;
  }

  private void reach(Node node) {
    Optional<Node> at = Optional.of(node);
    while (at.isPresent() && reached.add(at.get())) {
      at = at.get().parent();
    }
  }

  Picture whole(String description) {
    return draw(node -> isKnown || node.id() == 0 || reached.contains(node), description);
  }

  /** Only the root and its moves. */
  Picture top(String description) {
    return draw(node -> node.id() == 0, description);
  }

  private Picture draw(Predicate<Node> isOpen, String description) {
    TreeDrawing<Node> board =
        TreeDrawing.of(
            tree.root(),
            TreeShape.of(
                node -> isOpen.test(node) ? node.children() : List.of(),
                node -> glyph(node, isOpen.test(node))));
    marks.forEach(mark -> mark.accept(board));
    Node framed = slip;
    if (framed == null) {
      return new Drawing(board.scene(), description + ".");
    }
    String place = Text.shorten(framed.toString(), 80);
    while (!board.shows(framed)) {
      framed = framed.parent().orElseThrow();
    }
    board.change(framed, mark -> mark.with(NodeMark.Look.WRONG));
    return new Drawing(board.scene(), description + ", with a red frame around " + place + ".");
  }

  private NodeLabels glyph(Node node, boolean isOpen) {
    NodeLabels full = SIGNS.glyph(node);
    if (isOpen && (isKnown || !node.isLeaf())) {
      return full.over(() -> thumbnail(node));
    }
    return NodeLabels.of(NodeLabels.Symbol.LEAF, isOpen ? "" : "…")
        .named(full.name())
        .reachedBy(full.move())
        .withProbability(full.probability())
        .over(() -> isOpen ? thumbnail(node) : Scene.EMPTY);
  }

  private Scene thumbnail(Node node) {
    return boards.apply(node).map(GameTreeShape::thumbnail).orElse(Scene.EMPTY);
  }
}
