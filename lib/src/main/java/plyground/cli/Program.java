package plyground.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Threads;

/**
 * A running program that is typed to and read from, against a clock. However much it prints, only a
 * few kilobytes are held.
 */
final class Program implements AutoCloseable {
  /** What {@link #read} gives once the output has ended. */
  static final int END = -1;

  /** What {@link #read} gives when the time is up. */
  static final int LATE = -2;

  private static final int BUFFER = 4096;
  private static final int ERRORS_KEPT = 600;
  private static final long POLL = MILLISECONDS.toNanos(50);
  private static final long LAST_WORDS = MILLISECONDS.toNanos(1000);
  private static final long PAUSE = MILLISECONDS.toNanos(200);

  /** A census reads the system's whole list of processes, which costs more than a quick move. */
  private static final long BETWEEN_CENSUSES = MILLISECONDS.toNanos(500);

  private final ProcessFamily family;
  private final Duration timeout;
  private final BlockingQueue<Integer> output = new ArrayBlockingQueue<>(BUFFER);
  private final AtomicReference<String> errors = new AtomicReference<>("");
  private final Thread outputReader;
  private final Thread errorReader;
  private long nanosLeft;
  private long nextCensus = System.nanoTime();
  private boolean hasEnded;

  Program(Launch launch, Duration timeout) {
    this.family = ProcessFamily.start(launch);
    this.timeout = timeout;
    this.nanosLeft = timeout.toNanos();
    this.outputReader = Threads.start("referee-pipe", this::pumpOutput);
    this.errorReader = Threads.start("referee-pipe", this::pumpErrors);
  }

  private void pumpOutput() {
    try (InputStream in = family.process().getInputStream()) {
      int next;
      do {
        next = in.read();
        output.put(next);
      } while (next != END);
    } catch (IOException | InterruptedException e) {
      output.offer(END);
    }
  }

  private void pumpErrors() {
    try (InputStream in = family.process().getErrorStream()) {
      byte[] chunk = new byte[BUFFER];
      for (int n = in.read(chunk); n >= 0; n = in.read(chunk)) {
        keepErrors(new String(chunk, 0, n, ISO_8859_1));
      }
    } catch (IOException e) {
      keepErrors("\n(the rest could not be read)");
    }
  }

  private void keepErrors(String more) {
    String all = errors + more;
    errors.set(all.substring(Math.max(0, all.length() - ERRORS_KEPT)));
  }

  Duration timeout() {
    return timeout;
  }

  /** Types a line, and resets the clock. */
  @SuppressWarnings("EmptyCatch")
  void type(String line) {
    if (System.nanoTime() - nextCensus >= 0) {
      family.takeCensus();
      nextCensus = System.nanoTime() + BETWEEN_CENSUSES;
    }
    nanosLeft = timeout.toNanos();
    try {
      family.process().getOutputStream().write((line + "\n").getBytes(ISO_8859_1));
      family.process().getOutputStream().flush();
    } catch (IOException e) {
      // It has stopped listening. What it prints next, or fails to, tells why.
    }
  }

  /** The next byte, {@link #END} or {@link #LATE}. The clock runs only while this waits. */
  int read() {
    long sinceExit = 0;
    while (!hasEnded) {
      long start = System.nanoTime();
      int next = poll(Math.min(POLL, nanosLeft));
      long waited = System.nanoTime() - start;
      nanosLeft -= waited;
      if (next != LATE) {
        return next;
      }
      if (!family.process().isAlive()) {
        // A child that it left behind may hold the pipe open for ever.
        sinceExit += waited;
        hasEnded = sinceExit > LAST_WORDS || nanosLeft <= 0;
      } else if (nanosLeft <= 0) {
        return LATE;
      }
    }
    return END;
  }

  /** Up to {@code most} more bytes, as far as they come without a pause. */
  String readWhatFollows(int most) {
    StringBuilder text = new StringBuilder();
    long deadline = System.nanoTime() + LAST_WORDS;
    while (!hasEnded && text.length() < most && System.nanoTime() - deadline < 0) {
      int next = poll(PAUSE);
      if (next < 0) {
        break;
      }
      text.append((char) next);
    }
    return text.toString();
  }

  private int poll(long nanos) {
    try {
      Integer next = output.poll(nanos, NANOSECONDS);
      ProcessFamily.checkNotShuttingDown();
      hasEnded |= next != null && next == END;
      return next == null ? LATE : next;
    } catch (InterruptedException e) {
      throw Interrupts.stopped();
    }
  }

  /** The exit status, if the program exits before its time is up. */
  OptionalInt awaitExit() {
    try {
      boolean exited = family.process().waitFor(Math.max(nanosLeft, POLL), NANOSECONDS);
      errorReader.join(NANOSECONDS.toMillis(PAUSE));
      ProcessFamily.checkNotShuttingDown();
      return exited ? OptionalInt.of(family.process().exitValue()) : OptionalInt.empty();
    } catch (InterruptedException e) {
      throw Interrupts.stopped();
    }
  }

  /** The end of what it wrote to standard error. */
  String errors() {
    return new String(errors.toString().getBytes(ISO_8859_1), UTF_8);
  }

  @Override
  public void close() {
    family.close();
    outputReader.interrupt();
  }
}
