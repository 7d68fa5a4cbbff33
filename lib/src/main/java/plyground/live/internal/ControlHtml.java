package plyground.live.internal;

import static plyground.view.internal.Html.escape;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Failures;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.view.View;
import plyground.view.internal.CellValue;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;

/**
 * The pieces of a control. The page's script knows two attributes: an element with {@code data-act}
 * sends that action when it is clicked or changed, and one with {@code data-ask} first asks for a
 * text.
 */
final class ControlHtml {
  private static final int MOST_ROWS = 4;

  private ControlHtml() {}

  static String attribute(String name, Object value) {
    return " " + name + "=\"" + escape(value.toString()) + "\"";
  }

  /** The attributes of a button that asks for a text, starting from the present one. */
  static String asking(String action, Object present) {
    return attribute("data-ask", action) + attribute("data-text", present);
  }

  static String button(String label, String action, boolean isEnabled) {
    return button(label, attribute("data-act", action) + attribute("aria-disabled", !isEnabled));
  }

  static String toggle(String label, String action, boolean isEnabled, boolean isOn) {
    return button(
        label,
        attribute("data-act", action)
            + attribute("aria-disabled", !isEnabled)
            + attribute("aria-pressed", isOn));
  }

  private static String button(String label, String attributes) {
    return "<button type=\"button\"" + attributes + ">" + escape(label) + "</button>";
  }

  static String group(String... buttons) {
    return "<span class=\"group\">" + String.join("", buttons) + "</span>";
  }

  static String line(String text) {
    return "<p>" + escape(text) + "</p>";
  }

  static String hint(String text) {
    return "<p class=\"hint\">" + escape(text) + "</p>";
  }

  /** A text with a button that copies it. With an action, it can also be changed. */
  static String copyBox(String label, String text, @Nullable String action) {
    return ("<div class=\"copy\"><label><span>" + escape(label) + "</span>")
        + ("<textarea spellcheck=\"false\"" + attribute("rows", rows(text)))
        + (action == null ? " readonly" : attribute("data-act", action))
        + (">" + escape(text) + "</textarea></label>")
        + button("Copy", " data-copy" + attribute("aria-label", "Copy: " + label))
        + "</div>";
  }

  private static long rows(String text) {
    return Math.max(1, Math.min(MOST_ROWS, text.lines().count()));
  }

  /** What a lambda returns, drawn as a cell would draw it. The drawing is done here and now. */
  static HtmlView drawn(Supplier<?> lambda) {
    @Nullable Object result = lambda.get();
    View view =
        result == null ? View.of("null") : CellValue.of(result).orElseGet(() -> View.of(result));
    return new HtmlView(view.html(), view.toString());
  }

  /** What a lambda threw. A check that failed shows its verdict. */
  static HtmlView failure(Throwable thrown) {
    if (thrown instanceof CheckFailed failed) {
      return new HtmlView(failed.verdict().html(), failed.verdict().toString());
    }
    String text = Failures.explain(thrown);
    String style =
        "margin:4px 0;padding-left:12px;border-left:4px solid #e0475c;white-space:pre-wrap";
    boolean hasPointer = text.contains("\n");
    return new HtmlView(
        "<div style=\""
            + style
            + "\">"
            + (hasPointer ? Html.preformatted(text) : escape(text))
            + "</div>",
        text);
  }
}
