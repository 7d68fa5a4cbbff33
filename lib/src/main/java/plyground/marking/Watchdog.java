package plyground.marking;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import plyground.core.internal.Steps;
import plyground.core.internal.Threads;

/**
 * Runs one snippet with its steps. The clock only backs the steps up, for code that waits or is
 * inside one long call. A worker that cannot stop such code, or whose heap it has filled, ends with
 * a code that says why. The tools then start another.
 */
final class Watchdog {
  /** Java's own code for a full heap, under -XX:+ExitOnOutOfMemoryError. */
  private static final int HEAP_FULL = 3;

  private static final int DID_NOT_END = 4;

  private static final double LEAST_SECONDS = 30;

  private static final int TRIES_TO_STOP = 5;
  private static final long MILLIS_TO_STOP = 10_000;
  private static final double FULL = 0.75;

  private Watchdog() {}

  /** The snippet's value. What it throws is the cause of the exception. */
  static <T> T run(Callable<T> code, double seconds)
      throws ExecutionException, InterruptedException {
    FutureTask<T> task = new FutureTask<>(code);
    Steps.allow((long) (seconds * FixedChanceAndTime.STEPS_IN_A_SECOND));
    Thread thread = Threads.start("plyground-cell", task);
    try {
      long nanos = (long) (1e9 * Math.max(LEAST_SECONDS, 2 * seconds));
      if (!Threads.endsWithin(task, nanos, Watchdog::processorTime)
          && IntStream.range(0, TRIES_TO_STOP)
              .noneMatch(i -> Threads.stop(List.of(thread), Steps::exhaust))) {
        throw end(DID_NOT_END);
      }
      return task.get();
    } finally {
      requireNothingLeft();
      requireRoom();
    }
  }

  /** Code that fills the heap pays for it itself, and not the part that comes after it. */
  private static void requireRoom() {
    if (isFull()) {
      System.gc();
      if (isFull()) {
        throw end(HEAP_FULL);
      }
    }
  }

  private static boolean isFull() {
    Runtime java = Runtime.getRuntime();
    return java.totalMemory() - java.freeMemory() > FULL * java.maxMemory();
  }

  /** Ends the worker if a check has left a student's code running. */
  private static void requireNothingLeft() throws InterruptedException {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
      if (thread.getName().equals("plyground-check")) {
        thread.join(MILLIS_TO_STOP);
        if (thread.isAlive()) {
          throw end(DID_NOT_END);
        }
      }
    }
  }

  private static Error end(int code) {
    Runtime.getRuntime().halt(code);
    return new AssertionError("The worker has ended.");
  }

  private static long processorTime() {
    return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getProcessCpuTime();
  }
}
