package plyground.view.internal.tree;

import java.util.List;
import plyground.view.internal.scene.Shape.Point;

/**
 * Where one node is drawn.
 *
 * @param top where its edge ends and its cell starts
 * @param y the top of its symbol
 * @param edge the way from its parent; empty at the root
 */
record NodePlace(NodeBox cell, double x, double top, double y, List<Point> edge) {}
