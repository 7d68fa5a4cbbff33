package plyground.view.internal.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.abego.treelayout.util.DefaultTreeForTreeLayout;
import org.jspecify.annotations.Nullable;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Shape.Point;

/**
 * Where each node of a tree is drawn. One plan serves every frame of an animation, so nothing
 * jumps.
 */
record TreePlacement(double width, double height, Map<ShownNode, NodePlace> places) {
  private static final double WIDEST_UNSTACKED = 1100;
  private static final double GAP = 6;
  private static final double GAP_BETWEEN_COUSINS = 13;

  /** Keeps a node's static value from reading as part of its left neighbour's value. */
  private static final double GAP_BESIDE_ESTIMATE = 28;

  private static final double LEAST_DROP = 32;
  private static final double MOST_DROP = 72;

  /** Lays out a tree with room for all the marks that each node will ever bear. */
  static TreePlacement of(ShownNode root, Function<ShownNode, List<NodeMark>> marks) {
    TreePlacement flat = new Planner(marks, false).plan(root);
    return flat.width <= WIDEST_UNSTACKED ? flat : new Planner(marks, true).plan(root);
  }

  TreeScene.Spot spot(ShownNode figure) {
    NodePlace place = Objects.requireNonNull(places.get(figure));
    NodeBox cell = place.cell();
    double height = figure.isLeaf() ? NodeBox.LEAF_HEIGHT : NodeBox.SYMBOL_HEIGHT;
    double headHeight = cell.head().size() * NodeBox.LINE;
    return new TreeScene.Spot(
        new Area(place.x() - cell.symbolWidth() / 2, place.y(), cell.symbolWidth(), height),
        new Area(place.x() - cell.headWidth() / 2, place.top() + 1, cell.headWidth(), headHeight),
        place.edge());
  }

  /** A box in the tidy tree: a node, a stack of leaves, or room kept free under either. */
  private static final class Slot {
    final double left;
    final double right;
    final List<Slot> children = new ArrayList<>();
    @Nullable ShownNode figure;
    @Nullable NodeBox cell;
    @Nullable LeafStack stack;
    int level;
    double x;

    Slot(double left, double right) {
      this.left = left;
      this.right = right;
    }

    /** The width of a box that holds this one and is centred {@code skew} right of the symbol. */
    double width(double skew) {
      return 2 * Math.max(left + skew, right - skew);
    }
  }

  private static final class Planner {
    private final Function<ShownNode, List<NodeMark>> marks;
    private final boolean stacksLeaves;
    private final List<List<Slot>> levels = new ArrayList<>();
    private final Map<ShownNode, NodePlace> places = new LinkedHashMap<>();

    Planner(Function<ShownNode, List<NodeMark>> marks, boolean stacksLeaves) {
      this.marks = marks;
      this.stacksLeaves = stacksLeaves;
    }

    TreePlacement plan(ShownNode figure) {
      Slot root = slot(figure, 0, figure.height());
      double width = spread(root);
      return new TreePlacement(width, descend(), places);
    }

    private Slot slot(ShownNode figure, int level, int deepest) {
      NodeBox cell = NodeBox.of(figure, marks.apply(figure), false);
      Slot slot = enter(new Slot(cell.left(), cell.right()), level);
      slot.figure = figure;
      slot.cell = cell;
      if (stacksLeaves && LeafStack.suits(figure)) {
        LeafStack stack = new LeafStack(figure.children(), marks);
        Slot below = keepFree(slot, stack.width() / 2, deepest);
        below.stack = stack;
      } else if (!cell.foot().isEmpty() && level < deepest) {
        keepFree(slot, cell.foot().width() / 2, deepest);
      } else {
        figure.children().forEach(child -> slot.children.add(slot(child, level + 1, deepest)));
      }
      return slot;
    }

    /** Reserves a column down to the last level, so that a board does not push the levels apart. */
    private Slot keepFree(Slot above, double half, int deepest) {
      Slot free = enter(new Slot(half, half), above.level + 1);
      above.children.add(free);
      if (free.level < deepest) {
        keepFree(free, half, deepest);
      }
      return free;
    }

