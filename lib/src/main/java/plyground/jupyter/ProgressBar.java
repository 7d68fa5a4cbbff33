package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import plyground.core.internal.Listener;
import plyground.core.internal.Text;
import plyground.view.internal.Html;
import plyground.view.internal.scene.Colours;

/** A bar that appears once a job has lasted half a second, and is emptied when the job ends. */
final class ProgressBar implements Listener.Progress {
  /** Marks every bundle of a bar, so that it can be dropped from a saved notebook. */
  static final String MIME_TYPE = "application/vnd.plyground.progress+json";

  private static final long FIRST_AFTER = TimeUnit.MILLISECONDS.toNanos(500);
  private static final long THEN_EVERY = TimeUnit.MILLISECONDS.toNanos(200);

  /** Whether some job has the bar. Jobs within that one, on any thread, stay silent. */
  private static final AtomicBoolean TAKEN = new AtomicBoolean();

  /** Where bars go: a new output, a change to an output, and the time in nanoseconds. */
  record Screen(Consumer<DisplayData> show, Consumer<DisplayData> update, LongSupplier clock) {}

  private final Screen screen;
  private final String job;
  private final long total;
  private long due;
  private String id = "";
  private boolean isClosed;

  private ProgressBar(Screen screen, String job, long total) {
    this.screen = screen;
    this.job = job;
    this.total = total;
    this.due = screen.clock().getAsLong() + FIRST_AFTER;
  }

  static Listener.Progress start(Screen screen, String job, long total) {
    return TAKEN.compareAndSet(false, true)
        ? new ProgressBar(screen, job, total)
        : new Listener.Progress() {};
  }

  @Override
  public void update(long done) {
    long now = screen.clock().getAsLong();
    if (isClosed || now - due < 0) {
      return;
    }
    due = now + THEN_EVERY;
    boolean isNew = id.isEmpty();
    if (isNew) {
      id = UUID.randomUUID().toString();
    }
    String text = Text.format("%s: %,d of %,d", job, done, total);
    (isNew ? screen.show() : screen.update()).accept(bundle(done, text, html(done, text)));
  }

  @Override
  public void close() {
    if (isClosed) {
      return;
    }
    isClosed = true;
    TAKEN.set(false);
    if (!id.isEmpty()) {

      screen.update().accept(bundle(total, "", ""));
    }
  }

  private DisplayData bundle(long done, String text, String html) {
    DisplayData data = new DisplayData(text);
    data.putHTML(html);
    data.putData(MIME_TYPE, Map.of("done", done, "total", total));
    data.setDisplayId(id);
    return data;
  }

  private String html(long done, String text) {
    long percent = Math.round(Math.max(0, Math.min(100, 100.0 * done / Math.max(1, total))));
    return Text.format(
        "<div class=\"%s\" style=\"display:flex;gap:10px;align-items:center\">"
            + "<div style=\"width:300px;height:12px;background:%s;border:1px solid %s\">"
            + "<div style=\"width:%d%%;height:12px;background:%s\"></div></div>%s</div>",
        Html.NO_MATH, Colours.WASH, Colours.FAINT, percent, Colours.BLUE, Html.escape(text));
  }
}
