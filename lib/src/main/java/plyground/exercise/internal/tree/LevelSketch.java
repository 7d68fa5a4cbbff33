package plyground.exercise.internal.tree;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Quantity;
import plyground.view.Picture;
import plyground.view.internal.Drawing;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeLabels.Symbol;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.TreeDrawing;
import plyground.view.internal.tree.TreeShape;

/** The tree that a description tells of, with one node of each level opened. */
final class LevelSketch implements TreeShape<LevelSketch.Spot> {
  private static final int MOST_CHILDREN = 16;

  /** A level's nodes count from 0, and the first is the one that is opened. */
  record Spot(int level, int index) {}

  private final List<Level> levels;

  private LevelSketch(List<Level> levels) {
    this.levels = levels;
  }

  /** The level with the index {@code slip} gets a red frame, unless that is negative. */
  static Picture of(List<Level> levels, int slip) {
    TreeDrawing<Spot> board = TreeDrawing.of(new Spot(0, 0), new LevelSketch(levels));
    for (int i = 0; i < levels.size(); i++) {
      String children = children(levels.get(i));
      board.change(new Spot(i, 0), mark -> mark.noting(List.of(children)));
    }
    board.change(new Spot(slip, 0), mark -> mark.with(NodeMark.Look.WRONG));
    String words =
        levels.stream()
            .map(
                level ->
                    level.kindName()
                        + " with "
                        + children(level)
                        + level.probability().map(p -> " at " + p).orElse(""))
            .collect(Collectors.joining(", then "));
    return new Drawing(
        board.scene().captioned("One node of each level is opened."),
        "Your levels: " + words + ".");
  }

  private static String children(Level level) {
    return level.children().map(n -> Text.count(n, "child", "children")).orElse("? children");
  }

  @Override
  public List<Spot> children(Spot spot) {
    if (!isOpen(spot)) {
      return List.of();
    }
    int count = Math.max(1, Math.min(MOST_CHILDREN, levels.get(spot.level).branching()));
    return IntStream.range(0, count).mapToObj(i -> new Spot(spot.level + 1, i)).toList();
  }

  private boolean isOpen(Spot spot) {
    return spot.index == 0 && spot.level < levels.size();
  }

  @Override
  public NodeLabels glyph(Spot spot) {
    NodeLabels glyph =
        isOpen(spot)
            ? NodeLabels.of(Symbol.valueOf(levels.get(spot.level).kind().name()))
            : NodeLabels.of(Symbol.LEAF, "…");
    return spot.level == 0
        ? glyph
        : glyph.withProbability(
            levels.get(spot.level - 1).probability().map(Quantity::toString).orElse(""));
  }
}
