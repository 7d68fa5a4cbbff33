package plyground.view.internal.scene;

import com.github.weisj.jsvg.view.ViewBox;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import plyground.core.internal.Interrupts;

/** Writes scenes as PNG. */
public final class Png {
  private Png() {}

  public static byte[] of(Scene scene) {
    return Raster.png(
        Svg.outer(scene.width()),
        Svg.outer(scene.height()),
        g -> {
          g.translate(Svg.MARGIN, Svg.MARGIN);
          scene.shapes().forEach(shape -> paint(g, shape));
        });
  }

  private static void paint(Graphics2D g, Shape shape) {
    Interrupts.check();
    if (shape instanceof Shape.Path path) {
      paint(g, outline(path), path.pen());
    } else if (shape instanceof Shape.Box b) {
      double arc = 2 * b.radius();
      paint(g, new RoundRectangle2D.Double(b.x(), b.y(), b.width(), b.height(), arc, arc), b.pen());
    } else if (shape instanceof Shape.Circle c) {
      double r = c.radius();
      paint(g, new Ellipse2D.Double(c.x() - r, c.y() - r, 2 * r, 2 * r), c.pen());
    } else if (shape instanceof Shape.Label label) {
      write(g, label);
    } else if (shape instanceof Shape.Image image) {
      Graphics2D inside = (Graphics2D) g.create();
      inside.setComposite(AlphaComposite.SrcOver.derive((float) image.opacity()));
      inside.translate(image.x(), image.y());
      ViewBox box = new ViewBox((float) image.width(), (float) image.height());
      Embedded.document(image.svg()).ifPresent(svg -> svg.render(null, inside, box));
    }
  }

  private static void paint(Graphics2D g, java.awt.Shape outline, Pen pen) {
    if (!pen.fill().equals(Colours.NONE)) {
      g.setColor(Color.decode(pen.fill()));
      g.fill(outline);
    }
    if (!pen.stroke().equals(Colours.NONE)) {
      float[] dashes = pen.isDashed() ? new float[] {(float) Svg.dash(pen)} : null;
      g.setColor(Color.decode(pen.stroke()));
      g.setStroke(
          new BasicStroke(
              (float) pen.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
      g.draw(outline);
    }
  }

  private static Path2D outline(Shape.Path path) {
    Path2D outline = new Path2D.Double();
    for (Shape.Point point : path.points()) {
      if (outline.getCurrentPoint() == null) {
        outline.moveTo(point.x(), point.y());
      } else {
        outline.lineTo(point.x(), point.y());
      }
    }
    if (path.isClosed()) {
      outline.closePath();
    }
    return outline;
  }

  private static void write(Graphics2D g, Shape.Label label) {
    TextStyle type = label.type();
    String family = type.isMono() ? Font.MONOSPACED : Font.SANS_SERIF;
    g.setFont(
        new Font(family, type.isBold() ? Font.BOLD : Font.PLAIN, 1)
            .deriveFont((float) type.size()));
    g.setColor(Color.decode(type.colour()));
    double width = g.getFontMetrics().getStringBounds(label.text(), g).getWidth();
    g.drawString(label.text(), (float) label.left(width), (float) label.baseline());
  }
}
