package plyground.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.Trial;
import plyground.core.internal.Workers;
import plyground.game.Player;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.local.Stop;
import plyground.problems.connect.ConnectK;
import plyground.problems.queens.Queens;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;

class BatchTest {
  static Run<?> climb(Random random) {
    return HillClimbing.steepest().run(Queens.problem(8), random);
  }

  /** All that there is to a table, for comparing two. */
  static List<?> contents(Table table) {
    return table.columns().stream().map(c -> List.of(c.name(), c.type(), c.asList())).toList();
  }

  @AfterEach
  void useAllCoresAgain() {
    System.clearProperty(Workers.THREADS);
  }

  @Test
  void theTableIsTheSameOnAnyNumberOfThreads() {
    System.setProperty(Workers.THREADS, "1");
    List<?> alone = contents(Batch.run(300, 42, BatchTest::climb).table());
    for (String threads : List.of("2", "7")) {
      System.setProperty(Workers.THREADS, threads);
      assertThat(contents(Batch.run(300, 42, BatchTest::climb).table())).isEqualTo(alone);
    }
  }

  @Test
  void seedsAreTheTopBitsOfSplitMix64OnEveryJdk() {
    // The first outputs of the reference implementation from the seed 0.
    assertThat(Batch.run(2, 0, r -> Trial.of(true, 0)).table().longColumn("seed").asList())
        .containsExactly(0xE220A8397B1DCDAFL >>> 16, 0x6E789E6AA1B965F4L >>> 16);
  }

  @Test
  void aRunsGeneratorIsJavasOwn() {
    Random ours = new RunRandom(-77);
    Random javas = new Random(-77);
    for (int i = 1; i < 500; i++) {
      assertThat(List.of(ours.nextInt(i), ours.nextDouble(), ours.nextLong(), ours.nextGaussian()))
          .isEqualTo(
              List.of(
                  javas.nextInt(i), javas.nextDouble(), javas.nextLong(), javas.nextGaussian()));
    }
  }

  @Test
  void aRunIsReplayedFromItsRow() {
    var batch = Batch.run(50, 1, BatchTest::climb);
    Run<?> alone = climb(new Random(batch.table().longColumn("seed").getLong(16)));
    assertThat(batch.replay(17).steps()).isEqualTo(alone.steps());
    assertThat(batch.table().doubleColumn("cost").getDouble(16)).isEqualTo(alone.cost());
    assertThatThrownBy(() -> batch.replay(0)).hasMessageContaining("numbered from 1");
  }

  @Test
  void aReplayThatDiffersIsRefused() {
    AtomicInteger shared = new AtomicInteger();
    var batch = Batch.run(5, 1, r -> Trial.of(true, shared.incrementAndGet()));
    assertThatThrownBy(() -> batch.replay(2)).hasMessageContaining("came out differently");
  }

  @Test
  void examplesArePickedByOutcome() {
    var batch = Batch.run(100, 1, BatchTest::climb);
    assertThat(batch.solved().size() + batch.unsolved().size()).isEqualTo(100);
    assertThat(batch.solved().first().stop()).isEqualTo(Stop.SOLVED);
    assertThat(batch.where("stop", Stop.LOCAL_MINIMUM).first(3))
        .hasSize(3)
        .noneMatch(Run::isSolved);
    assertThat(batch.first(2, run -> run.length() == 5)).hasSize(2).allMatch(r -> r.length() == 5);
    var none = batch.solved().unsolved();
    assertThat(none.first(1)).isEmpty();
    assertThat(none.successRate()).isNaN();
    assertThatThrownBy(none::first).hasMessageContaining("no such run");
  }

  @Test
  void intervalsAreWilsonsAndStudents() {
    Estimate rate = Estimate.rate(14, 100);
    assertThat(rate.low()).isCloseTo(0.08526, within(1e-5));
    assertThat(rate.high()).isCloseTo(0.22137, within(1e-5));
    assertThat(Estimate.rate(0, 10)).hasToString("0% (0% to 27.8%)");
    assertThat(Estimate.rate(999_999, 1_000_000).toString()).startsWith("99.9999%");
    // 3 ± 2.776 × √(2.5 / 5)
    assertThat(Estimate.mean(new double[] {1, 2, 3, 4, 5})).hasToString("3.0 (1.0 to 5.0)");
    assertThat(Estimate.mean(new double[] {2, 2})).hasToString("2 (2 to 2)");
    assertThat(Estimate.mean(new double[] {2})).hasToString("2");
  }

  @Test
  void matchesAreScoredByAMapper() {
    var batch =
        Batch.run(
            20,
            3,
            r -> Match.play(ConnectK.empty(4, 4, 3), Agent.alphaBeta(), Agent.random(), r),
            match -> match.trial(Player.MAX));
    assertThat(batch.successRate()).isEqualTo(1);
    assertThat(batch.replay(4).winner()).contains(Player.MAX);
  }

