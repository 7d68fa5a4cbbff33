package plyground.bench;

import aima.core.environment.eightpuzzle.EightPuzzleBoard;
import aima.core.environment.eightpuzzle.EightPuzzleFunctionFactory;
import aima.core.environment.eightpuzzle.EightPuzzleGoalTest;
import aima.core.environment.eightpuzzle.ManhattanHeuristicFunction;
import aima.core.search.framework.problem.Problem;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.informed.AStarSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import plyground.core.internal.Text;
import plyground.path.PathSearch;
import plyground.problems.maze.Maze;
import plyground.problems.maze.Maze.Cell;
import plyground.problems.sliding.SlidingPuzzle;

/**
 * A* beside aima-core and JGraphT, with the same heuristics. Both sides must find the same costs.
 * JGraphT's graph is built beforehand. Its weights are whole numbers, so that rounding never makes
 * it reopen a state.
 */
@State(Scope.Benchmark)
public class PathBench {
  private static final int PUZZLES = 20;
  private static final int MOVES = 22;
  private static final int EVERY = 200;
  private static final double UNITS = 1e9;

  private final List<SlidingPuzzle> puzzles =
      IntStream.range(0, PUZZLES)
          .mapToObj(seed -> SlidingPuzzle.random(MOVES, new Random(seed)))
          .toList();
  private final List<Maze> trips = new ArrayList<>();
  private final SimpleWeightedGraph<Cell, DefaultWeightedEdge> graph =
      new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

  @Benchmark
  public List<Integer> puzzles() {
    return puzzles.stream().map(puzzle -> (int) PathSearch.aStar().solve(puzzle).cost()).toList();
  }

  @Benchmark
  public List<Integer> aimaPuzzles() {
    return puzzles.stream().map(PathBench::byAima).toList();
  }

  @Benchmark
  public List<Long> rooms() throws IOException {
    return trips().stream()
        .map(trip -> Math.round(UNITS * PathSearch.aStar().solve(trip).cost()))
        .toList();
  }

  @Benchmark
  public List<Long> jgraphtRooms() throws IOException {
    if (graph.vertexSet().isEmpty()) {
      build(trips().get(0));
    }
    return trips().stream().map(this::byJgrapht).toList();
  }

  @Benchmark
  public int everyArrangement() {
    return PathSearch.breadthFirst().explore(puzzles.get(0)).expansions();
  }

  private static int byAima(SlidingPuzzle puzzle) {
    var board =
        new EightPuzzleBoard(
            Stream.of(puzzle.start().grid()).flatMapToInt(IntStream::of).toArray());
    var problem =
        new Problem(
            board,
            EightPuzzleFunctionFactory.getActionsFunction(),
            EightPuzzleFunctionFactory.getResultFunction(),
            new EightPuzzleGoalTest());
    return new AStarSearch(new GraphSearch(), new ManhattanHeuristicFunction())
        .findActions(problem)
        .size();
  }

  private long byJgrapht(Maze trip) {
    var search =
        new AStarShortestPath<>(graph, (cell, goal) -> Math.rint(UNITS * trip.estimate(cell)));
    return Math.round(search.getPath(trip.start(), trip.goals().get(0)).getWeight());
  }

  /** Each cell is one object, as in a graph that was made for JGraphT. */
  private void build(Maze maze) {
    Map<Cell, Cell> cells = new HashMap<>();
    for (Cell cell : PathSearch.breadthFirst().explore(maze).expanded()) {
      graph.addVertex(cell);
      cells.put(cell, cell);
      for (Cell next : maze.successors(cell)) {
        if (cells.containsKey(next)) {
          graph.setEdgeWeight(
              graph.addEdge(cell, cells.get(next)), Math.rint(UNITS * maze.cost(cell, next)));
        }
      }
    }
  }

  /** Scenarios of all lengths. A line ends with the start's x and y, the goal's, and the length. */
  private List<Maze> trips() throws IOException {
    if (trips.isEmpty()) {
      Path folder = Skipped.unlessSet("PLYGROUND_REFERENCE_DATA").resolve("grids");
      Maze map = Maze.read(folder.resolve("64room_000.map")).diagonal();
      List<String> lines = Files.readAllLines(folder.resolve("64room_000.map.scen"));
      for (int i = EVERY; i < lines.size(); i += EVERY) {
        int[] at =
            Stream.of(lines.get(i).split("\t", -1))
                .skip(4)
                .limit(4)
                .mapToInt(field -> Integer.parseInt(field) + 1)
                .toArray();
        trips.add(map.from(at[1], at[0]).to(at[3], at[2]));
      }
    }
    return trips;
  }

  static void report(Jmh jmh, Report report) throws IOException {
    var bench = new PathBench();
    Verify.same("The puzzles' moves", bench.puzzles(), bench.aimaPuzzles());
    new Race(Text.format("A* on %d 8-puzzles of %d moves", PUZZLES, MOVES), "aima-core")
        .report(
            jmh.measure(PathBench.class, "puzzles"),
            jmh.measure(PathBench.class, "aimaPuzzles"),
            report);
    Verify.same("The arrangements", bench.everyArrangement(), 181_440);
    report.add(
        List.of("Work", "Plyground"),
        "Breadth-first through all 181,440 states of the 8-puzzle",
        jmh.measure(PathBench.class, "everyArrangement").toString());
    Verify.same("The paths' costs", bench.rooms(), bench.jgraphtRooms());
    new Race("A* on " + bench.trips.size() + " scenarios of 64room_000.map", "JGraphT")
        .report(
            jmh.measure(PathBench.class, "rooms"),
            jmh.measure(PathBench.class, "jgraphtRooms"),
            report);
  }
}
