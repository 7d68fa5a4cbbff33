package plyground.view.internal.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import plyground.core.internal.Interrupts;
import plyground.view.internal.scene.Shape.Point;

/**
 * Places the nodes of a small graph, the same way every time. Any two are at least one unit apart,
 * across or down. Simulated annealing looks for short edges that neither cross nor run through a
 * node, with the earlier nodes on the left. A circle is taken if it is better, as for a dense
 * graph.
 */
public final class GraphLayout {
  /** An edge between two nodes, which count from 0. */
  public record Link(int from, int to) {
    boolean touches(int node) {
      return from == node || to == node;
    }
  }

  private static final int TRIES_A_NODE = 1_000;
  private static final int STARTS = 3;
  private static final double HOTTEST = 5;
  private static final double COLDEST = 0.03;

  /** Nodes stand on multiples of this. */
  private static final double PITCH = 0.25;

  /** A node is taken to reach so far from its centre, across and down. */
  private static final double REACH = 0.36;

  private static final double THROUGH_A_NODE = 25;
  private static final double CROSSING = 5;

  private final int count;
  private final List<Link> links;
  private final List<Point> places;
  private final int width;
  private final int height;

  private GraphLayout(int count, List<Link> links, int widest) {
    this.count = count;
    this.links = links;
    int side = (int) Math.ceil(1.25 * Math.sqrt(count));
    this.width = Math.min(side + 1, widest);
    this.height = side * (side + 2) / (width + 1);
    this.places = new ArrayList<>();
    for (int node = 0; node < count; node++) {
      int column = node / height;
      places.add(new Point(column, node % height));
    }
  }

  /** The nodes' centres, with the smallest x and the smallest y at 0. */
  public static List<Point> of(int count, List<Link> links) {
    return of(count, links, Integer.MAX_VALUE);
  }

  /** The same, with no x above {@code widest} unless the nodes stand on a circle. */
  public static List<Point> of(int count, List<Link> links, int widest) {
    GraphLayout best = new GraphLayout(count, links, widest).inACircle();
    for (int seed = 0; seed < STARTS; seed++) {
      GraphLayout layout = new GraphLayout(count, links, widest).annealed(new Random(seed));
      best = layout.cost() < best.cost() ? layout : best;
    }
    double left = best.places.stream().mapToDouble(Point::x).min().orElse(0);
    double top = best.places.stream().mapToDouble(Point::y).min().orElse(0);
    return best.places.stream().map(p -> new Point(p.x() - left, p.y() - top)).toList();
  }

  private GraphLayout inACircle() {
    double radius = count < 2 ? 0 : 0.72 / StrictMath.sin(Math.PI / count);
    for (int node = 0; node < count; node++) {
      double angle = 2 * Math.PI * node / count;
      places.set(
          node,
          new Point(
              width / 2.0 - radius * StrictMath.cos(angle),
              height / 2.0 - radius * StrictMath.sin(angle)));
    }
    return this;
  }

  /** Each try moves a node. If one other node is in its way, the two change places. */
  private GraphLayout annealed(Random random) {
    int tries = TRIES_A_NODE * Math.max(count, Math.min(links.size(), 2 * count));
    for (int i = 0; i < tries; i++) {
      Interrupts.check();
      double temperature = HOTTEST * StrictMath.pow(COLDEST / HOTTEST, (double) i / tries);
      double allowed = -temperature * StrictMath.log(random.nextDouble());
      int node = random.nextInt(count);
      Point old = places.get(node);
      int steps = random.nextBoolean() ? 2 : (int) (width / 2.0 / PITCH);
      Point target =
          new Point(near(old.x(), steps, width, random), near(old.y(), steps, height, random));
      int other = inTheWay(node, target);
      double before = share(node, other);
      move(node, other, target);
      if (share(node, other) - before > allowed) {
        move(node, other, old);
      }
    }
    return this;
  }

  private static double near(double at, int steps, int most, Random random) {
    return Math.max(0, Math.min(most, at + PITCH * (random.nextInt(2 * steps + 1) - steps)));
  }

  /** A node that is too close to a point, or else the node that wants to go there. */
  private int inTheWay(int node, Point target) {
    for (int other = 0; other < count; other++) {
      Point place = places.get(other);
      if (other != node
          && Math.abs(place.x() - target.x()) < 1
          && Math.abs(place.y() - target.y()) < 1) {
        return other;
      }
    }
    return node;
  }

  private void move(int node, int other, Point target) {
    if (other == node) {
      places.set(node, target);
    } else {
      Collections.swap(places, node, other);
    }
  }

  private double cost() {
    return share(node -> true);
  }

  private double share(int one, int other) {
    return share(node -> node == one || node == other);
  }

  /** The part of the cost that depends on where some nodes are. */
  private double share(IntPredicate isMoved) {
    double cost = 0;
    for (int node = 0; node < count; node++) {
      if (isMoved.test(node)) {
        Point place = places.get(node);
        double home = width / 2.0 + Math.sqrt(count) * ((node + 0.5) / count - 0.5) * 1.5;
        cost += 0.15 * Math.abs(place.y() - height / 2.0) + 0.6 * Math.abs(place.x() - home);
        for (Link link : links) {
          cost +=
              !isMoved.test(link.from) && !isMoved.test(link.to) && hits(link, node)
                  ? THROUGH_A_NODE
                  : 0;
        }
      }
    }
    for (int i = 0; i < links.size(); i++) {
      if (isMoved.test(links.get(i).from) || isMoved.test(links.get(i).to)) {
        cost += costOfLink(i, isMoved);
      }
    }
    return cost;
  }

  /** A crossing of two moved links is counted with the later one. */
  private double costOfLink(int index, IntPredicate isMoved) {
    Link link = links.get(index);
    Point a = places.get(link.from);
    Point b = places.get(link.to);
    double cost = 0.45 * ((a.x() - b.x()) * (a.x() - b.x()) + (a.y() - b.y()) * (a.y() - b.y()));
    for (int node = 0; node < count; node++) {
      cost += hits(link, node) ? THROUGH_A_NODE : 0;
    }
    for (int j = 0; j < links.size(); j++) {
      Link other = links.get(j);
      Point c = places.get(other.from);
      Point d = places.get(other.to);
      boolean crosses = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
      cost +=
          crosses && (j < index || !(isMoved.test(other.from) || isMoved.test(other.to)))
              ? CROSSING
              : 0;
    }
    return cost;
  }

  /** Whether an edge passes through a node that is not one of its ends. */
  private boolean hits(Link link, int node) {
    Point a = places.get(link.from);
    Point b = places.get(link.to);
    Point p = places.get(node);
    double across = Math.abs(b.x() - a.x());
    double down = Math.abs(b.y() - a.y());
    return Math.abs(2 * p.x() - a.x() - b.x()) < across + 2 * REACH
        && Math.abs(2 * p.y() - a.y() - b.y()) < down + 2 * REACH
        && Math.abs(turn(a, b, p)) < REACH * (across + down)
        && !link.touches(node);
  }

  private static double turn(Point a, Point b, Point c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }
}
