package plyground.view.internal.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Traces;

/** Paints into a PNG, with no display. */
public final class Raster {
  private static final double SHARPNESS = 2;
  private static final double MOST_PIXELS = 24e6;

  static {
    useNoDisplay();
  }

  private Raster() {}

  /**
   * Without this, Java opens a dock icon on macOS and fails on a DISPLAY that does not answer. It
   * must come before any class of AWT is initialised.
   */
  public static void useNoDisplay() {
    System.getProperties().putIfAbsent("java.awt.headless", "true");
  }

  /** A PNG of what is painted on white paper, at twice the size unless that would be huge. */
  public static byte[] png(int width, int height, Consumer<Graphics2D> painter) {
    double scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / width / height));
    requireFonts();
    BufferedImage image =
        new BufferedImage(
            (int) Math.ceil(width * scale),
            (int) Math.ceil(height * scale),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, image.getWidth(), image.getHeight());
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.scale(scale, scale);
    painter.accept(g);
    g.dispose();
    return png(image);
  }

  /** An image's pixels as a PNG. */
  public static byte[] png(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new PollingStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Says what to install if Java cannot set text on this machine. Call it before using AWT. */
  public static void requireFonts() {
    Interrupts.check(); // loading the fonts would clear an interrupt that is waiting
    try {
      Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
      g.drawString("0", 0, 0);
      g.dispose();
    } catch (LinkageError | InternalError | RuntimeException e) {
      throw Traces.keepCallersOnly(
          new IllegalStateException(
              "Java found no fonts to draw with. Install the packages fontconfig and"
                  + " fonts-dejavu-core, or start with ./plyground lab, which brings its own. ("
                  + e
                  + ")"));
    }
  }

  /** Encoding a large image takes seconds, and writes to its stream all along. */
  private static final class PollingStream extends MemoryCacheImageOutputStream {
    PollingStream(ByteArrayOutputStream bytes) {
      super(bytes);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      Interrupts.check();
      super.write(bytes, offset, length);
    }
  }
}
