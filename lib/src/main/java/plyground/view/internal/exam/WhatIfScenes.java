package plyground.view.internal.exam;

import java.util.ArrayList;
import java.util.List;
import plyground.adversarial.UnknownLeaves;
import plyground.adversarial.WhatIf;
import plyground.adversarial.WhatIf.Piece;
import plyground.adversarial.internal.unknown.Polyline.Line;
import plyground.core.Fraction;
import plyground.core.NumberSet.Interval;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Tree.Node;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.HtmlView;
import plyground.view.internal.chart.ChartSettings;
import plyground.view.internal.chart.PiecewisePlot;
import plyground.view.internal.chart.PiecewisePlot.Corner;
import plyground.view.internal.chart.PiecewisePlot.Curve;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;
import plyground.view.internal.scene.TextStyle;
import plyground.view.internal.tree.GameTreeShape;
import plyground.view.internal.tree.NodeLabels;
import plyground.view.internal.tree.NodeMark;
import plyground.view.internal.tree.NodeMark.Look;
import plyground.view.internal.tree.TreeDrawing;

/** A tree with an unknown in it, and the plot of its root's value. */
public final class WhatIfScenes {
  private static final int MOST_MOVES_PLOTTED = 6;
  private static final double LARGEST_PLOTTED = 1e12;

  private WhatIfScenes() {}

  /** The tree with the unknown's letter in its places, and no answer on it. */
  public static TreeDrawing<Node> question(WhatIf whatIf) {
    TreeDrawing<Node> board =
        TreeDrawing.of(
            whatIf.tree().root(),
            new GameTreeShape((node, glyph) -> lettered(whatIf, node, glyph)));
    for (Node place : whatIf.unknowns()) {
      board.change(place, mark -> mark.with(Look.CHOSEN));
      if (place.isLeaf()) {
        board.change(place, mark -> mark.showing("x"));
      } else if (place.player() == Player.MIN) {
        board.change(place, mark -> mark.noting(List.of("random", "with p")));
      }
    }
    return board;
  }

  /** The tree with a letter in each unknown leaf. */
  static Scene question(UnknownLeaves question) {
    TreeDrawing<Node> board =
        TreeDrawing.of(
            question.tree().root(),
            new GameTreeShape(
                (node, glyph) -> question.letterAt(node).isPresent() ? glyph.named("") : glyph));
    return board
        .changeAll(
            (node, mark) ->
                question.letterAt(node).map(mark.with(Look.CHOSEN)::showing).orElse(mark))
        .scene();
  }

  private static NodeLabels lettered(WhatIf whatIf, Node node, NodeLabels glyph) {
    if (node.probability().isEmpty() || !whatIf.unknowns().contains(node.parent().orElseThrow())) {
      return glyph;
    }
    Node first = node.parent().orElseThrow().children().get(0);
    Fraction share =
        node.probability().get().dividedBy(Fraction.ONE.minus(first.probability().orElseThrow()));
    String rest = share.equals(Fraction.ONE) ? "1 − p" : NodeMark.number(share) + " × (1 − p)";
    return glyph.withProbability(node.equals(first) ? "p" : rest);
  }

  static View view(WhatIf whatIf) {
    View both =
        View.row(
            new Drawing(
                question(whatIf).scene(), "A tree with the unknown " + whatIf.variable() + "."),
            new Drawing(plot(whatIf), whatIf.toString()));
    return new HtmlView(View.column(both, table(whatIf)).html(), whatIf.toString());
  }

  /** Each range of the unknown, with the root's value and best move in it. */
  public static View table(WhatIf whatIf) {
    List<Piece> pieces = whatIf.pieces();
    int columns = pieces.get(0).bestMoves().isEmpty() ? 2 : 3;
    List<List<String>> rows = new ArrayList<>();
    for (Piece piece : pieces) {
      String formula = line(piece).formula(whatIf.variable());
      String best = Text.and(names(whatIf, piece), 6);
      rows.add(List.of(piece.range().toString(), formula, best).subList(0, columns));
    }
    return View.table(List.of("For", "The root is worth", "Best move").subList(0, columns), rows);
  }

