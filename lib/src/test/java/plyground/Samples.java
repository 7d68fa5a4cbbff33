package plyground;

import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.adversarial.Minimax;
import plyground.adversarial.MoveOrders;
import plyground.core.Fraction;
import plyground.core.Trial;
import plyground.experiment.Batch;
import plyground.experiment.Sweep;
import plyground.game.Tree;
import plyground.local.BeamSearch;
import plyground.local.Crossover;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.Mutation;
import plyground.local.Schedule;
import plyground.local.Selection;
import plyground.local.SimulatedAnnealing;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.PerfectMoves;
import plyground.problems.connect.Review;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.queens.Basins;
import plyground.problems.queens.Queens;
import plyground.problems.queens.SelectionOdds;
import plyground.problems.queens.Successors;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.Chart;
import plyground.view.Stepper;

/** A sound value of each type that a public method takes or is called on. */
final class Samples {
  private final List<Object> values;

  Samples(Path file) {
    var random = new Random(1);
    Tree tree = Tree.parse("max(a: min(1, 2), b: min(3, 4))");
    ConnectK board = ConnectK.empty(3, 3, 4);
    Queens queens = Queens.problem(4);
    Sudoku puzzle = Sudoku.random(2, 5, random);
    SudokuState state = puzzle.initial(random);
    var match = Match.play(board, Agent.alphaBeta(1), Agent.alphaBeta(1));
    Function<Random, Trial> trial = r -> Trial.of(true, 0);
    Batch<Trial> batch = Batch.run(2, 1, trial);
    Sweep.Grid1<Integer> grid = Sweep.over("x", 1, 2);
    values =
        List.of(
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
            new int[] {1, 2},
            new double[] {1, 2},
            puzzle.grid(),
            new String[] {"a"},
            new Object[] {1},
            new Tree[] {tree},
            new Agent<?>[] {Agent.random(), Agent.random()},
            Map.of("a", 1),
            Minimax.class,
            board,
            tree,
            tree.root(),
            Minimax.solve(tree),
            MoveOrders.of(tree),
            Agent.alphaBeta(1),
            match,
            Review.of(match),
            board.evaluation(),
            PerfectMoves.sample(1, 1),
            TicTacTwist.plain(),
            Yahtzee.rolled(1, 2, 3),
            Yahtzee.rolled(1, 2, 3).moves().get(0),
            Earthquake.empty(),
            queens,
            Queens.board("2411"),
            new Queens.Move(1, 1),
            Basins.of(queens),
            Successors.of(Queens.board("2411")),
            SelectionOdds.of(Queens.board("2411"), Queens.board("1111")),
            puzzle,
            state,
            puzzle.moves(state).get(0),
            HillClimbing.steepest(),
            HillClimbing.steepest().run(queens, random),
            SimulatedAnnealing.of(Schedule.linear(1, 5)),
            BeamSearch.bestOfAll(2),
            GeneticAlgorithm.of(4).maxSteps(2),
            Schedule.linear(1, 5),
            Selection.byFitness(),
            Crossover.onePoint(),
            Mutation.swap(),
            trial,
            Trial.of(true, 0),
            batch,
            batch.table(),
            grid,
            grid.run(2, 1, (x, r) -> Trial.of(true, 0)),
            Chart.line("a", new double[] {1, 2}),
            Stepper.of(match),
            (ToDoubleFunction<Object>) position -> 0,
            (ToDoubleBiFunction<Object, Object>) (a, b) -> 0,
            (BiFunction<Object, Object, Object>) (a, b) -> 1,
            (Predicate<Object>) run -> true,
            (DoubleUnaryOperator) cost -> cost,
            (Sweep.Grid1.Code1<Object, Trial>) (x, r) -> Trial.of(true, 0),
            List.of());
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
