package plyground.problems.internal;

import java.util.function.Supplier;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Steps;

/** Sees the boards that a student's search, on this thread, asks the building blocks about. */
public interface BoardObserver {
  /** The onlooker of each thread. By default nobody looks. */
  ThreadLocal<BoardObserver> CURRENT = ThreadLocal.withInitial(() -> (event, board) -> {});

  /** The least that a building block costs. */
  int STEPS = 200;

  /** What a building block did with a board. */
  enum Event {
    TESTED,
    EVALUATED,
    LISTED_SUCCESSORS,
    FOUND_NO_SUCCESSORS
  }

  void sees(Event event, int[][] board);

  /** Tells of a board. An interrupt is noticed here, so that it stops a student's search too. */
  static void tell(Event event, int[][] board) {
    Interrupts.check();
    Steps.take(STEPS);
    CURRENT.get().sees(event, board);
  }

  static <T> T watch(BoardObserver onlooker, Supplier<T> search) {
    BoardObserver outer = CURRENT.get();
    CURRENT.set(onlooker);
    try {
      return search.get();
    } finally {
      CURRENT.set(outer);
    }
  }
}
