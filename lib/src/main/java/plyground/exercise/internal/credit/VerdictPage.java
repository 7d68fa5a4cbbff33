package plyground.exercise.internal.credit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.view.View;
import plyground.view.internal.Html;

/**
 * A verdict as HTML. Only the bar at its side has a colour. The text takes the page's own, so it
 * reads in the light theme and in the dark one.
 */
final class VerdictPage {
  private VerdictPage() {}

  /** The remark stands on the headline's line, and the lines stand under it. */
  static String html(
      String bar, String headline, String remark, List<String> lines, @Nullable View picture) {
    return "<div class=\"ply-verdict\" style=\"padding-left:12px;border-left:4px solid "
        + (bar
            + "\">"
            + Html.paragraph("<b>" + headline + "</b>" + Html.escape(remark))
            + words(lines))
        + (picture == null ? "" : picture.html())
        + "</div>";
  }

  /** A paragraph for each line. Indented lines quote what was typed, so they keep their spaces. */
  private static String words(List<String> all) {
    List<String> lines = new ArrayList<>(all);
    StringBuilder html = new StringBuilder();
    while (!lines.isEmpty()) {
      List<String> quoted = lines.stream().takeWhile(line -> line.startsWith("  ")).toList();
      html.append(
          quoted.isEmpty()
              ? Html.paragraph(Html.escape(lines.get(0)))
              : Html.preformatted(String.join("\n", quoted)));
      lines.subList(0, Math.max(1, quoted.size())).clear();
    }
    return html.toString();
  }
}
