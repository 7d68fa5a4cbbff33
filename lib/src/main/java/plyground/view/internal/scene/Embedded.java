package plyground.view.internal.scene;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's own SVG inside a scene. It is shown as an image, so it runs no script and loads nothing.
 */
public final class Embedded {
  private static final String NAMESPACE = "http://www.w3.org/2000/svg";
  private static final Pattern INLINE = Pattern.compile("(?s)<svg\\b.*</svg>");
  private static final Pattern IMAGE = Pattern.compile("data:image/svg\\+xml;base64,([\\w+/=]++)");

  private Embedded() {}

  /** The drawing in some HTML, if that holds exactly one. */
  public static Optional<Scene> in(String html) {
    List<String> images =
        IMAGE
            .matcher(html)
            .results()
            .map(
                found ->
                    new String(
                        Base64.getMimeDecoder().decode(found.group(1)), StandardCharsets.UTF_8))
            .toList();
    Matcher inline =
        INLINE.matcher(images.size() == 1 && !html.contains("<svg") ? images.get(0) : html);
    if (!inline.find()) {
      return Optional.empty();
    }
    // HTML does without the namespace, and an image does not.
    String svg =
        inline.group().contains(NAMESPACE)
            ? inline.group()
            : "<svg xmlns='" + NAMESPACE + "'" + inline.group().substring("<svg".length());
    return document(svg)
        .map(SVGDocument::size)
        .map(
            size ->
                new Scene(
                    size.width,
                    size.height,
                    List.of(new Shape.Image(0, 0, size.width, size.height, svg, false))));
  }

  static Optional<SVGDocument> document(String svg) {
    return Optional.ofNullable(
        new SVGLoader()
            .load(
                new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)),
                null,
                LoaderContext.createDefault()));
  }
}
