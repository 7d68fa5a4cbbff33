package plyground.view.internal;

import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import plyground.core.internal.Resources;
import plyground.view.internal.scene.Xml;

/** Pieces of HTML that survive JupyterLab's sanitiser: no style sheets, scripts or inline SVG. */
public final class Html {
  /** The classes that stop MathJax from reading a user's dollar signs as mathematics. */
  public static final String NO_MATH = "tex2jax_ignore mathjax_ignore";

  private Html() {}

  /** Text made safe in elements and in attributes. */
  public static String escape(String text) {
    return Xml.escape(text);
  }

  public static String paragraph(String html) {
    return "<p class=\"" + NO_MATH + "\" style=\"margin:4px 0;max-width:60em\">" + html + "</p>";
  }

  public static String preformatted(String text) {
    return "<pre style=\"margin:4px 0\">" + escape(text) + "</pre>";
  }

  /** The inside of a stepper or a live control. A script adds it, so it may have styles. */
  public static String panel(Class<?> owner, String name) {
    String styles = Resources.text(Html.class, "panel.css") + Resources.text(owner, name + ".css");
    return "<style>" + styles + "</style>" + Resources.text(owner, name + ".html");
  }

  /** Scripts joined in one block, so that they share their names and the page gets none. */
  public static String script(Class<?> owner, String... names) {
    return Stream.of(names)
        .map(name -> Resources.text(owner, name))
        .collect(Collectors.joining("", "{", "}"));
  }

  /** An image that shrinks to fit the page as long as it stays legible, and then scrolls. */
  public static String image(String mimeType, byte[] data, int width, String alt) {
    return "<div style=\"overflow-x:auto;max-width:100%\"><img src=\"data:"
        + (mimeType + ";base64," + Base64.getEncoder().encodeToString(data))
        + ("\" alt=\"" + escape(alt) + "\" width=\"" + width)
        + ("\" style=\"max-width:100%;min-width:" + width * 3 / 5 + "px;margin:0\"></div>");
  }
}
