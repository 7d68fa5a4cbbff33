package plyground;

import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import plyground.adversarial.Agent;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Match;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.Minimax;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.MoveOrders;
import plyground.adversarial.Policy;
import plyground.adversarial.WhatIf;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.CspBuilder;
import plyground.constraint.MinConflicts;
import plyground.constraint.Reassignment;
import plyground.core.Fraction;
import plyground.core.Trial;
import plyground.experiment.Batch;
import plyground.experiment.Sweep;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.local.BeamSearch;
import plyground.local.Crossover;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.Mutation;
import plyground.local.Schedule;
import plyground.local.Selection;
import plyground.local.SimulatedAnnealing;
import plyground.path.Graph;
import plyground.path.PathSearch;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.PerfectMoves;
import plyground.problems.connect.Review;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.problems.landscape.TokenGame;
import plyground.problems.maze.Maze;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Queens;
import plyground.problems.queens.SelectionOdds;
import plyground.problems.queens.Successors;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.Chart;
import plyground.view.Stepper;

/** A sound value of each type that a public method takes or is called on. */
final class Samples {
  private final List<Object> values = new ArrayList<>();
  private final Random random = new Random(1);

  Samples(Path file) {
    addLocalSearch();
    add(
        2,
        2L,
        1.0,
        'X',
        true,
        "1",
        file,
        random,
        Duration.ofMillis(1),
        Fraction.ONE,
        Minimax.class);
    add(
        new int[] {1, 2},
        new double[] {1, 2},
        new String[] {"a"},
        new Object[] {1},
        List.of(),
        Map.of("a", 1));
    addConstraintsAndLandscapes();
    addPaths();
    addGames();
    addExamQuestions();
    addExperiments();
  }

  /** The first of all is a board, which so stands for any object and any state. */
  private void addLocalSearch() {
    Queens queens = Queens.problem(4);
    Queens.Board board = Queens.board("2411");
    add(
        board,
        queens,
        new Queens.Move(1, 1),
        Basins.of(queens),
        Successors.of(board),
        SelectionOdds.of(board, board));
    Sudoku puzzle = Sudoku.random(2, 5, random);
    SudokuState state = puzzle.initial(random);
    add(puzzle, puzzle.grid(), state, puzzle.moves(state).get(0));
    add(
        HillClimbing.steepest(),
        HillClimbing.steepest().run(queens, random),
        BeamSearch.bestOfAll(2));
    add(Schedule.linear(1, 5), SimulatedAnnealing.of(Schedule.linear(1, 5)));
    add(
        GeneticAlgorithm.of(4).maxSteps(2),
        Selection.byFitness(),
        Crossover.onePoint(),
        Mutation.swap(),
        (DoubleUnaryOperator) cost -> cost);
  }

  private void addConstraintsAndLandscapes() {
    Csp csp = Csp.parse("A, B in 1..2; A < B");
    CspBuilder builder = Csp.builder();
    var search = Backtracking.plain().solve(csp);
    var arcs = ArcConsistency.enforce(csp);
    add(csp, builder, builder.variable("A", 1, 2), (BiPredicate<Object, Object>) (a, b) -> true);
    add(Backtracking.plain(), search, search.solution(), arcs, arcs.domains(), MinConflicts.of(2));
    Landscape landscape = Landscape.parse("1 2");
    add(landscape, landscape.state("A"), landscape.steepest(), Roulette.of(1, 2));
    add(
        new Reassignment("A", 1),
        MonteCarlo.parse("1/2, 1/1", 1).withPlayout(1).playout(1),
        GenePool.parse("10 01"),
        TokenGame.takeAway(3, 1));
  }

  private void addPaths() {
    Graph graph = Graph.parse("start 1; goal 2; 1 - 2");
    SlidingPuzzle puzzle = SlidingPuzzle.parse("1 0 / 2 3");
    add(
        graph,
        PathSearch.aStar(),
        Maze.parse("S.. / ... / ..G"),
        new Maze.Cell(1, 1),
        puzzle,
        puzzle.start());
  }

  private void addGames() {
    Tree tree = Tree.parse("max(a: min(1, 2), b: min(3, 4))");
    ConnectK board = ConnectK.empty(3, 3, 4);
    var match = Match.play(board, Agent.alphaBeta(1), Agent.alphaBeta(1));
    add(MonteCarlo.solve(tree, 4, new Random(1)));
    add(tree, new Tree[] {tree}, tree.root(), Minimax.solve(tree), MoveOrders.of(tree));
    add(
        board,
        board.evaluation(),
        match,
        Review.of(match),
        PerfectMoves.sample(1, 1),
        Stepper.of(match));
    add(
        Agent.alphaBeta(1),
        new Agent<?>[] {Agent.random(), Agent.random()},
        (ToDoubleFunction<Object>) position -> 0);
    add(
        TicTacTwist.plain(),
        Yahtzee.beforeRoll(),
        Yahtzee.beforeRoll().moves().get(0),
        Earthquake.empty());
  }

  private void addExamQuestions() {
    Tree tree = Tree.parse("max(min(1, 2) ~ 1, min(3, 4) ~ 2)");
    WhatIf whatIf = WhatIf.leaf(tree, "1.1");
    VectorTree vectors = VectorTree.parse("p1((1, 2), (3, 4))");
    add(whatIf, whatIf.domain(), WhatIf.prunable(tree), IterativeDeepening.solve(tree));
    add(vectors, vectors.root(), MaxN.solve(vectors), MaxN.solve(vectors).value());
    add(Policy.minimax(), Matchup.of(tree, Policy.minimax(), Policy.random()));
  }

  private void addExperiments() {
    Trial trial = Trial.of(true, 0);
    Function<Object, Trial> experiment = r -> trial;
    Sweep.Grid1.Code1<Object, Trial> code = (x, r) -> trial;
    Batch<Trial> batch = Batch.run(2, 1, experiment);
    Sweep.Grid1<Object> grid = Sweep.over("x", List.<Object>of(1, 2));
    add(trial, experiment, code, batch, batch.table(), grid, grid.run(2, 1, code));
    add(Chart.line("a", new double[] {1, 2}), (Predicate<Object>) run -> true);
    add(
        (ToDoubleBiFunction<Object, Object>) (a, b) -> 0,
        (BiFunction<Object, Object, Object>) (a, b) -> 1);
  }

  private void add(Object... more) {
    values.addAll(List.of(more));
  }

  Optional<Object> of(Class<?> type) {
    if (type.isEnum()) {
      return Optional.of(type.getEnumConstants()[0]);
    }
    return values.stream()
        .filter(MethodType.methodType(type).wrap().returnType()::isInstance)
        .findFirst();
  }
}
