package plyground.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import plyground.core.BadInputException;

/**
 * Does numbered tasks on all cores, and hands over their results in order on the calling thread. Of
 * several failures the one with the lowest number is thrown, so that nothing depends on timing.
 */
public final class Workers<T> {
  /** The system property that sets the number of threads. */
  public static final String THREADS = "plyground.threads";

  public static final String THREAD_NAME = "plyground-worker";

  private static final int MOST_THREADS = 1024;
  private static final long POLL_MILLIS = 25;

  private final IntFunction<T> task;
  private final AtomicReferenceArray<Supplier<T>> outcomes;
  private final AtomicInteger next = new AtomicInteger();
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean isStopping;

  private Workers(int count, IntFunction<T> task) {
    this.task = task;
    this.outcomes = new AtomicReferenceArray<>(count);
  }

  public static <T> void run(
      String job, int count, int threads, IntFunction<T> task, Consumer<T> inOrder) {
    Interrupts.check();
    if (mustWorkAlone()) {
      for (int i = 0; i < count; i++) {
        Interrupts.check();
        inOrder.accept(task.apply(i));
      }
      return;
    }
    Workers<T> workers = new Workers<>(count, task);
    try (Listener.Progress progress = Listener.current().start(job, count)) {
      workers.collect(workers.start(Math.min(threads, count)), inOrder, progress);
    } catch (InterruptedException e) {
      throw workers.stop() ? Interrupts.stopped() : stillRunning();
    } catch (RuntimeException | Error e) {
      if (!workers.stop()) {
        throw new IllegalStateException(e.getMessage() + "\n" + advice(), e);
      }
      throw e;
    }
    workers.stop();
  }

  /**
   * Within a batch, the cores are busy already. Within a static initialiser, other threads would
   * wait for that class for ever.
   */
  private static boolean mustWorkAlone() {
    return Thread.currentThread().getName().equals(THREAD_NAME)
        || StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
  }

  /** One for each core, unless the property says otherwise. */
  public static int threadCount() {
    String wanted = System.getProperty(THREADS);
    if (wanted == null) {
      return Runtime.getRuntime().availableProcessors();
    }
    if (!wanted.matches("[1-9]\\d{0,3}") || Integer.parseInt(wanted) > MOST_THREADS) {
      throw new BadInputException(
          Text.format(
              "The property %s must be a number from 1 to %,d, not %s.",
              THREADS, MOST_THREADS, Text.quote(wanted)));
    }
    return Integer.parseInt(wanted);
  }

  private CountDownLatch start(int count) {
    CountDownLatch finished = new CountDownLatch(count);
    for (int i = 0; i < count; i++) {
      threads.add(Threads.startDeep(THREAD_NAME, () -> work(finished)));
    }
    return finished;
  }

  private void work(CountDownLatch finished) {
    try {
      while (!isStopping) {
        int index = next.getAndIncrement();
        if (index >= outcomes.length()) {
          return;
        }
        outcomes.set(index, attempt(index));
      }
    } finally {
      finished.countDown();
    }
  }

  private Supplier<T> attempt(int index) {
    try {
      T result = task.apply(index);
      return () -> result;
    } catch (RuntimeException e) {
      isStopping = true;
      return () -> {
        throw e;
      };
    }
  }

  private void collect(CountDownLatch finished, Consumer<T> inOrder, Listener.Progress progress)
      throws InterruptedException {
    int done = 0;
    while (done < outcomes.length()) {
      boolean allEnded = finished.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
      // Taking only what had been started keeps a stream of quick runs from starving the bar.
      int started = Math.min(next.get(), outcomes.length());
      while (done < started && outcomes.get(done) != null) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        inOrder.accept(outcomes.getAndSet(done++, null).get());
      }
      if (allEnded && done < outcomes.length()) {
        throw new IllegalStateException("The runs ran out of memory. Try fewer or smaller ones.");
      }
      progress.update(Math.max(done, started - threads.size()));
    }
  }

  /** Interrupts the threads, waits a moment for them, and says whether they all ended. */
  private boolean stop() {
    isStopping = true;
    return Threads.stop(threads, () -> {});
  }

  private static CancellationException stillRunning() {
    String message = Interrupts.stopped().getMessage() + " " + advice();
    Listener.current().show(advice()); // the kernel shows no exception of an interrupted cell
    return Traces.keepCallersOnly(new CancellationException(message));
  }

  private static String advice() {
    return """
        A run is still going: it is in a loop of your own, which Java cannot stop.
        If that loop is endless, it keeps a core busy until you restart the kernel.
        A loop can be stopped if it checks Thread.currentThread().isInterrupted().\
        """;
  }
}
