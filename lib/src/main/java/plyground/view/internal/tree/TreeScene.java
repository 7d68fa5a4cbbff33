package plyground.view.internal.tree;

import java.util.List;
import java.util.Map;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;

/**
 * A drawn tree, and where each of its nodes lies in the scene.
 *
 * @param spots parents first; nodes that are folded away have none
 * @param <N> the type of the nodes
 */
public record TreeScene<N>(Scene scene, Map<N, Spot> spots) {
  /**
   * One node's place.
   *
   * @param symbol around its triangle, circle or box
   * @param labels around the move and the probability on its edge; of height 0 if there are none
   * @param edge the way from its parent; empty at the root
   */
  public record Spot(Area symbol, Area labels, List<Point> edge) {
    Spot placed(double dx, double scale) {
      return new Spot(
          placed(symbol, dx, scale),
          placed(labels, dx, scale),
          edge.stream().map(p -> new Point((p.x() + dx) * scale, p.y() * scale)).toList());
    }

    private static Area placed(Area area, double dx, double scale) {
      return new Area(
          (area.x() + dx) * scale, area.y() * scale, area.width() * scale, area.height() * scale);
    }
  }
}