  private static List<String> names(WhatIf whatIf, Piece piece) {
    return whatIf.tree().root().children().stream()
        .filter(move -> piece.bestMoves().contains(move.move()))
        .map(WhatIfScenes::name)
        .toList();
  }

  private static String name(Node move) {
    return move.label().isPresent() ? move.move() : move.name().orElse("move " + move.move());
  }

  /** The root's value in bold, over the value of each of its moves. */
  public static Scene plot(WhatIf whatIf) {
    List<Piece> pieces = whatIf.pieces();
    List<Fraction> xs = new ArrayList<>(pieces.stream().map(piece -> range(piece).low()).toList());
    xs.add(range(pieces.get(pieces.size() - 1)).high());
    List<Fraction> ends = shownRange(xs);
    List<Corner> corners = new ArrayList<>();
    for (int i = 0; i < xs.size(); i++) {
      Fraction x = xs.get(i).max(ends.get(0)).min(ends.get(1));
      Piece piece = pieces.get(Math.min(i, pieces.size() - 1));
      boolean hasTick = xs.get(i).isFinite() || pieces.size() == 1;
      String y = hasTick ? NodeMark.number(line(piece).at(x)) : "";
      corners.add(new Corner(point(piece, x), hasTick ? NodeMark.number(x) : "", y));
    }
    List<Curve> moves = new ArrayList<>();
    List<Node> children = whatIf.tree().root().children();
    if (!pieces.get(0).bestMoves().isEmpty() && children.size() <= MOST_MOVES_PLOTTED) {
      children.forEach(move -> moves.add(new Curve(name(move), points(whatIf.pieces(move), ends))));
    }
    if (!corners.stream().map(Corner::at).allMatch(WhatIfScenes::isPlottable)
        || !moves.stream()
            .flatMap(move -> move.points().stream())
            .allMatch(WhatIfScenes::isPlottable)) {
      return Scene.text("These numbers are too large to plot.", TextStyle.of(14));
    }
    List<String> bands = pieces.stream().map(p -> String.join(", ", names(whatIf, p))).toList();
    String title =
        bands.get(0).isEmpty() ? "The root's value" : "The root's value, with the best move on top";
    return new PiecewisePlot(corners, bands, moves)
        .scene(ChartSettings.of(whatIf.variable(), title).sized(400, 270));
  }

  /** All the break points, and some way beyond them where the unknown can go further. */
  private static List<Fraction> shownRange(List<Fraction> xs) {
    List<Fraction> finite = xs.stream().filter(Fraction::isFinite).toList();
    Fraction first = finite.isEmpty() ? Fraction.ZERO : finite.get(0);
    Fraction last = finite.isEmpty() ? Fraction.ZERO : finite.get(finite.size() - 1);
    Fraction beyond = last.minus(first).dividedBy(Fraction.of(2)).max(Fraction.ONE);
    return List.of(
        xs.get(0).max(first.minus(beyond)), xs.get(xs.size() - 1).min(last.plus(beyond)));
  }

  private static List<Point> points(List<Piece> pieces, List<Fraction> ends) {
    List<Point> points = new ArrayList<>();
    for (Piece piece : pieces) {
      Fraction from = range(piece).low().max(ends.get(0));
      Fraction to = range(piece).high().min(ends.get(1));
      if (from.isLessThan(to)) {
        points.addAll(List.of(point(piece, from), point(piece, to)));
      }
    }
    return points;
  }

  private static boolean isPlottable(Point point) {
    return Math.abs(point.x()) < LARGEST_PLOTTED && Math.abs(point.y()) < LARGEST_PLOTTED;
  }

  private static Point point(Piece piece, Fraction x) {
    return new Point(x.doubleValue(), line(piece).at(x).doubleValue());
  }

  private static Line line(Piece piece) {
    return new Line(piece.slope(), piece.constant());
  }

  private static Interval range(Piece piece) {
    return piece.range().intervals().get(0);
  }
}
