package plyground.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.experiment.BatchTest.contents;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.core.Trial;
import plyground.local.HillClimbing;
import plyground.problems.queens.Queens;

class SweepTest {
  private static Sweep<Trial> grid() {
    return Sweep.over("size", 1, 2)
        .and("rate", 0.5, 1.0)
        .and("kind", Map.of("minus", -1, "=plus", 1))
        .run(
            5,
            7,
            (size, rate, sign, r) ->
                Trial.of(sign > 0, size * rate * sign).with("size", r.nextInt(9)));
  }

  @Test
  void everySettingIsTheBatchOfThatSeed() {
    var sweep =
        Sweep.over("sideways", 0, 10)
            .run(30, 42, (s, r) -> HillClimbing.steepest().sideways(s).run(Queens.problem(8), r));
    assertThat(contents(sweep.batch(0).table()))
        .isEqualTo(contents(Batch.run(30, 42, BatchTest::climb).table()));
    assertThat(sweep.batch(10).replay(9).state(0)).isEqualTo(sweep.batch(0).replay(9).state(0));
    assertThat(sweep.batch(10).successRate()).isGreaterThan(sweep.batch(0).successRate());
  }

  @Test
  void theTableHasARowForEachSetting() {
    var table = grid().table();
    assertThat(table.stringColumn("kind").asList()).startsWith("=plus", "minus", "=plus");
    assertThat(table.doubleColumn("mean cost").asList())
        .containsExactly(0.5, -0.5, 1.0, -1.0, 1.0, -1.0, 2.0, -2.0);
    assertThat(table.columnNames())
        .contains("success rate", "success low", "cost high", "mean size");
    assertThat(grid().batch(2, 1, "minus").meanCost()).isEqualTo(-2);
    assertThat(grid().runs().columnNames()).contains("size", "size (result)");
  }

  @Test
  void aSavedSweepLoadsUnchanged(@TempDir Path folder) {
    Path file = grid().save(folder.resolve("sweep.csv"));
    assertThat(contents(Sweep.read(file).runs())).isEqualTo(contents(grid().runs()));
    assertThat(Sweep.read(file)).hasToString(grid().toString());
    assertThatThrownBy(() -> Batch.read(file)).hasMessageContaining("Sweep.read");
  }

  @Test
  void aFailureNamesItsSetting() {
    assertThatThrownBy(
            () -> Sweep.over("n", 1, 0).run(3, 1, (n, r) -> Trial.of(true, Math.floorDiv(1, n))))
        .hasMessageStartingWith("Run 1 with n 0 failed");
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Sweep.over("n", List.of())).hasMessageContaining("from 1 to");
    assertThatThrownBy(() -> Sweep.over("n", 1, 1)).hasMessageContaining("read the same");
    assertThatThrownBy(() -> Sweep.over("n", new int[] {1, 2})).hasMessageContaining("one by one");
    Runnable lambda = () -> {};
    assertThatThrownBy(() -> Sweep.over("f", lambda)).hasMessageContaining("Map.of");
    assertThatThrownBy(
            () -> Sweep.over("n", 1).and("N", 2).run(1, 1, (a, b, r) -> Trial.of(true, 0)))
        .hasMessageContaining("is taken");
    assertThatThrownBy(() -> grid().batch(3)).hasMessageContaining("no setting [3]");
    List<Integer> many = IntStream.range(0, 2000).boxed().toList();
    assertThatThrownBy(
            () -> Sweep.over("a", many).and("b", many).run(1, 1, (a, b, r) -> Trial.of(true, 0)))
        .hasMessageContaining("limit of 10,000");
    assertThatThrownBy(() -> Sweep.over("a", many).run(1001, 1, (a, r) -> Trial.of(true, 0)))
        .hasMessageContaining("limit of 2,000,000");
  }
}
