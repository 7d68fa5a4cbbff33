package plyground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import plyground.adversarial.Agent;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Match;
import plyground.adversarial.Minimax;
import plyground.adversarial.MoveOrders;
import plyground.adversarial.Star1;
import plyground.adversarial.Star2;
import plyground.adversarial.Tournament;
import plyground.experiment.Batch;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.local.BeamSearch;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.LocalSearch;
import plyground.local.Schedule;
import plyground.local.SimulatedAnnealing;
import plyground.path.PathSearch;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.PerfectMoves;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Queens;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuCensus;
import plyground.view.Chart;
import plyground.view.Picture;
import plyground.view.Stepper;
import plyground.view.View;

/** Every long operation stops at an interrupt. */
class InterruptsTest {
  private static final long MILLIS_TO_GET_GOING = 30;

  /** Each of these would take minutes or more, and is interrupted while it works. */
  @TestFactory
  Stream<DynamicTest> workUnderWayStopsAndLeavesNoThread() {
    ConnectK large = ConnectK.empty(32, 32, 9);
    Map<String, Runnable> jobs = new LinkedHashMap<>();
    SlidingPuzzle far = SlidingPuzzle.parse("0 15 14 13 / 12 11 10 9 / 8 7 6 5 / 4 3 1 2");
    jobs.put(
        "paths",
        () -> PathSearch.iterativeDeepening().treeSearch().budget(1_000_000_000).explore(far));
    for (var agent :
        List.of(
            Agent.minimax(),
            Agent.alphaBeta(),
            Agent.unorderedAlphaBeta(),
            Agent.deepening(40),
            Agent.expectiminimax(),
            Agent.star1(40, -1, 1),
            Agent.star2(40, -1, 1),
            Agent.deepeningStar(40, -1, 1))) {
      jobs.put(agent.name(), () -> Match.play(large, agent, agent));
    }
    for (LocalSearch search :
        List.of(
            HillClimbing.steepest(),
            HillClimbing.firstChoice(),
            HillClimbing.stochastic(),
            SimulatedAnnealing.of(Schedule.constant(0.001)).budget(1L << 40),
            BeamSearch.bestOfAll(100),
            BeamSearch.bestOfEach(100),
            GeneticAlgorithm.of(1000))) {
      jobs.put(
          search.toString(),
          () -> {
            while (true) {
              search.run(Queens.problem(1000), new Random(1));
            }
          });
    }
    jobs.put(
        "tournament", () -> Tournament.play(large, 1_000_000, 1, Agent.random(), Agent.random()));
    jobs.put(
        "batch",
        () -> Batch.run(100_000, 1, r -> HillClimbing.steepest().run(Queens.problem(500), r)));
    jobs.put("solutions", () -> Sudoku.empty(3).countSolutions(Integer.MAX_VALUE));
    return jobs.entrySet().stream()
        .map(job -> dynamicTest(job.getKey(), () -> assertStopsUnderWay(job.getValue())));
  }

  private static void assertStopsUnderWay(Runnable job) throws InterruptedException {
    Set<Thread> earlier = Thread.getAllStackTraces().keySet();
    FutureTask<Void> task = new FutureTask<>(job, null);
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    thread.join(MILLIS_TO_GET_GOING);
    thread.interrupt();
    assertThatThrownBy(() -> task.get(20, TimeUnit.SECONDS))
        .hasCauseInstanceOf(CancellationException.class);
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(left -> !earlier.contains(left))
        .noneMatch(left -> left.getName().startsWith("plyground"));
  }

  /** These are long only on large inputs, so small ones meet an interrupt that is waiting. */
  @TestFactory
  Stream<DynamicTest> workThatGrowsWithItsInputLooksForAnInterrupt(@TempDir Path folder) {
    Tree tree = Tree.parse("max(min(1, 2), min(3, 4))");
    var puzzles = List.of(Sudoku.empty(2));
    var run =
        HillClimbing.steepest().runFrom(Queens.problem(4), Queens.board("1111"), new Random(1));
    var batch = Batch.run(2, 1, r -> run);
    Path treeFile = tree.save(folder.resolve("tree.txt"));
    Path puzzleFile = Sudoku.save(puzzles, folder.resolve("puzzles.txt"));
    Path batchFile = batch.save(folder.resolve("batch.csv"));
    Picture picture = Picture.of(tree);
    Stepper stepper = Stepper.of(run);
    Chart chart = Chart.line("a", new double[] {1, 2});
    return Stream.<ThrowingCallable>of(
            () -> Tree.of(ConnectK.empty(6, 7, 4)),
            () -> Tree.read(treeFile),
            () -> tree.save(treeFile),
            tree::withNames,
            () -> tree.withRandom(Player.MAX),
            () -> tree.withOrder(2, 1),
            () -> Minimax.solve(tree),
            () -> AlphaBeta.solve(tree),
            () -> Expectiminimax.solve(tree),
            () -> Star1.solve(tree, 0, 9),
            () -> Star2.solve(tree, 0, 9),
            () -> MoveOrders.of(tree),
            () -> MoveOrders.bestThroughout(tree),
            () -> PerfectMoves.sample(1, 1),
            () -> Sudoku.read(puzzleFile),
            () -> Sudoku.save(puzzles, puzzleFile),
            () -> SudokuCensus.of(8),
            () -> Basins.of(Queens.problem(4)),
            () -> run.states().forEach(Queens.Board::cost),
            () -> Batch.read(batchFile),
            () -> batch.save(batchFile),
            batch::meanCost,
            () -> View.row(1, 2),
            () -> Picture.of(run),
            picture::png,
            stepper::html,
            chart::svg)
        .map(job -> dynamicTest("an operation", () -> assertStopsAtOnce(job)));
  }

  private static void assertStopsAtOnce(ThrowingCallable job) {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(job).isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }
}
