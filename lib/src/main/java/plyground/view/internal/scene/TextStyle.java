package plyground.view.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import plyground.core.internal.Text;

/** How text is set. It is centred on its point unless anchored at its start or its end. */
public record TextStyle(double size, String colour, boolean isBold, boolean isMono, Anchor anchor) {
  private static final Pattern SPACE = Pattern.compile("[\\s\\v]+");

  /** Which part of the text lies at its x. */
  public enum Anchor {
    START,
    MIDDLE,
    END
  }

  public static TextStyle of(double size) {
    return new TextStyle(size, Colours.BLACK, false, false, Anchor.MIDDLE);
  }

  public TextStyle in(String ink) {
    return new TextStyle(size, ink, isBold, isMono, anchor);
  }

  public TextStyle bold() {
    return new TextStyle(size, colour, true, isMono, anchor);
  }

  public TextStyle mono() {
    return new TextStyle(size, colour, isBold, true, anchor);
  }

  public TextStyle start() {
    return new TextStyle(size, colour, isBold, isMono, Anchor.START);
  }

  public TextStyle end() {
    return new TextStyle(size, colour, isBold, isMono, Anchor.END);
  }

  public double lineHeight() {
    return size * 1.3;
  }

  /**
   * Room enough for one line of text. The reader's font is unknown, so this is a generous estimate,
   * which also makes a picture the same on every machine.
   */
  public double widthOf(String text) {
    return text.codePoints().mapToDouble(this::ems).sum() * size * (isBold && !isMono ? 1.1 : 1);
  }

  private double ems(int c) {
    if (c >= 0x2E80) {
      return 1.2; // ideographs and emoji
    }
    if (isMono) {
      return 0.61;
    }
    if (" .,:;'!|/()[]ijlftrI-".indexOf(c) >= 0) {
      return 0.37;
    }
    if ("mwMW@%∞…".indexOf(c) >= 0) {
      return 0.98;
    }
    return Character.isDigit(c) || Character.isLowerCase(c) ? 0.62 : 0.78;
  }

  /** A user's text on one line, cut short after so many characters. */
  public static String oneLine(String text, int most) {
    return Text.shorten(SPACE.matcher(text.strip()).replaceAll(" "), most);
  }

  /** The lines of a text, broken at spaces to fit a width. */
  public List<String> wrap(String text, double width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      String line = "";
      for (String word : paragraph.split(" ", -1)) {
        if (!line.isEmpty() && widthOf(line + " " + word) > width) {
          lines.add(line);
          line = word;
        } else {
          line = line.isEmpty() ? word : line + " " + word;
        }
      }
      lines.add(line);
    }
    return lines;
  }

  TextStyle scaled(double scale) {
    return new TextStyle(size * scale, colour, isBold, isMono, anchor);
  }
}