    private Slot enter(Slot slot, int level) {
      if (levels.size() == level) {
        levels.add(new ArrayList<>());
      }
      levels.get(level).add(slot);
      slot.level = level;
      return slot;
    }

    /**
     * Sets each x and returns the width. The library centres a node in its box, but values are
     * written to one side; shifting all boxes of a level by one amount keeps them apart just as
     * well.
     */
    private double spread(Slot root) {
      double[] skews = levels.stream().mapToDouble(Planner::tightestSkew).toArray();
      List<Slot> slots = levels.stream().flatMap(List::stream).toList();
      DefaultTreeForTreeLayout<Slot> tree = new DefaultTreeForTreeLayout<>(root);
      slots.forEach(slot -> slot.children.forEach(child -> tree.addChild(slot, child)));
      NodeExtentProvider<Slot> extents =
          new NodeExtentProvider<>() {
            @Override
            public double getWidth(Slot slot) {
              return slot.width(skews[slot.level]);
            }

            @Override
            public double getHeight(Slot slot) {
              return 1;
            }
          };
      DefaultConfiguration<Slot> gaps =
          new DefaultConfiguration<>(1, GAP) {
            private boolean hasEstimate(Slot slot) {
              return slot.cell != null && slot.cell.estimateWidth() > 0;
            }

            @Override
            public double getGapBetweenNodes(Slot one, Slot other) {
              if (hasEstimate(one) || hasEstimate(other)) {
                return GAP_BESIDE_ESTIMATE;
              }
              return tree.getParent(one).equals(tree.getParent(other)) ? GAP : GAP_BETWEEN_COUSINS;
            }
          };
      new TreeLayout<>(tree, extents, gaps)
          .getNodeBounds()
          .forEach((slot, box) -> slot.x = box.getCenterX());
      double least = slots.stream().mapToDouble(slot -> slot.x - slot.left).min().orElseThrow();
      slots.forEach(slot -> slot.x -= least);
      return slots.stream().mapToDouble(slot -> slot.x + slot.right).max().orElseThrow();
    }

    private static double tightestSkew(List<Slot> level) {
      return level.stream()
          .map(slot -> (slot.right - slot.left) / 2)
          .distinct()
          .min(Comparator.comparing(skew -> level.stream().mapToDouble(s -> s.width(skew)).sum()))
          .orElseThrow();
    }

    /** Places the levels from the top down, and returns the height. */
    private double descend() {
      double top = NodeBox.PADDING * 2;
      double height = 0;
      Map<Slot, Point> origins = new LinkedHashMap<>();
      for (List<Slot> level : levels) {
        double y = top + level.stream().mapToDouble(Planner::headHeight).max().orElseThrow();
        double reach = 0;
        for (Slot slot : level) {
          height = Math.max(height, place(slot, origins.get(slot), top, y));
          for (Slot child : slot.children) {
            origins.put(child, new Point(slot.x, y + NodeBox.SYMBOL_HEIGHT));
            reach = Math.max(reach, Math.abs(child.x - slot.x));
          }
        }
        top = y + NodeBox.SYMBOL_HEIGHT + Math.max(LEAST_DROP, Math.min(MOST_DROP, reach / 6));
      }
      return height;
    }

    private static double headHeight(Slot slot) {
      return slot.cell == null ? 0 : slot.cell.headHeight();
    }

    /** Records the places in a slot, and returns how far down they reach. */
    private double place(Slot slot, @Nullable Point origin, double top, double y) {
      if (slot.stack != null && origin != null) {
        return slot.stack.place(origin, places);
      }
      if (slot.figure == null || slot.cell == null) {
        return 0;
      }
      List<Point> edge =
          origin == null
              ? List.of()
              : List.of(origin, new Point(slot.x, top), new Point(slot.x, y));
      places.put(slot.figure, new NodePlace(slot.cell, slot.x, top, y, edge));
      return y + NodeBox.SYMBOL_HEIGHT + 2 * NodeBox.PADDING + slot.cell.foot().height();
    }
  }
}
