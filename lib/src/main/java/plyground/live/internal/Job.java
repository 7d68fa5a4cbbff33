package plyground.live.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Listener;
import plyground.core.internal.Text;
import plyground.core.internal.Threads;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;

/** One run of a control's task: its thread, its progress, and how it ended. */
final class Job {
  private static final long PATIENCE_MILLIS = 250;
  private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

  /** Cancelled work that will not stop keeps a core busy, so only so much of it may pile up. */
  private static final int MOST_STRAGGLERS = 3;

  private static final ThreadLocal<Job> RUNNING = new ThreadLocal<>();

  private final Control.Task task;
  private final List<Session> nested = new ArrayList<>();
  private volatile String progress;
  private volatile boolean isCancelled;
  private @Nullable Thread thread;
  private @Nullable Runnable finish;
  private @Nullable HtmlView failure;

  Job(Control.Task task) {
    this.task = task;
    progress = Html.escape(task.doing()) + "…";
  }

  /** If a job is drawing this control as part of its result, the control now belongs to it. */
  static boolean adopts(Session session) {
    Job job = RUNNING.get();
    return job != null && job.nested.add(session);
  }

  Object key() {
    return task.key();
  }

  /** What to show while it runs, as HTML. */
  String progress() {
    return progress;
  }

  /** Runs in the cell that makes the control, where the cell shows progress and Stop works. */
  void runHere() {
    Listener cell = Listener.current();
    run(
        new Listener() {
          @Override
          public Progress start(String job, long total) {
            return cell.start(job, total);
          }
        });
    Interrupts.check();
  }

  /** Runs in the background, once the earlier jobs, which are cancelled, have had time to stop. */
  void start(List<Job> earlier, Runnable onProgress, Consumer<Job> onEnd) {
    Runnable work =
        () -> {
          if (waitFor(earlier, onProgress)) {
            run(new Reporter(onProgress));
          }
          onEnd.accept(this);
        };
    thread = Threads.startDeep("plyground-live-job", work);
  }

  private boolean waitFor(List<Job> earlier, Runnable onProgress) {
    String usual = progress;
    try {
      if (!earlier.isEmpty()) {
        earlier.get(earlier.size() - 1).join();
      }
      while (earlier.stream().filter(Job::isAlive).count() > MOST_STRAGGLERS) {
        progress =
            "Earlier runs have not stopped. If your code loops without end, restart the kernel.";
        onProgress.run();
        Thread.sleep(PATIENCE_MILLIS);
      }
      progress = usual;
      return !isCancelled;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private void join() throws InterruptedException {
    if (thread != null) {
      thread.join(PATIENCE_MILLIS);
    }
  }

  private void run(Listener listener) {
    Job outerJob = RUNNING.get();
    Listener outerListener = Listener.ON_THIS_THREAD.get();
    RUNNING.set(this);
    Listener.ON_THIS_THREAD.set(listener);
    try {
      finish = task.work().get();
    } catch (Throwable thrown) {
      failure = ControlHtml.failure(thrown);
    } finally {
      RUNNING.set(outerJob);
      Listener.ON_THIS_THREAD.set(outerListener);
    }
  }

  /** Notes the result in the control. Gives the failure instead, if there is one. */
  @Nullable HtmlView deliver() {
    try {
      if (finish != null) {
        finish.run();
      }
      return failure;
    } catch (Throwable thrown) {
      return ControlHtml.failure(thrown);
    }
  }

  void cancel() {
    isCancelled = true;
    if (thread != null) {
      thread.interrupt();
    }
  }

  boolean isAlive() {
    return thread != null && thread.isAlive();
  }

  /** Releases the controls inside its result. It must have ended. */
  void discard() {
    nested.forEach(Session::release);
  }

  /** Turns the progress of the outermost batch or tournament into a bar. */
  private final class Reporter implements Listener {
    private final AtomicBoolean isTaken = new AtomicBoolean();
    private final Runnable onProgress;
    private volatile long due = System.nanoTime() + REPORT_NANOS;

    Reporter(Runnable onProgress) {
      this.onProgress = onProgress;
    }

    @Override
    public Progress start(String job, long total) {
      if (!isTaken.compareAndSet(false, true)) {
        return new Progress() {};
      }
      return new Progress() {
        @Override
        public void update(long done) {
          if (System.nanoTime() - due >= 0) {
            due = System.nanoTime() + REPORT_NANOS;
            progress =
                Text.format(
                    "<progress value=\"%d\" max=\"%d\"></progress> %s: %,d of %,d",
                    done, total, Html.escape(job), done, total);
            onProgress.run();
          }
        }

        @Override
        public void close() {
          isTaken.set(false);
        }
      };
    }
  }
}
