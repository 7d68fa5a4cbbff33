package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.core.Trial;
import plyground.exercise.Check;
import plyground.experiment.Batch;
import plyground.game.Tree;
import plyground.live.Live;
import plyground.view.View;

class SliderPanelTest {
  @Test
  void threeKnobsGiveTheirValuesInOrder() {
    View control =
        Live.slider("n", 2, 9, 3)
            .startAt(5)
            .and("p", 0, 1, 0.1)
            .and("word", Map.of("b", "<b>", "a", "<i>"))
            .startAt("b")
            .show((n, p, word) -> n + " " + p + " " + word);
    assertThat(control).hasToString("n = 5, p = 0, word = b\n\n5 0.0 <b>");
    Visitor user = new Visitor(control).act("set 0", "3").act("set 1", "3").act("set 2", "0");
    assertThat(user.text("result")).isEqualTo("9 0.3 <i>");
    assertThat(user.part("result")).doesNotContain("<i>");
  }

  @Test
  void stepsAreRoundAndOptionsHaveNames() {
    assertThat(Setting.decimal("t", 0.1, 5).value(2)).isEqualTo(0.3);
    assertThat(Setting.decimal("p", 0, 1).count()).isEqualTo(101);
    assertThat(Setting.decimal("p", 0, 1).startAt(1.0 / 6).start()).isEqualTo(17);
    assertThat(Setting.decimal("p", 2, 2).count()).isEqualTo(1);
    Runnable lambda = () -> {};
    Setting<Object> list = Setting.choice("agent", List.of(Agent.random(), lambda));
    assertThat(List.of(list.labels().apply(0), list.labels().apply(1)))
        .containsExactly("random", "option 2");
  }

  @Test
  void anImpossibleKnobIsRefused() {
    assertThatThrownBy(() -> Live.slider("n", 5, 2)).hasMessageContaining("lower end first");
    assertThatThrownBy(() -> Live.slider("n", 0, 2, 0)).hasMessageContaining("step above 0");
    assertThatThrownBy(() -> Live.slider("n", 0, Double.NaN)).hasMessageContaining("finite");
    assertThatThrownBy(() -> Live.slider("n", Integer.MIN_VALUE, Integer.MAX_VALUE))
        .hasMessageContaining("1,000,000 steps");
    assertThatThrownBy(() -> Live.slider("n", 0, 2).startAt(3)).hasMessageContaining("from 0 to 2");
    assertThatThrownBy(() -> Live.choice("n", List.of())).hasMessageContaining("options");
  }

  @Test
  void olderWorkIsInterruptedAndItsLateAnswerIsDropped() throws InterruptedException {
    Semaphore started = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(0);
    CountDownLatch interrupted = new CountDownLatch(1);
    Visitor user =
        new Visitor(
            Live.slider("n", 0, 9)
                .show(
                    n -> {
                      if (n == 1) {
                        started.release();
                        mayEnd.acquireUninterruptibly();
                        if (Thread.interrupted()) {
                          interrupted.countDown();
                        }
                      }
                      return n;
                    }));
    user.send("set 0", "1");
    started.acquire();
    assertThat(user.act("set 0", "2").text("result")).isEqualTo("2");
    mayEnd.release();
    assertThat(interrupted.await(60, TimeUnit.SECONDS)).isTrue();
    assertThat(user.act("set 0", "3").results).containsExactly("0", "2", "3");
  }

  @Test
  void workThatWillNotStopDoesNotPileUp() throws InterruptedException {
    Semaphore started = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(1);
    Visitor user =
        new Visitor(
            Live.slider("n", 0, 9)
                .show(
                    n -> {
                      started.release();
                      mayEnd.acquireUninterruptibly();
                      return n;
                    }));
    for (int n = 1; n <= 5; n++) {
      started.acquire();
      user.send("set 0", String.valueOf(n));
    }
    user.until(() -> user.part("busy").contains("restart the kernel"));
    assertThat(started.availablePermits()).isZero();
    mayEnd.release(5);
    assertThat(user.settle().results).containsExactly("0", "5");
  }

  @Test
  void aBatchShowsProgressAndStopsWhenItsCellRunsAgain() {
    AtomicInteger running = new AtomicInteger();
    Visitor user =
        new Visitor(
            Live.slider("runs", 1, 1_000_000)
                .show(
                    runs -> {
                      running.incrementAndGet();
                      try {
                        return Batch.run(runs, 1, r -> slowTrial()).successRate();
                      } finally {
                        running.decrementAndGet();
                      }
                    }));
    user.send("set 0", "999999");
    user.until(() -> user.part("busy").contains("of 1,000,000"));
    user.registry.beginCell("another", List.of());
    assertThat(running).hasValue(1);
    user.registry.beginCell("cell", List.of());
    user.until(() -> user.isGone);
    for (int i = 0; i < 60_000 && running.get() > 0; i++) {
      slowTrial();
    }
    assertThat(running).hasValue(0);
  }

  private static Trial slowTrial() {
    LockSupport.parkNanos(1_000_000);
    return Trial.of(true, 0);
  }

  @Test
  void theControlOfADeletedCellIsReleased() {
    Visitor user = new Visitor(Live.slider("n", 0, 1).show(n -> n));
    user.registry.beginCell("another", List.of("cell"));
    assertThat(user.until(() -> user.isGone).isGone).isTrue();
  }

  @Test
  void whateverTheLambdaThrowsIsShownInItsPlace() {
    Tree tree = Tree.parse("max(1, 2)");
    View control =
        Live.slider("n", 0, 4)
            .show(
                n ->
                    switch (n) {
                      case 0 -> 1 / n;
                      case 1 -> deep(n);
                      case 2 -> Check.value(tree, "1");
                      case 3 -> null;
                      default -> List.of(tree, tree);
                    });
    assertThat(control.toString()).endsWith("ArithmeticException: / by zero");
    Visitor user = new Visitor(control);
    assertThat(user.text("error")).contains("by zero");
    assertThat(user.act("set 0", "4").part("result")).contains("<img");
    assertThat(user.part("error")).isEmpty();
    assertThat(user.act("set 0", "1").text("error")).contains("calls itself without end");
    assertThat(user.part("result")).isEmpty();
    assertThat(user.act("set 0", "2").part("error")).contains("ply-verdict");
    assertThat(user.act("set 0", "3").text("result")).isEqualTo("null");
  }

  private static int deep(int n) {
    return n < 0 ? 0 : deep(n) + 1;
  }
}
