package plyground.exercise.internal.credit;

import java.util.ArrayList;
import java.util.List;
import plyground.view.View;
import plyground.view.internal.Html;

/**
 * A verdict as HTML. Only the bar at its side has a colour. The text takes the page's own, so it
 * reads in the light theme and in the dark one.
 */
final class VerdictPage {
  private VerdictPage() {}

  static String html(Verdict verdict) {
    String bar =
        switch (verdict.status()) {
          case RIGHT -> "#1a9e77";
          case BLANK -> "#8a929e";
          default -> "#e0475c";
        };
    View picture = verdict.picture();
    return "<div class=\"ply-verdict\" style=\"padding-left:12px;border-left:4px solid "
        + (bar + "\">" + words(verdict))
        + (picture == null ? "" : picture.html())
        + "</div>";
  }

  /** A paragraph for each line. Indented lines quote what was typed, so they keep their spaces. */
  private static String words(Verdict verdict) {
    List<String> lines = new ArrayList<>(verdict.message().lines().toList());
    String first = verdict.isRight() && !lines.isEmpty() ? " " + lines.remove(0) : "";
    StringBuilder html =
        new StringBuilder(Html.paragraph("<b>" + verdict.headline() + "</b>" + Html.escape(first)));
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