  @Test
  void aColumnWidensToHoldAllItsValuesAndMayBeMissing() {
    var batch =
        Batch.run(
            40,
            1,
            r -> {
              boolean heads = r.nextBoolean();
              Trial trial =
                  Trial.of(heads, 0)
                      .with("whole", heads ? (Object) 1 : (Object) Long.MAX_VALUE)
                      .with("real", heads ? (Object) 1 : Fraction.of(1, 2))
                      .with("mixed", heads ? 1 : "one");
              return heads ? trial.with("rare", 4) : trial;
            });
    Table table = batch.table();
    assertThat(table.types().subList(4, 8))
        .containsExactly(ColumnType.LONG, ColumnType.DOUBLE, ColumnType.STRING, ColumnType.INTEGER);
    assertThat(table.column("rare").countMissing()).isEqualTo(batch.unsolved().size());
    assertThat(batch.mean("rare").value()).isEqualTo(4);
    assertThat(batch.first(40)).hasSize(40);
  }

  @Test
  void changingTheTableLeavesTheBatchAlone() {
    var batch = Batch.run(3, 1, r -> Trial.of(true, 2));
    batch.table().doubleColumn("cost").set(0, 100);
    assertThat(batch.meanCost()).isEqualTo(2);
  }

  @Test
  void theFirstFailingRunIsReportedWithItsSeed() {
    System.setProperty(Workers.THREADS, "5");
    Table rolls = Batch.run(500, 9, r -> Trial.of(true, r.nextInt(20))).table();
    int row = rolls.doubleColumn("cost").indexOf(0.0);
    assertThatThrownBy(
            () -> Batch.run(500, 9, r -> Trial.of(true, Math.floorDiv(1, r.nextInt(20)))))
        .hasMessageStartingWith("Run " + (row + 1) + " failed: java.lang.ArithmeticException")
        .hasMessageContaining("new Random(" + rolls.longColumn("seed").get(row) + "L)")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Batch.run(0, 1, BatchTest::climb)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Batch.run(2_000_001, 1, BatchTest::climb))
        .hasMessageContaining("limit of 2,000,000");
    assertThatThrownBy(() -> Batch.run(3, 1, r -> Trial.of(true, Double.NaN)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Run 1 failed: Its cost is NaN");
    for (String name : List.of("cost", " Seed")) {
      assertThatThrownBy(() -> Batch.run(3, 1, r -> Trial.of(true, 0).with(name, 1)))
          .hasMessageContaining("already has a column");
    }
    var batch = Batch.run(3, 1, BatchTest::climb);
    assertThatThrownBy(() -> batch.mean("step")).hasMessageContaining("\"steps\"");
    assertThatThrownBy(() -> batch.mean("stop")).hasMessageContaining("holds text");
    System.setProperty(Workers.THREADS, "0");
    assertThatThrownBy(() -> Batch.run(3, 1, BatchTest::climb)).hasMessageContaining("from 1 to");
  }

  @Test
  void aBatchMayRunWithinABatch() {
    var nested =
        Batch.run(4, 1, r -> Trial.of(true, Batch.run(10, 5, BatchTest::climb).meanCost()));
    assertThat(nested.meanCost())
        .isCloseTo(Batch.run(10, 5, BatchTest::climb).meanCost(), within(1e-12));
  }

  @Test
  void noResultIsKept() {
    // Together these results would take 1 GB, and the tests run in 512 MB.
    var batch = Batch.run(1000, 1, r -> new byte[1 << 20], bytes -> Trial.of(true, bytes.length));
    assertThat(batch.meanCost()).isEqualTo(1 << 20);
  }

  @Test
  void anIntervalHasNoImpossibleEnd() {
    var rarelyStuck = Batch.run(40, 1, r -> Trial.of(true, r.nextInt(20) == 0 ? 4 : 0));
    assertThat(rarelyStuck.meanCost()).isPositive();
    assertThat(rarelyStuck.mean("cost").low()).isZero();
    assertThat(rarelyStuck.toString()).doesNotContain("-");
    var signed = Batch.run(10, 1, r -> Trial.of(true, r.nextBoolean() ? 3 : -2));
    assertThat(signed.mean("cost").low()).isNegative();
    var games = Batch.run(4, 1, r -> Trial.of(true, 0).with("utility", r.nextInt(2)));
    assertThat(games.mean("utility").high()).isEqualTo(1);
    assertThat(games.mean("utility").low()).isBetween(-1.0, -0.1);
  }

  @Test
  void aValueOfTheWrongKindIsRefusedAndAnAbsentOneIsNot() {
    var batch = Batch.run(5, 1, r -> Trial.of(true, 2).with("end", "stuck"));
    assertThatThrownBy(() -> batch.rate("solved", 1))
        .hasMessage(
            "The column \"solved\" holds booleans (true or false), so no run has 1 there. Ask for"
                + " a value such as true.");
    assertThatThrownBy(() -> batch.where("solved", "yes")).hasMessageContaining("holds booleans");
    assertThatThrownBy(() -> batch.rate("cost", true)).hasMessageContaining("holds numbers");
    assertThatThrownBy(() -> batch.rate("end", 3)).hasMessageContaining("holds text");
    assertThat(batch.rate("solved", false).value()).isZero();
    assertThat(batch.rate("cost", 3).value()).isZero();
    assertThat(batch.rate("end", "lost").value()).isZero();
    assertThat(batch.unsolved().where("solved", 1).size()).isZero();
  }
}
