package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import coursework.Careless;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.core.internal.Listener;
import plyground.exercise.Check;
import plyground.exercise.Code;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuGrids;
import plyground.view.View;

class CodeRunnerTest extends CodeTest {
  private final List<View> shown = new ArrayList<>();
  private final Listener listener = Listener.current();
  private final Duration patience = CodeRunner.patience;

  @BeforeEach
  void listen() {
    Listener.CURRENT.set(
        new Listener() {
          @Override
          public void show(Object result) {
            shown.add(View.of(result));
          }
        });
  }

  @AfterEach
  void restore() {
    Listener.CURRENT.set(listener);
    CodeRunner.patience = patience;
  }

  private static List<int[][]> circle(int[][] puzzle, int[][] start) {
    while (true) {
      SudokuGrids.successors(puzzle, start);
    }
  }

  @Test
  void aFailureDrawsTheSmallestInputWithBothResults() {
    Throwable failure = catchThrowable(() -> Check.sudokuErrors(grid -> 0));
    assertThat(failure).hasMessageStartingWith("This grid has 2 errors, but your code counts 0.");
    assertThat(failure.getStackTrace()).noneMatch(line -> line.toString().contains("plyground"));
    assertThat(shown).hasSize(1);
    assertThat(shown.get(0).html()).contains("<img", "4 × 4", "Expected", "Yours");
  }

  @Test
  void aCheckSaysTheSameEveryTime() {
    Code.Climber lazy = (puzzle, start, random) -> List.<int[][]>of(start);
    assertThat(catchThrowable(() -> Check.hillClimbing(lazy)))
        .hasMessage(catchThrowable(() -> Check.hillClimbing(lazy)).getMessage());
    assertThat(shown.get(0).html()).isEqualTo(shown.get(1).html());
  }

  @Test
  void anExceptionPointsToTheStudentsLine() {
    Throwable failure = catchThrowable(() -> Check.sudokuErrors(Careless::readsPastTheEnd));
    assertThat(failure)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("threw ArrayIndexOutOfBoundsException");
    assertThat(failure).hasMessageContaining("in readsPastTheEnd, at line 10 of Careless.java");
  }

  @Test
  void anOverflowIsReportedBriefly() {
    Throwable failure = catchThrowable(() -> Check.sudokuErrors(Careless::recursesForEver));
    assertThat(failure).hasMessageContaining("overflowed the stack");
    assertThat(failure.getStackTrace()).hasSizeLessThan(5);
  }

  @Test
  void anUnwrittenMethodIsNotAnsweredYet() {
    assertThatThrownBy(
            () ->
                Check.sudokuErrors(
                    grid -> {
                      throw Check.notAnswered();
                    }))
        .hasMessageContaining("not answered yet");
    assertThat(shown).singleElement().asString().startsWith("No answer.");
  }

  @Test
  void aLoopOverTheBuildingBlocksIsStopped() {
    assertThatThrownBy(() -> Check.hillClimbing((puzzle, start, random) -> circle(puzzle, start)))
        .hasMessageContaining("never returns")
        .hasMessageContaining("the same state 1,000 times in a row");
    assertThat(shown).hasSize(1);
  }

  @Test
  void afterALoopThatCannotBeStoppedTheStudentCarriesOn() {
    CodeRunner.patience = Duration.ofMillis(50);
    AtomicBoolean isReleased = new AtomicBoolean();
    Throwable failure =
        catchThrowable(
            () ->
                Check.sudokuErrors(
                    grid -> {
                      while (!isReleased.get()) {
                        Thread.onSpinWait();
                      }
                      return 0;
                    }));
    CodeRunner.patience = patience;
    View next = Check.sudokuErrors(Sudoku::errors);
    isReleased.set(true);
    assertThat(failure).hasMessageContainingAll("never returns", "restart the kernel");
    assertThat(next.toString()).contains("Correct");
  }

  @Test
  void anInterruptStopsACheck() throws InterruptedException {
    Thread cell = Thread.currentThread();
    List<Thread> workers = new ArrayList<>();
    Throwable stopped =
        catchThrowable(
            () ->
                Check.hillClimbing(
                    (puzzle, start, random) -> {
                      workers.add(Thread.currentThread());
                      cell.interrupt();
                      while (true) {
                        ConnectArrays.isTerminal(new int[2][2], 2);
                      }
                    }));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stopped).isInstanceOf(CancellationException.class);
    workers.get(0).join(10_000);
    assertThat(workers.get(0).isAlive()).isFalse();
  }
}
