package plyground.live.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins the controls of one kernel to the pages that show them. It also knows which cell made each
 * control, and releases the control when that cell runs again or is deleted.
 */
public final class ControlRegistry {
  private static final int MOST_CONTROLS = 100;
  private static final AtomicReference<ControlRegistry> CURRENT = new AtomicReference<>();

  private record Line(Session session, @Nullable String cell) {}

  private final String kernelId;
  private final Consumer<Map<String, ?>> toPages;

  /** By id, the one that was used longest ago first. */
  private final Map<String, Line> lines = new LinkedHashMap<>(16, 0.75f, true);

  private @Nullable String runningCell;

  /**
   * @param kernelId the name under which a page finds the kernel on its server
   * @param toPages sends a message to every page, from any thread
   */
  public ControlRegistry(String kernelId, Consumer<Map<String, ?>> toPages) {
    this.kernelId = kernelId;
    this.toPages = toPages;
  }

  /** From now on, controls are live. Until then they are still pictures. */
  public void makeCurrent() {
    CURRENT.set(this);
  }

  static Optional<ControlRegistry> current() {
    return Optional.ofNullable(CURRENT.get());
  }

  String kernelId() {
    return kernelId;
  }

  /** A cell is about to run. Its id is null if the front end does not give one. */
  public synchronized void beginCell(@Nullable String cell, List<?> deletedCells) {
    runningCell = cell;
    for (Line line : List.copyOf(lines.values())) {
      if (line.cell != null && (line.cell.equals(cell) || deletedCells.contains(line.cell))) {
        line.session.release();
      }
    }
  }

  synchronized void add(Session session) {
    lines.put(session.id(), new Line(session, Job.adopts(session) ? null : runningCell));
    session.connect(this);
    if (lines.size() > MOST_CONTROLS) {
      lines.values().iterator().next().session.release();
    }
  }

  synchronized void forget(Session session) {
    lines.remove(session.id());
    sayGone(session.id());
  }

  /** A page has shown a control. */
  public synchronized void greet(String control) {
    find(control).ifPresent(Session::greet);
  }

  /** The user has done something. Each page numbers its actions. */
  public synchronized void act(
      String control, String page, int number, String action, String text) {
    find(control).ifPresent(session -> session.receive(page, number, action, text));
  }

  private Optional<Session> find(String control) {
    Line line = lines.get(control);
    if (line == null) {
      sayGone(control);
    }
    return Optional.ofNullable(line).map(Line::session);
  }

  private void sayGone(String control) {
    send(Map.of("control", control, "gone", true));
  }

  void send(Map<String, ?> message) {
    toPages.accept(message);
  }
}
