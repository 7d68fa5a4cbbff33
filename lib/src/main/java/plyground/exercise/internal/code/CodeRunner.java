package plyground.exercise.internal.code;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Steps;
import plyground.core.internal.Threads;
import plyground.core.internal.Traces;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;

/**
 * Calls a student's code on a thread of its own, so that a check goes on whatever the code does:
 * throw, overflow the stack or never return.
 */
public final class CodeRunner {
  /** The processor time for one call, which should take milliseconds. */
  static volatile Duration patience = Duration.ofSeconds(3);

  private static final Mistake CHANGES_INPUT =
      Mistake.slip(
          "changes its input",
          "Work on a copy, and copy every row: clone() of an int[][] still shares the rows.");
  private static final Mistake ENDLESS_LOOP = Mistake.slip("never returns", "");
  private static final Mistake ENDLESS_RECURSION = Mistake.slip("recursion without end", "");

  /** In marking, a call gets so many steps. The processor's time then only backs them up. */
  private static final long STEPS = 2_000_000_000;

  private static final int BACKUP = 4;

  private static final int MOST_OVERFLOWS = 3;
  private static final String STILL_RUNNING =
      "Java cannot stop your loop. In a notebook, it goes on in the background until you restart"
          + " the kernel.";

  private final BlockingQueue<Runnable> calls = new LinkedBlockingQueue<>();
  private final Thread worker = Threads.create("plyground-check", this::work);

  private final Map<StackTraceElement, String> places = new HashMap<>();
  private boolean hasTimedOut;
  private boolean hasGivenUp;
  private int overflows;

  private CodeRunner() {
    worker.start();
  }

  /** The verdict of a check that calls a student's code. An unwritten method ends it early. */
  public static Verdict during(Function<CodeRunner, Verdict> check) {
    CodeRunner runner = new CodeRunner();
    try {
      return check.apply(runner);
    } catch (CheckFailed early) {
      return early.verdict();
    } finally {
      runner.worker.interrupt();
    }
  }

  /**
   * Calls the student's code, and throws a {@link CodeFault} unless it returns. The picture of its
   * input is drawn only if something goes wrong.
   */
  public <T> T call(Supplier<T> code, Supplier<View> input) {
    return call(code, input, 1);
  }

  /** The same for a long job, which gets so many times the usual patience. */
  public <T> T call(Supplier<T> code, Supplier<View> input, int length) {
    Interrupts.check();
    if (hasTimedOut) {
      throw new CodeFault("This case was not tried, since an earlier one never ended.", input);
    }
    FutureTask<T> task = new FutureTask<>(() -> Steps.within(STEPS * length, code));
    calls.add(task);
    try {
      long nanos = patience.toNanos() * length * (Steps.isCounting() ? BACKUP : 1);
      if (!Threads.endsWithin(task, nanos, this::processorTime)) {
        throw abandon(input);
      }
      return task.get();
    } catch (ExecutionException e) {
      throw faultOf(e.getCause() == null ? e : e.getCause(), input);
    } catch (InterruptedException e) {
      boolean hasStopped = stop();
      CancellationException stopped = Interrupts.stopped();
      throw hasStopped
          ? stopped
          : Traces.keepCallersOnly(
              new CancellationException(stopped.getMessage() + " " + STILL_RUNNING));
    }
  }

  /** Whether further cases would take too long, because the code runs without end. */
  public boolean hasGivenUp() {
    return hasGivenUp;
  }

  public void giveUp() {
    hasGivenUp = true;
  }

  /** What the student must know if a loop of theirs is still running, and otherwise nothing. */
  public String warning() {
    return hasTimedOut && worker.isAlive() ? STILL_RUNNING : "";
  }

  /** Whether a call has failed to return. */
  public boolean hasTimedOut() {
    return hasTimedOut;
  }

  /** The fault of code that has changed an array which it was only meant to read. */
  public static CodeFault changedInput(String name, Supplier<View> beforeAndAfter) {
    return new CodeFault(
            "Your code changed its input in place: " + name + " is different after the call.",
            beforeAndAfter)
        .because(CHANGES_INPUT);
  }

  private void work() {
    try {
      while (true) {
        calls.take().run();
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private CodeFault abandon(Supplier<View> input) {
    hasTimedOut = true;
    giveUp();
    stop();
    return new CodeFault("Your code never returns on this input, or is far too slow.", input)
        .because(ENDLESS_LOOP);
  }

  private Error faultOf(Throwable thrown, Supplier<View> input) {
    if (thrown instanceof CodeFault fault) {
      return fault;
    }
    if (thrown instanceof CheckFailed early) {
      return new CheckFailed(Thrown.endedEarly(early));
    }
    if (thrown instanceof Steps.Exhausted) {
      return abandon(input);
    }
    if (thrown instanceof StackOverflowError) {
      hasGivenUp |= ++overflows >= MOST_OVERFLOWS;
      return new CodeFault(Thrown.what(thrown), input).because(ENDLESS_RECURSION);
    }
    hasGivenUp |= thrown instanceof OutOfMemoryError;
    String place =
        Thrown.frames(thrown).stream()
            .findFirst()
            .map(frame -> places.computeIfAbsent(frame, Thrown::where))
            .orElse("");
    return new CodeFault(Thrown.what(thrown) + place, input);
  }

  @SuppressWarnings("deprecation") // getId() has no replacement in Java 17
  private long processorTime() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return threads.isThreadCpuTimeSupported() ? threads.getThreadCpuTime(worker.getId()) : 0;
  }

  /** Whether the thread ended. In a notebook, only the building blocks notice an interrupt. */
  private boolean stop() {
    return Threads.stop(List.of(worker), Steps::exhaustCall);
  }
}
