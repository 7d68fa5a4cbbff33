package plyground.problems.connect.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundsTableTest {
  private static final int ENOUGH_TO_BE_LARGE = 40_000;

  @Test
  void growingKeepsBoundsWithTheirOwnKeys() {
    long[] keys = new Random(1).longs(100_000, 1, 1L << 55).toArray();
    try (var table = BoundsTable.large()) {
      for (long key : keys) {
        table.store(key, (int) (key % 21) - 21, (int) (key % 19), 1);
      }
      int right = 0;
      int forgotten = 0;
      for (long key : keys) {
        long entry = table.find(key);
        forgotten += entry == 0 ? 1 : 0;
        right +=
            BoundsTable.lower(entry) == key % 21 - 21 && BoundsTable.upper(entry) == key % 19
                ? 1
                : 0;
      }
      assertThat(right).isEqualTo(keys.length - forgotten).isGreaterThan(90_000);
      for (int bit = 0; bit < 55; bit++) {
        assertThat(table.find(keys[0] ^ (1L << bit))).isZero();
      }
    }
  }

  @Test
  void aFifthLargeTableWaitsUntilOneIsClosedOrItIsInterrupted() throws Exception {
    List<BoundsTable> four = Stream.generate(BoundsTable::large).limit(4).toList();
    try {
      four.forEach(BoundsTableTest::fill);
      var stopped = new FutureTask<>(BoundsTableTest::useLargeTable, "done");
      waiting(stopped).interrupt();
      assertThatThrownBy(stopped::get).hasCauseInstanceOf(CancellationException.class);

      var patient = new FutureTask<>(BoundsTableTest::useLargeTable, "done");
      waiting(patient);
      four.get(0).close();
      assertThat(patient.get()).isEqualTo("done");
    } finally {
      four.forEach(BoundsTable::close);
    }
  }

  private static Thread waiting(Runnable task) throws InterruptedException {
    var thread = new Thread(task);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      thread.join(1);
    }
    assertThat(thread.isAlive()).isTrue();
    return thread;
  }

  private static void useLargeTable() {
    try (var table = BoundsTable.large()) {
      fill(table);
    }
  }

  private static void fill(BoundsTable table) {
    for (int key = 1; key <= ENOUGH_TO_BE_LARGE; key++) {
      table.store(key, 0, 0, 1);
    }
  }
}
