package plyground.exercise.internal.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static plyground.view.internal.Html.escape;

import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Resources;
import plyground.core.internal.Text;
import plyground.exercise.internal.sheet.Task.Part;
import plyground.exercise.internal.sheet.Task.Room;
import plyground.view.View;
import plyground.view.internal.scene.Greyed;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Svg;

/**
 * A worksheet or its key as one HTML file to print. It names no paper size: its text is narrow
 * enough for both A4 and letter.
 *
 * @param versions the tasks of each version
 */
public record SheetPages(String title, List<List<Task>> versions) {
  private static final String STYLES = Resources.text(SheetPages.class, "sheet.css");
  private static final int WIDTH = 672;
  private static final double USUAL_HEIGHT = 210;
  private static final int TALLEST = 600;

  /** Smaller than this, the smallest names are under 6 points. */
  private static final double LEAST_SCALE = 0.73;

  /** Refuses a task whose pictures would be too small to read. */
  public static Task requireLegible(Task task) {
    if (scale(task.figure()) < LEAST_SCALE
        || task.solved().stream().anyMatch(s -> scale(s) < LEAST_SCALE)) {
      throw new BadInputException(
          "This picture would be too small to read on a page. Use a smaller one: about 20 leaves fit.");
    }
    return task;
  }

  public String sheet() {
    return document(title, false);
  }

  public String key() {
    return document("Key: " + title, true);
  }

  private String document(String heading, boolean isKey) {
    StringBuilder html =
        new StringBuilder("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
    html.append(
        "<title>" + escape(heading) + "</title><style>" + STYLES + "</style></head><body>\n");
    for (int version = 0; version < versions.size(); version++) {
      html.append(
          (isKey ? "<article class=\"key\">" : "<article>")
              + "<header><h1>"
              + escape(heading)
              + "</h1>");
      html.append(
              isKey
                  ? ""
                  : "<p class=\"name\">Name: <span></span> Student number: <span></span></p>")
          .append("</header>\n");
      for (int number = 0; number < versions.get(version).size(); number++) {
        Interrupts.check();
        html.append(task(version, number, isKey));
      }
      html.append("</article>\n");
    }
    return html.append("</body></html>\n").toString();
  }

  /** Each question bears its version's letter, so that a loose page can be told. */
  private String task(int version, int number, boolean isKey) {
    Task task = versions.get(version).get(number);
    String letter =
        versions.size() == 1 ? "" : "<small>Version " + Text.letters(version) + "</small>";
    List<Scene> scenes = isKey ? task.solved() : List.of(task.figure());
    // The same height in every version, so that all break their pages alike.
    double height =
        versions.stream()
            .map(tasks -> tasks.get(number).figure())
            .mapToDouble(s -> Svg.outer(s.height()) * printedScale(s))
            .max()
            .orElseThrow();
    String figure =
        (isKey ? "<figure>" : "<figure style=\"height:" + Math.round(height) + "px\">")
            + scenes.stream().map(scene -> image(scene, task.title())).collect(joining())
            + "</figure>";
    List<Part> parts = task.parts();
    return Text.format(
            "<section><h2>%d. %s%s</h2><p>%s</p>",
            number + 1, escape(task.title()), letter, escape(task.setting()))
        + figure
        + IntStream.range(0, parts.size())
            .mapToObj(
                i ->
                    part(
                        parts.size() == 1 ? "" : "(" + (char) ('a' + i) + ") ",
                        parts.get(i),
                        isKey))
            .collect(joining())
        + "</section>\n";
  }

  private static String part(String letter, Part part, boolean isKey) {
    String question = "<p><b>" + letter + "</b>" + escape(part.question()) + "</p>";
    if (!isKey) {
      return "<div class=\"part\">" + question + room(part.room()) + "</div>";
    }
    String answer =
        part.answer().isEmpty() ? "" : "<p class=\"answer\">" + escape(part.answer()) + "</p>";
    String working = part.working().stream().map(View::html).collect(joining());
    return "<div class=\"part\">"
        + question
        + "<div class=\"working\">"
        + answer
        + working
        + "</div></div>";
  }

  private static String room(Room room) {
    if (room.headings().isEmpty()) {
      return "<div class=\"line\"></div>".repeat(room.lines());
    }
    String blanks = "<td></td>".repeat(room.headings().size() - 1);
    return room.headings().stream()
            .map(h -> "<th>" + escape(h) + "</th>")
            .collect(joining("", "<table class=\"form\"><tr>", "</tr>"))
        + room.firstColumn().stream()
            .map(name -> "<tr><th>" + escape(name) + "</th>" + blanks + "</tr>")
            .collect(joining())
        + "</table>";
  }

  private static String image(Scene scene, String alt) {
    if (scene.isEmpty()) {
      return "";
    }
    byte[] svg = Svg.of(Greyed.forPrint(scene), alt).getBytes(UTF_8);
    double scale = printedScale(scene);
    return Text.format(
        "<img alt=\"%s\" width=\"%d\" src=\"data:image/svg+xml;base64,%s\">",
        escape(alt),
        (int) (Svg.outer(scene.width()) * scale),
        Base64.getEncoder().encodeToString(svg));
  }

  /** A tall picture shrinks a little, so that two questions fit on a page. */
  private static double printedScale(Scene scene) {
    return Math.min(scale(scene), Math.max(0.8, USUAL_HEIGHT / Svg.outer(scene.height())));
  }

  /** The greatest scale, up to 1, at which a picture fits on a page. */
  private static double scale(Scene scene) {
    return Math.min(
        1,
        Math.min(
            (double) WIDTH / Svg.outer(scene.width()),
            (double) TALLEST / Svg.outer(scene.height())));
  }
}
