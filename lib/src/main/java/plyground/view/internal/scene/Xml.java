package plyground.view.internal.scene;

import java.util.regex.Pattern;

/** Keeps a user's text from being read as markup. */
public final class Xml {
  private static final Pattern FORBIDDEN =
      Pattern.compile("[[\\x00-\\x1F&&[^\\t\\n\\r]]\\p{Cs}\\uFFFE\\uFFFF]");

  private Xml() {}

  /** Text made safe for HTML and SVG, in elements and in attributes. */
  public static String escape(String text) {
    return allowed(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /** Text without the characters that no XML document may hold. */
  public static String allowed(String text) {
    return FORBIDDEN.matcher(text).replaceAll("\uFFFD");
  }
}
