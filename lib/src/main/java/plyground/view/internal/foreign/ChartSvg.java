package plyground.view.internal.foreign;

import static org.apache.batik.util.SVGConstants.SVG_NAMESPACE_URI;

import java.awt.Dimension;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGColor;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.apache.batik.svggen.SVGPaintDescriptor;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import plyground.core.internal.Interrupts;
import plyground.view.internal.scene.Xml;

/** Has Batik write what XChart paints as SVG. */
final class ChartSvg {
  private ChartSvg() {}

  static String of(Chart<?, ?> chart, String title) {
    try {
      Document document =
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
      SVGGraphics2D graphics = new SVGGraphics2D(document, new Images(), new Gradients(), true);
      graphics.setSVGCanvasSize(new Dimension(chart.getWidth(), chart.getHeight()));
      chart.paint(graphics, chart.getWidth(), chart.getHeight());
      Element svg = graphics.getRoot();
      svg.setAttribute("viewBox", "0 0 " + chart.getWidth() + " " + chart.getHeight());
      svg.insertBefore(document.createElementNS(SVG_NAMESPACE_URI, "title"), svg.getFirstChild())
          .setTextContent(Xml.allowed(title));
      Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
      writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      StringWriter text = new StringWriter();
      writer.transform(new DOMSource(svg), new StreamResult(text));
      return text.toString();
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Batik's own encoder of PNG is in another jar. */
  private static final class Images extends ImageHandlerBase64Encoder {
    @Override
    public void encodeImage(RenderedImage image, OutputStream out) throws SVGGraphics2DIOException {
      try {
        ImageIO.write(image, "png", out);
      } catch (IOException e) {
        throw new SVGGraphics2DIOException(e);
      }
    }
  }

  /**
   * Batik leaves out the kind of gradient that a heat map's key has. It asks here for each shape.
   */
  private static final class Gradients extends DefaultExtensionHandler {
    @Override
    public @Nullable SVGPaintDescriptor handlePaint(Paint paint, SVGGeneratorContext context) {
      Interrupts.check();
      if (!(paint instanceof LinearGradientPaint ramp)) {
        return null;
      }
      Document document = context.getDOMFactory();
      Element gradient = document.createElementNS(SVG_NAMESPACE_URI, "linearGradient");
      gradient.setAttribute("id", context.getIDGenerator().generateID("gradient"));
      gradient.setAttribute("gradientUnits", "userSpaceOnUse");
      gradient.setAttribute("x1", context.doubleString(ramp.getStartPoint().getX()));
      gradient.setAttribute("y1", context.doubleString(ramp.getStartPoint().getY()));
      gradient.setAttribute("x2", context.doubleString(ramp.getEndPoint().getX()));
      gradient.setAttribute("y2", context.doubleString(ramp.getEndPoint().getY()));
      for (int i = 0; i < ramp.getColors().length; i++) {
        Element stop = document.createElementNS(SVG_NAMESPACE_URI, "stop");
        stop.setAttribute("offset", context.doubleString(ramp.getFractions()[i]));
        stop.setAttribute(
            "stop-color", SVGColor.toSVG(ramp.getColors()[i], context).getPaintValue());
        gradient.appendChild(stop);
      }
      return new SVGPaintDescriptor("url(#" + gradient.getAttribute("id") + ")", "1", gradient);
    }
  }
}
