package plyground.core.internal;

import java.util.concurrent.CancellationException;

/** The kernel's interrupt only sets the thread's flag, so every long loop polls it here. */
public final class Interrupts {
  private Interrupts() {}

  /** Throws if this thread was interrupted, and leaves its flag set. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw stopped();
    }
  }

  /** What to throw after catching an {@code InterruptedException}; sets the flag again. */
  public static CancellationException stopped() {
    Thread.currentThread().interrupt();
    return Traces.keepCallersOnly(new CancellationException("Stopped by an interrupt."));
  }
}
