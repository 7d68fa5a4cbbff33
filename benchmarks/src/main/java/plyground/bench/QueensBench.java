package plyground.bench;

import aima.core.environment.nqueens.AttackingPairsHeuristic;
import aima.core.environment.nqueens.NQueensBoard;
import aima.core.environment.nqueens.NQueensFunctionFactory;
import aima.core.environment.nqueens.NQueensGenAlgoUtil;
import aima.core.environment.nqueens.NQueensGoalTest;
import aima.core.search.framework.problem.Problem;
import aima.core.search.local.HillClimbingSearch;
import aima.core.search.local.Individual;
import aima.core.search.local.Scheduler;
import aima.core.search.local.SimulatedAnnealingSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.Mutation;
import plyground.local.Run;
import plyground.local.Schedule;
import plyground.local.Selection;
import plyground.local.SimulatedAnnealing;
import plyground.problems.queens.Queens;

/** Eight queens, with the same starts and settings on both sides. */
@State(Scope.Benchmark)
public class QueensBench {
  private static final int QUEENS = 8;
  private static final int PAIRS = QUEENS * (QUEENS - 1) / 2;
  private static final int SUCCESSORS = QUEENS * (QUEENS - 1);
  private static final int RUNS = 100;

  // The peer's default schedule.
  private static final int HEAT = 20;
  private static final double COOLING = 0.045;
  private static final int TRIES = 100;

  private static final int EVOLUTIONS = 10;
  private static final int POPULATION = 50;
  private static final int GENERATIONS = 20;
  private static final double MUTATION_RATE = 0.15;

  /** What some runs did in all, in neighbourhoods, tries or generations, and their final costs. */
  public record Work(double steps, double cost) {
    Work plus(Work other) {
      return new Work(steps + other.steps, cost + other.cost);
    }
  }

  private final Queens problem = Queens.problem(QUEENS);
  private final List<Queens.Board> starts = boards(RUNS, new Random(1));
  private final List<Problem> aimaStarts = starts.stream().map(QueensBench::aimaProblem).toList();

  @Benchmark
  public Work climbing() {
    var random = new Random(2);
    return total(
        starts,
        start -> {
          Run<Queens.Board> run = HillClimbing.steepest().runFrom(problem, start, random);
          return new Work((run.evaluations() - 1.0) / SUCCESSORS, run.cost());
        });
  }

  @Benchmark
  public Work aimaClimbing() {
    return total(
        aimaStarts,
        start -> {
          var search = new HillClimbingSearch(new AttackingPairsHeuristic());
          double cost = pairs(search.findState(start));
          return new Work(search.getNodeExpander().getNumOfExpandCalls(), cost);
        });
  }

  @Benchmark
  public Work annealing() {
    var random = new Random(2);
    double coldest = HEAT * Math.exp(-COOLING * (TRIES - 1));
    var annealing = SimulatedAnnealing.of(Schedule.exponential(HEAT, coldest, TRIES));
    return total(
        starts,
        start -> {
          Run<Queens.Board> run = annealing.runFrom(problem, start, random);
          return new Work(run.evaluations() - 1.0, run.cost());
        });
  }

  @Benchmark
  public Work aimaAnnealing() {
    return total(
        aimaStarts,
        start -> {
          var search =
              new SimulatedAnnealingSearch(
                  new AttackingPairsHeuristic(), new Scheduler(HEAT, COOLING, TRIES));
          double cost = pairs(search.findState(start));
          return new Work(search.getNodeExpander().getNumOfExpandCalls(), cost);
        });
  }

  @Benchmark
  public Work genetic() {
    var genetic =
        GeneticAlgorithm.of(POPULATION)
            .selection(Selection.byFitness(cost -> PAIRS - cost))
            .mutation(Mutation.replace(1, QUEENS))
            .mutationRate(MUTATION_RATE)
            .maxSteps(GENERATIONS);
    return total(
        generators(),
        random -> {
          Run<Queens.Board> run = genetic.run(problem, random);
          return new Work((double) run.evaluations() / POPULATION - 1, run.cost());
        });
  }

  @Benchmark
  public Work aimaGenetic() {
    return total(
        generators(),
        random -> {
          var population = boards(POPULATION, random).stream().map(QueensBench::genes).toList();
          var genetic =
              new aima.core.search.local.GeneticAlgorithm<>(
                  QUEENS,
                  NQueensGenAlgoUtil.getFiniteAlphabetForBoardOfSize(QUEENS),
                  MUTATION_RATE,
                  random);
          var fitness = NQueensGenAlgoUtil.getFitnessFunction();
          Individual<Integer> best = genetic.geneticAlgorithm(population, fitness, GENERATIONS);
          return new Work(genetic.getIterations(), PAIRS - fitness.apply(best));
        });
  }

  private static <T> Work total(List<T> inputs, Function<T, Work> run) {
    Work total = new Work(0, 0);
    for (T input : inputs) {
      total = total.plus(run.apply(input));
    }
    return total;
  }

  private static List<Random> generators() {
    return new Random(3).longs(EVOLUTIONS).mapToObj(Random::new).toList();
  }

  private static List<Queens.Board> boards(int count, Random random) {
    return Stream.generate(() -> Queens.problem(QUEENS).initial(random)).limit(count).toList();
  }

  private static Individual<Integer> genes(Queens.Board board) {
    return new Individual<>(
        new ArrayList<>(Arrays.stream(board.rows()).mapToObj(row -> row - 1).toList()));
  }

  private static Problem aimaProblem(Queens.Board board) {
    return new Problem(
        NQueensGenAlgoUtil.getBoardForIndividual(genes(board)),
        NQueensFunctionFactory.getCActionsFunction(),
        NQueensFunctionFactory.getResultFunction(),
        new NQueensGoalTest());
  }

  private static int pairs(Object aimaBoard) {
    return ((NQueensBoard) aimaBoard).getNumberOfAttackingPairs();
  }

  static void report(Jmh jmh, Report report) {
    var bench = new QueensBench();
    verify("Hill climbing", bench.climbing(), bench.aimaClimbing());
    verify("Annealing", bench.annealing(), bench.aimaAnnealing());
    verify("The genetic algorithm", bench.genetic(), bench.aimaGenetic());
    Class<?> type = QueensBench.class;
    new Race("8 queens, " + RUNS + " hill climbs", "aima-core")
        .report(jmh.measure(type, "climbing"), jmh.measure(type, "aimaClimbing"), report);
    new Race("8 queens, " + RUNS + " annealing runs", "aima-core")
        .report(jmh.measure(type, "annealing"), jmh.measure(type, "aimaAnnealing"), report);
    new Race("8 queens, " + EVOLUTIONS + " genetic runs", "aima-core")
        .report(jmh.measure(type, "genetic"), jmh.measure(type, "aimaGenetic"), report);
  }

  private static void verify(String algorithm, Work ours, Work theirs) {
    Verify.close(algorithm + "'s steps", ours.steps(), theirs.steps(), 0.1);
    Verify.close(algorithm + "'s final costs", ours.cost(), theirs.cost(), 0.3);
  }
}
