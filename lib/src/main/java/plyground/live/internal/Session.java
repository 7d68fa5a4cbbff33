package plyground.live.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Threads;
import plyground.live.internal.Control.Action;
import plyground.live.internal.Control.Screen;
import plyground.live.internal.Control.Task;
import plyground.view.internal.HtmlView;

/**
 * Keeps one control running. Actions and finished jobs take turns on one thread, so the control
 * needs no locks. At most one job is wanted at a time: any other is cancelled, and its result is
 * dropped.
 */
final class Session {
  /** How long a change waits for its result, so that a quick one appears in a single step. */
  private static final long GRACE_MILLIS = 40;

  private static final long IDLE_SECONDS = 30;

  private final String id = UUID.randomUUID().toString();
  private final Control control;
  private final Executor turns =
      new ThreadPoolExecutor(
          0,
          1,
          IDLE_SECONDS,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          work -> Threads.create("plyground-live", work));
  private final List<Job> cancelled = new ArrayList<>();
  private final Map<String, String> partsSent = new HashMap<>();

  /** For each open page, the number of its latest action that has been dealt with. */
  private final Map<String, Integer> seen = new HashMap<>();

  private volatile @Nullable ControlRegistry registry;
  private @Nullable Job wanted;
  private @Nullable Job shown;
  private @Nullable HtmlView failure;
  private @Nullable HtmlView refusal;
  private Screen screen = new Screen("", "", "", "", "", "");
  private boolean isBehind;

  /** Does the control's first work on the calling thread. */
  Session(Control control) {
    this.control = control;
    while (failure == null && control.task().isPresent()) {
      Job job = new Job(control.task().get());
      wanted = job;
      job.runHere();
      deliver(job);
    }
  }

  String id() {
    return id;
  }

  /** Why the first work failed, if it did. Ask before the control is connected. */
  Optional<HtmlView> firstFailure() {
    return Optional.ofNullable(failure);
  }

  void connect(ControlRegistry board) {
    registry = board;
  }

  /** A page has just shown the control, and needs all its parts. */
  void greet() {
    turns.execute(
        () -> {
          partsSent.clear();
          advance();
          publish();
        });
  }

  void receive(String page, int number, String action, String text) {
    turns.execute(
        () -> {
          seen.put(page, number);
          refusal = null;
          attempt(() -> control.act(Action.of(action, text)));
          isBehind = true;
          if (advance()) {
            CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS, turns)
                .execute(this::catchUp);
          } else {
            publish();
          }
        });
  }

  /** Stops all work, and turns the control back into its still picture. */
  void release() {
    ControlRegistry board = registry;
    registry = null;
    if (board != null) {
      board.forget(this);
    }
    turns.execute(
        () -> {
          drop();
          if (shown != null) {
            shown.discard();
          }
        });
  }

  /** A control calls the user's game, which may throw anything. */
  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (Throwable thrown) {
      refusal = ControlHtml.failure(thrown);
    }
  }

  /** Makes the wanted job match the control's state. Says whether a new one was started. */
  private boolean advance() {
    Job before = wanted;
    attempt(
        () -> {
          Optional<Task> task = registry == null ? Optional.empty() : control.task();
          if (wanted == null || task.isEmpty() || !task.get().key().equals(wanted.key())) {
            drop();
            task.ifPresent(this::start);
          }
        });
    return wanted != null && !wanted.equals(before);
  }

  private void drop() {
    if (wanted != null) {
      wanted.cancel();
      cancelled.add(wanted);
    }
    cancelled.removeIf(job -> !job.isAlive());
    wanted = null;
    failure = null;
  }

  private void start(Task task) {
    Job job = new Job(task);
    wanted = job;
    job.start(
        List.copyOf(cancelled),
        () -> turns.execute(this::sendChanges),
        ended -> turns.execute(() -> end(ended)));
  }

  private void end(Job job) {
    if (job.equals(wanted)) {
      deliver(job);
      advance();
      publish();
    } else {
      job.discard();
    }
  }

  /** A job that failed stays the wanted one, so that it is not tried again until a change. */
  private void deliver(Job job) {
    failure = job.deliver();
    if (failure != null) {
      job.discard();
      return;
    }
    if (shown != null) {
      shown.discard();
    }
    shown = job;
    wanted = null;
  }

  private void catchUp() {
    if (isBehind) {
      publish();
    }
  }

  private void publish() {
    isBehind = false;
    attempt(() -> screen = control.screen());
    sendChanges();
  }

  /** After a failure, the last result belongs to other settings, so it is taken away. */
  private void sendChanges() {
    ControlRegistry board = registry;
    if (board == null || isBehind) {
      return;
    }
    HtmlView error = refusal != null ? refusal : failure;
    Map<String, String> parts = new LinkedHashMap<>();
    parts.put("bar", screen.bar());
    parts.put("board", screen.board());
    parts.put("result", failure == null ? screen.result() : "");
    parts.put("note", screen.note());
    parts.put("error", error == null ? "" : error.html());
    parts.put("text", screen.text());
    parts.put("steps", failure == null ? screen.steps() : "");
    parts.put("busy", wanted == null || failure != null ? "" : wanted.progress());
    parts.entrySet().removeIf(part -> part.getValue().equals(partsSent.get(part.getKey())));
    partsSent.putAll(parts);
    board.send(Map.of("control", id, "parts", parts, "seen", Map.copyOf(seen)));
  }
}
