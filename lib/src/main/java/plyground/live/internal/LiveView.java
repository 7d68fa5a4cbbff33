package plyground.live.internal;

import static plyground.live.internal.ControlHtml.attribute;

import plyground.view.View;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;

/**
 * A control as a cell's output: its still picture and, if a page can reach the kernel, a script
 * that puts the live control in its place.
 */
public final class LiveView implements View {
  /** Marks the output of a cell that holds a control. */
  public static final String MIME_TYPE = "application/vnd.plyground.live+json";

  private static final String OPENING = "<div class=\"ply-live " + Html.NO_MATH + "\">";
  private static final String HOW_TO_WAKE =
      "<p class=\"ply-screen\" style=\"margin:4px 0;opacity:0.8\">This is a still"
          + " picture. To use it, run the cells from the top, in JupyterLab.</p>";
  private static final String PANEL = Html.panel(LiveView.class, "live");
  private static final String SCRIPT = Html.script(LiveView.class, "kernel.js", "live.js");

  private final Session session;
  private final HtmlView still;

  private LiveView(Session session, HtmlView still) {
    this.session = session;
    this.still = still;
  }

  public static LiveView of(Control control) {
    Session session = new Session(control);
    View first = control.still();
    View still = session.firstFailure().map(error -> View.column(first, error)).orElse(first);
    return new LiveView(session, new HtmlView(still.html(), still.toString()));
  }

  /** Whether some HTML holds a control, alone or inside a row. */
  public static boolean isIn(String html) {
    return html.contains(OPENING);
  }

  @Override
  public String html() {
    return OPENING
        + still.html()
        + HOW_TO_WAKE
        + ControlRegistry.current().map(this::connect).orElse("")
        + "</div>";
  }

  /** Makes the control answer, and gives the script that talks to it. */
  String connect(ControlRegistry registry) {
    registry.add(session);
    return "<script"
        + attribute("data-kernel", registry.kernelId())
        + attribute("data-control", session.id())
        + attribute("data-panel", PANEL)
        + (">" + SCRIPT + "</script>");
  }

  @Override
  public String toString() {
    return still.toString();
  }
}
