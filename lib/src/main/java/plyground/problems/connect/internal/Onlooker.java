package plyground.problems.connect.internal;

import java.util.function.Supplier;
import plyground.core.internal.Interrupts;

/** Sees the boards that a student's search, on this thread, asks the building blocks about. */
public interface Onlooker {
  /** The onlooker of each thread. By default nobody looks. */
  ThreadLocal<Onlooker> CURRENT = ThreadLocal.withInitial(() -> (board, isTerminalTest) -> {});

  void sees(int[][] board, boolean isTerminalTest);

  /** Tells of a board. An interrupt is noticed here, so that it stops a student's search too. */
  static void tell(int[][] board, boolean isTerminalTest) {
    Interrupts.check();
    CURRENT.get().sees(board, isTerminalTest);
  }

  static <T> T watch(Onlooker onlooker, Supplier<T> search) {
    Onlooker outer = CURRENT.get();
    CURRENT.set(onlooker);
    try {
      return search.get();
    } finally {
      CURRENT.set(outer);
    }
  }
}
