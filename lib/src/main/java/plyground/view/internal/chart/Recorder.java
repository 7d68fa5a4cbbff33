package plyground.view.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.batik.ext.awt.g2d.DefaultGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import plyground.core.internal.Text;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Raster;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape.Point;

/**
 * Turns what XChart paints into a scene, so that a chart can stand beside a board and in a film.
 *
 * <p>XChart paints the data only. It would set text as outlines in the fonts of this machine, which
 * is large, differs between machines and may overlap; so {@link Frame} adds the text.
 */
final class Recorder extends DefaultGraphics2D {
  static final Color CLEAR = new Color(0, 0, 0, 0);

  private static final double FLATNESS = 0.2;

  private final Canvas canvas = new Canvas();
  private final List<Point> line = new ArrayList<>();
  private Pen linePen = Pen.line(Ink.BLACK, 1);

  private Recorder() {
    super(false);
    gc = new GraphicContext();
  }

  /** The plot area of a chart, filling the whole of its size. */
  static Scene record(Chart<? extends AxesChartStyler, ?> chart) {
    AxesChartStyler style = chart.getStyler();
    style.setAxisTicksVisible(false).setAxisTitlesVisible(false).setPlotGridLinesVisible(false);
    style.setPlotMargin(0).setPlotTicksMarksVisible(false).setPlotContentSize(1);
    style.setChartPadding(0).setChartTitleVisible(false).setLegendVisible(false);
    style.setChartBackgroundColor(CLEAR).setPlotBackgroundColor(CLEAR).setPlotBorderVisible(false);
    Raster.requireFonts();
    Recorder recorder = new Recorder();
    chart.paint(recorder, chart.getWidth(), chart.getHeight());
    recorder.endLine();
    return recorder.canvas.scene(chart.getWidth(), chart.getHeight());
  }

  @Override
  public void draw(java.awt.Shape shape) {
    if (getColor().getAlpha() == 0 || !(getStroke() instanceof BasicStroke stroke)) {
      return;
    }
    Pen pen = new Pen(Ink.NONE, ink(), stroke.getLineWidth(), stroke.getDashArray() != null);
    for (List<Point> piece : pieces(shape)) {
      // XChart draws a line segment by segment; as one path it is smaller, and its dashes are even.
      if (line.isEmpty()
          || !pen.equals(linePen)
          || !piece.get(0).equals(line.get(line.size() - 1))) {
        endLine();
        linePen = pen;
        line.add(piece.get(0));
      }
      line.addAll(piece.subList(1, piece.size()));
    }
  }

  @Override
  public void fill(java.awt.Shape shape) {
    if (getColor().getAlpha() == 0) {
      return;
    }
    endLine();
    Pen pen = Pen.filled(ink());
    Rectangle2D box = getTransform().createTransformedShape(shape).getBounds2D();
    if (shape instanceof Ellipse2D) {
      canvas.circle(box.getCenterX(), box.getCenterY(), box.getWidth() / 2, pen);
    } else if (shape instanceof Rectangle2D) {
      canvas.box(box.getX(), box.getY(), box.getWidth(), box.getHeight(), pen);
    } else {
      pieces(shape).forEach(piece -> canvas.polygon(corners(piece), pen));
    }
  }

  /** There is nothing to release, and the inherited method prints. */
  @Override
  public void dispose() {}

  private void endLine() {
    if (line.size() > 1) {
      canvas.polyline(corners(line), linePen);
    }
    line.clear();
  }

  /** The points without those in the middle of a level stretch, of which error curves have many. */
  private static List<Point> corners(List<Point> points) {
    List<Point> corners = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      if (i == 0
          || i == points.size() - 1
          || !isOnTheWay(points.get(i - 1), points.get(i), points.get(i + 1))) {
        corners.add(points.get(i));
      }
    }
    return corners;
  }

  private static boolean isOnTheWay(Point from, Point point, Point to) {
    return from.y() == point.y()
        && point.y() == to.y()
        && (point.x() - from.x()) * (to.x() - point.x()) > 0;
  }

  private String ink() {
    return Text.format("#%06x", getColor().getRGB() & 0xFFFFFF);
  }

  private List<List<Point>> pieces(java.awt.Shape shape) {
    List<List<Point>> pieces = new ArrayList<>();
    double[] at = new double[6];
    for (var path = shape.getPathIterator(getTransform(), FLATNESS); !path.isDone(); path.next()) {
      int segment = path.currentSegment(at);
      if (segment == PathIterator.SEG_MOVETO) {
        pieces.add(new ArrayList<>());
      }
      List<Point> piece = pieces.get(pieces.size() - 1);
      piece.add(segment == PathIterator.SEG_CLOSE ? piece.get(0) : new Point(at[0], at[1]));
    }
    return pieces;
  }
}
