package plyground.view.internal.stepper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import plyground.core.internal.Text;
import plyground.view.Picture;
import plyground.view.internal.Animation;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;
import plyground.view.internal.scene.Colours;

/**
 * A stepper's HTML: the finished picture and a table of the steps, which an untrusted notebook
 * keeps, and a script that puts the controls in their place wherever it may run.
 */
public final class StepperPage {
  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();
  private static final String SCRIPT =
      Html.script(StepperPage.class, "panes.js", "stage.js", "stepper.js");
  private static final String CONTROLS = Html.panel(StepperPage.class, "stepper");

  /**
   * What the script receives. It keeps in view whatever is filled with {@code highlight}, and
   * whatever a step changes. {@code legible} is the least scale for a slide.
   */
  record Payload(
      String controls,
      String paper,
      String highlight,
      double legible,
      List<String> code,
      List<String> shapes,
      List<PackedAnimation.Step> steps,
      String note) {}

  private StepperPage() {}

  public static String html(Animation animation, Picture finished) {
    PackedAnimation reel = PackedAnimation.of(animation);
    int played = reel.steps().size();
    String note =
        played == animation.length()
            ? ""
            : Text.format(
                "Too long to show in full: %,d evenly spaced steps of %,d. step(n) draws any.",
                played, animation.length());
    Payload payload =
        new Payload(
            CONTROLS,
            reel.paper(),
            Colours.HIGHLIGHT,
            reel.legibleScale(),
            animation.code(),
            reel.shapes(),
            reel.steps(),
            note);
    return ("<div class=\"plyground-stepper " + Html.NO_MATH + "\">")
        + finished.html()
        + table(reel, note)
        + ("<script data-film=\"" + packed(payload) + "\">" + SCRIPT + "</script></div>");
  }

  private static String table(PackedAnimation reel, String note) {
    List<List<?>> rows =
        reel.steps().stream().<List<?>>map(step -> List.of(step.number(), step.reason())).toList();
    return "<details><summary style=\"cursor:pointer\">The steps as a table</summary>"
        + (note.isEmpty() ? "" : Html.paragraph(note))
        + HtmlView.table(List.of("Step", "What happens"), rows).html()
        + "</details>";
  }

  /** Deflated JSON in Base64, so that no label can end the script or open a tag. */
  private static String packed(Payload payload) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(JSON.toJson(payload).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
