package plyground.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import plyground.core.Trial;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Workers;

class WorkersTest {
  private static List<Thread> workers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals(Workers.THREAD_NAME))
        .toList();
  }

  private static final class Constants {
    static final Batch<Trial> BATCH = Batch.run(10, 1, random -> Trial.of(true, 0));
  }

  @Test
  void aBatchInAStaticFieldDoesNotDeadlock() {
    assertThat(Constants.BATCH.size()).isEqualTo(10);
  }

  @AfterEach
  void clearTheInterrupt() {
    Thread.interrupted();
  }

  @Test
  void anInterruptStopsEveryThread() {
    Thread cell = Thread.currentThread();
    assertThatThrownBy(
            () ->
                Batch.<Trial>run(
                    1000,
                    1,
                    random -> {
                      cell.interrupt();
                      while (true) {
                        LockSupport.park();
                        Interrupts.check();
                      }
                    }))
        .isInstanceOf(CancellationException.class)
        .hasMessage("Stopped by an interrupt.");
    assertThat(workers()).isEmpty();
  }

  @Test
  void aLoopThatWillNotStopIsReported() throws InterruptedException {
    Thread cell = Thread.currentThread();
    Semaphore wayOut = new Semaphore(0);
    assertThatThrownBy(
            () ->
                Batch.run(
                    1,
                    1,
                    random -> {
                      cell.interrupt();
                      wayOut.acquireUninterruptibly();
                      return Trial.of(true, 0);
                    }))
        .isInstanceOf(CancellationException.class)
        .hasMessageContaining("restart the kernel");
    assertThat(Thread.interrupted()).isTrue();
    wayOut.release();
    for (Thread worker : workers()) {
      worker.join();
    }
  }

  @Test
  void noThreadOutlivesABatchThatEndsOrFails() {
    Batch.run(100, 1, random -> Trial.of(true, 0));
    assertThat(workers()).isEmpty();
    assertThatThrownBy(
            () ->
                Batch.<Trial>run(
                    100,
                    1,
                    random -> {
                      throw new StackOverflowError();
                    }))
        .hasMessageContaining("Run 1 failed: java.lang.StackOverflowError");
    assertThat(workers()).isEmpty();
  }
}
