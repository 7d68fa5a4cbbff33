package plyground.view.internal.tree;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import plyground.view.internal.scene.Shape.Point;

/** A node's many leaves in rows, on branches of one trunk, where one row would be too wide. */
final class LeafStack {
  private static final int FEWEST_LEAVES = 6;
  private static final double GAP = 8;
  private static final double TRUNK = 20;
  private static final double STEM = 5;

  private final List<ShownNode> leaves;
  private final List<NodeBox> cells;
  private final int columns;
  private final double pitch;

  LeafStack(List<ShownNode> leaves, Function<ShownNode, List<NodeMark>> marks) {
    this.leaves = leaves;
    cells = leaves.stream().map(leaf -> NodeBox.of(leaf, marks.apply(leaf), true)).toList();
    // An even number, so that the trunk runs between the middle two.
    columns = 2 * (int) Math.ceil(Math.sqrt(leaves.size()) / 2);
    pitch = 2 * cells.stream().mapToDouble(NodeBox::left).max().orElseThrow() + GAP;
  }

  static boolean suits(ShownNode parent) {
    return parent.children().size() >= FEWEST_LEAVES
        && parent.children().stream().allMatch(ShownNode::isLeaf);
  }

  double width() {
    return columns * pitch;
  }

  /** Places the leaves, in reading order, below their parent; returns how far down they reach. */
  double place(Point parent, Map<ShownNode, NodePlace> places) {
    double head = cells.stream().mapToDouble(NodeBox::headHeight).max().orElseThrow();
    double foot = cells.stream().mapToDouble(cell -> cell.foot().height()).max().orElseThrow();
    double rowHeight = STEM + head + NodeBox.LEAF_HEIGHT + NodeBox.PADDING + foot + GAP;
    double branch = 0;
    for (int i = 0; i < leaves.size(); i++) {
      int row = i / columns;
      branch = parent.y() + TRUNK + row * rowHeight;
      double x = parent.x() + (i % columns + 0.5) * pitch - width() / 2;
      double y = branch + STEM + head;
      List<Point> edge =
          List.of(parent, new Point(parent.x(), branch), new Point(x, branch), new Point(x, y));
      places.put(leaves.get(i), new NodePlace(cells.get(i), x, branch + STEM, y, edge));
    }
    return branch + rowHeight - GAP;
  }
}
