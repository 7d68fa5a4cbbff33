package plyground.core.internal;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Starts work on a thread, waits for it, and stops it. No such thread keeps Java from ending. */
public final class Threads {
  private static final long DEEP_STACK_BYTES = 64L << 20;
  private static final long POLL_MILLIS = 20;
  private static final long MILLIS_TO_STOP = 600;

  /** On a busy machine, the clock may show this many times the processor's time. */
  private static final int DELAY = 5;

  private Threads() {}

  /** A thread that has not started, with the stack that a cell has. */
  public static Thread create(String name, Runnable work) {
    return daemon(new Thread(work, name));
  }

  public static Thread start(String name, Runnable work) {
    Thread thread = create(name, work);
    thread.start();
    return thread;
  }

  /** The same with a deep stack: what fits in a cell's stack also fits in this one. */
  public static Thread startDeep(String name, Runnable work) {
    Thread thread = daemon(new Thread(null, work, name, DEEP_STACK_BYTES));
    thread.start();
    return thread;
  }

  private static Thread daemon(Thread thread) {
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Works on a deep stack and waits. An interrupt stops the work. What it throws is thrown here.
   */
  public static <T> T callDeep(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(work::get);
    Thread thread = startDeep("plyground-deep", task);
    try {
      return task.get();
    } catch (InterruptedException e) {
      stop(List.of(thread), () -> {});
      throw Interrupts.stopped();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /**
   * Waits until a task has ended, or has used so much of the processor's time. Unlike the clock,
   * that time does not run faster on a busy machine. The clock counts only for a task that sleeps.
   */
  public static boolean endsWithin(Future<?> task, long nanos, LongSupplier processorTime)
      throws ExecutionException, InterruptedException {
    long clockAtStart = System.nanoTime();
    long workAtStart = -1;
    while (true) {
      try {
        task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        return true;
      } catch (TimeoutException running) {
        long work = processorTime.getAsLong();
        workAtStart = workAtStart < 0 ? work : workAtStart;
        if (Math.max(work - workAtStart, (System.nanoTime() - clockAtStart) / DELAY) > nanos) {
          return false;
        }
      }
    }
  }

  /**
   * Interrupts some threads, waits a moment, and says whether they all ended. Java cannot end a
   * loop that never looks for an interrupt. {@code meanwhile} runs again and again during the wait.
   */
  public static boolean stop(List<Thread> threads, Runnable meanwhile) {
    threads.forEach(Thread::interrupt);
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_TO_STOP);
    boolean wasInterrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive() && deadline - System.nanoTime() > 0) {
        meanwhile.run();
        try {
          thread.join(POLL_MILLIS);
        } catch (InterruptedException again) {
          wasInterrupted = true;
        }
      }
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
    return threads.stream().noneMatch(Thread::isAlive);
  }
}
