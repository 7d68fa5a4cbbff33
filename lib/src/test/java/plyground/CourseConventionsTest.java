package plyground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.adversarial.Minimax;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.UnknownLeaves;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Assignment;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.Cutsets;
import plyground.constraint.MinConflicts;
import plyground.constraint.TreeSolver;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.exercise.Exam;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.local.BeamSearch;
import plyground.local.GeneticAlgorithm;
import plyground.local.HillClimbing;
import plyground.local.Problem;
import plyground.local.Run;
import plyground.local.Schedule;
import plyground.local.SimulatedAnnealing;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.TokenGame;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;
import plyground.view.Stepper;
import plyground.view.View;

/** Exam questions as other courses set them. The answers were worked out apart from the kit. */
class CourseConventionsTest {
  private static final String COUNTS = "67/9 (a: 40/5 (a1: 21/3, a2: 9/1), b: 27/4)";
  private static final Csp CHAIN = Csp.parse("X, Y, Z in 1..3; X < Y < Z");
  private static final String TRIANGLES =
      "A, B, C, D, E in {red, green, blue}; alldiff(A, B, C); alldiff(C, D, E)";

  private static void refuses(Runnable call, String cause) {
    assertThatThrownBy(call::run).isInstanceOf(BadInputException.class).hasMessageContaining(cause);
  }

  @Test
  void sendMoreMoneyIsOneEquation() {
    Csp csp =
        Csp.parse(
            "S, E, N, D, M, O, R, Y in 0..9; alldiff(S, E, N, D, M, O, R, Y); S != 0; M != 0;"
                + "1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E = 10000*M + 1000*O + 100*N + 10*E + Y");
    assertThat(Backtracking.maintainingArcs().solutions(csp))
        .singleElement()
        .hasToString("S = 9, E = 5, N = 6, D = 7, M = 1, O = 0, R = 8, Y = 2");
    String many = IntStream.range(0, 25).mapToObj(i -> "V" + i).collect(Collectors.joining(", "));
    assertThat(
            ArcConsistency.enforce(
                    Csp.parse(many + " in 1..9; " + many.replace(",", " +") + " = 223"))
                .domain("V7"))
        .containsExactly(7, 8, 9);
  }

  @Test
  void monteCarloStartsFromGivenCounts() {
    MonteCarlo given = MonteCarlo.parse(COUNTS, 2);
    assertThat(
            Stream.of("the root", "a")
                .flatMap(node -> given.ucb1(given.tree().node(node)).values().stream())
                .map(sum -> Math.round(1000 * sum)))
        .containsExactly(9326L, 8232L, 8465L, 11537L);
    assertThat(given.selected()).hasToString("a → a2");
    MonteCarlo after = given.withPlayout(4);
    assertThat(
            after.tree().nodes().stream().map(after::counts).map(c -> c.total() + "/" + c.visits()))
        .containsExactly("71/10", "44/6", "21/3", "13/2", "27/4");
    assertThat(Stepper.of(after).toString())
        .contains("given counts", "takes a2", "Its result is given: 4", "after 10 playouts");
    assertThat(after.averages("a")).containsExactly(8, 44 / 6.0);
  }

  @Test
  void twoPlayersKeepTheirTotalsInEitherWay() {
    MonteCarlo forMax = MonteCarlo.parse(COUNTS, 0, MonteCarlo.Totals.FOR_MAX);
    assertThat(forMax.selected()).hasToString("a → a1");
    assertThat(forMax.ucb1Working(forMax.tree().node("a")).values())
        .first()
        .asString()
        .startsWith("−(21/3)")
        .endsWith("≈ −7.00");
    MonteCarlo wins =
        MonteCarlo.parse("3/8 (a: 4/5 (x: 0/2, y: 1/2), b: 1/3)", 0, MonteCarlo.Totals.FOR_MOVER)
            .withPlayout(0);
    assertThat(
            wins.playout(1).path().stream()
                .map(wins::counts)
                .map(c -> c.total() + "/" + c.visits()))
        .containsExactly("4/9", "4/6", "2/3");
    assertThat(MonteCarlo.parse("a: -3/2, b: 0/0", 1).selected()).hasToString("b");
    refuses(() -> wins.withPlayout(4), "a result is 1");
    refuses(() -> MonteCarlo.parse("9/2 (a: 1/3)", 1), "its children have 3");
    refuses(() -> MonteCarlo.parse("1/1 (".repeat(40), 1), "30 levels");
  }

  @Test
  void plainUcb1SelectsWhatTheSameCountsSelectByHand() {
    Tree tree = Tree.parse("max(min(3, 12, 8), min(2, 4, 6), min(14, 5, -2))");
    MonteCarlo search = MonteCarlo.unscaled(tree, 60, 3, new Random(1));
    for (int done = 0; done < 60; done++) {
      assertThat(search.after(done).selected()).isEqualTo(search.playout(done + 1).from());
    }
    MonteCarlo.Counts first = search.counts("1");
    assertThat(search.ucb1(tree.root()).get(tree.node("1")))
        .isCloseTo(first.average() + 3 * Math.sqrt(Math.log(60) / first.visits()), within(1e-9));
  }

  @Test
  void severalLeavesAreUnknown() {
    UnknownLeaves tree = UnknownLeaves.parse("max(min(6, P), min(Q, max(R, 2), 9))");
    assertThat(tree.prunesNothing())
        .hasToString("min(6, P) < Q and R < Q and min(6, P) < max(R, 2)");
    assertThat(
            Exam.prunesNothing(tree, "Q > min(6, P), R < Q and max(R, 2) > min(6, P)").toString())
        .startsWith("✓");
    assertThat(tree.prunes("1")).hasToString("never");
    assertThat(UnknownLeaves.parse("max(a: X, b: min(X, 4))").isBest("b")).hasToString("X ≤ 4");
    refuses(() -> UnknownLeaves.parse("max(chance(P, 1), 2)"), "chance");
    refuses(() -> UnknownLeaves.parse("max(A, B, C, D, E, F, G, H, I)"), "from 1 to 8");
  }

  @Test
  void localSearchRunsOnATypedProblem() {
    Csp csp = Csp.parse(CHAIN + "; X + Z = 4");
    HillClimbing descent = HillClimbing.steepest().orderedTies();
    Run<Assignment> run = descent.runFrom(csp, csp.state("111"), new Random(1));
    assertThat(run.states())
        .containsExactly(
            csp.state("1 1 1"), csp.state("1, 1, 3"), csp.state("Z = 3, X = 1, Y = 2"));
    assertThat(Stepper.of(run).step(1).svg()).contains("The cost after");
    assertThat(descent.runFrom(csp, csp.state("321"), new Random(1)).summary())
        .startsWith("Stuck in a local minimum after 0 steps");
    assertThat(MinConflicts.of(50).runFrom(csp, csp.state("111"), new Random(1)).state(0))
        .isEqualTo(csp.state("111"));
    assertThat(
            List.of(
                SimulatedAnnealing.of(Schedule.linear(1, 500)),
                BeamSearch.bestOfAll(3),
                GeneticAlgorithm.of(8)))
        .allMatch(search -> search.run(csp, new Random(1)).state().equals(csp.state("123")));
    refuses(() -> csp.state("1 2"), "one value for each of X, Y and Z");
    refuses(() -> csp.cost(CHAIN.state("111")), "another problem");
  }

  @Test
  void aBeamNeedNeverRevisit() {
    Csp csp = Csp.parse("A, B in 1..3; A < B; B < A");
    var history =
        BeamSearch.bestOfAll(2)
            .neverRevisit()
            .recorded(csp, List.of(csp.state("11")), new Random(1));
    assertThat(history.rounds().stream().flatMap(round -> round.nextBeam().stream()))
        .doesNotHaveDuplicates()
        .hasSize(8)
        .doesNotContain(csp.state("11"));
  }

  @Test
  void aRunLeadsWithItsBestState() {
    Landscape costs = Landscape.parse("min: 5 9 4 9 5 9 5 9 5");
    var unsolvable =
        new Problem<Landscape.State, Landscape.State>() {
          @Override
          public Landscape.State initial(RandomGenerator random) {
            return costs.initial(random);
          }

          @Override
          public double cost(Landscape.State state) {
            return costs.cost(state) + 4;
          }

          @Override
          public List<Landscape.State> moves(Landscape.State state) {
            return costs.moves(state);
          }

          @Override
          public Landscape.State apply(Landscape.State state, Landscape.State move) {
            return move;
          }
        };
    Run<Landscape.State> run = HillClimbing.steepest().restarts(50).run(unsolvable, new Random(1));
    assertThat(run.best()).hasToString("C");
    assertThat(run.summary())
        .startsWith("The best state")
        .contains("has cost 4.")
        .endsWith("cost 5.");
  }

  @Test
  void ac3TakesAGivenQueue() {
    for (String queue : List.of("YZ, XY, ZY, YX", "Y -> Z; X → Y; (Z, Y), (Y, X)")) {
      assertThat(
              ArcConsistency.enforce(CHAIN, queue).steps().stream()
                  .filter(step -> !step.values().isEmpty())
                  .map(step -> step.variable() + step.domains().domain(step.variable())))
          .containsExactly("Y[1, 2]", "X[1]", "Z[2, 3]", "Y[2]", "Z[3]");
    }
    refuses(() -> ArcConsistency.enforce(CHAIN, "XZ"), "no arc");
  }

  @Test
  void coursesPropagateMoreOrLess() {
    Csp csp = Csp.parse("A, B, C, D in 1..4; A + 1 = B; B < C; C < D");
    assertThat(Backtracking.forwardChecking().after(csp, "A = 1").domains())
        .hasToString("A = 1; B in {2}; C in {1, 2, 3, 4}; D in {1, 2, 3, 4}");
    assertThat(Backtracking.propagatingSingles().after(csp, "A = 1").domains())
        .hasToString("A = 1; B in {2}; C in {3, 4}; D in {1, 2, 3, 4}");
    assertThat(Backtracking.maintainingArcs().noFirstPass().after(csp, "").domain("A")).hasSize(4);
    assertThat(
            ArcConsistency.enforce(Csp.parse("A, B in 1..4; A < B")).split("A").stream()
                .map(half -> half.domain("B")))
        .containsExactly(List.of(2, 3, 4), List.of(4));
    assertThat(Backtracking.forwardChecking().solveAll(Csp.parse("A, B in 1..2; A < B")).tree())
        .isEqualTo("start\n  A = 1\n    B = 2 ✓ a solution\n  A = 2 ✗ B is empty");
    refuses(() -> Backtracking.plain().noFirstPass(), "maintainingArcs");
    refuses(
        () -> Backtracking.maintainingArcs().wholeAllDifferent().solve(Queens.problem(40).asCsp()),
        "64 different values");
  }

  @Test
  void smallGamesAreGivenByTheirRules() {
    assertThat(TokenGame.takeAway(14, 1, 3, 4).losing()).containsExactly("0", "2", "7", "9", "14");
    for (int stones = 1; stones <= 12; stones++) {
      for (TokenGame game :
          List.of(
              TokenGame.takeAway(stones, 1, 3, 4),
              TokenGame.takeAway(stones, 2, 3).lastMoveLoses())) {
        assertThat(Minimax.solve(Tree.of(game)).value().doubleValue())
            .isEqualTo(game.losing().contains(game.toString()) ? -1 : 1);
      }
    }
    assertThat(TokenGame.parse("S - A, A - B, S -> T -> U").losing()).containsExactly("U");
    assertThat(
            Minimax.solve(Tree.of(TokenGame.parse("S -> A -> B, A -> C, S -> C; B = 5, C = 2")))
                .value())
        .isEqualTo(Fraction.of(2));
    assertThat(Tree.uniform(Player.MAX, 2, 3, 5, 6, 9))
        .isEqualTo(Tree.parse("max(min(3, 5), min(6, 9))"));
    refuses(() -> Tree.uniform(Player.MAX, 2, 1, 2, 3, 4, 5, 6), "a power of 2");
  }

  @Test
  void theNotationHasLettersChainsAndMore() {
    assertThat(
            Backtracking.plain()
                .solutions(Csp.parse("A, D in {cat, cow, dog, tan, wet}; A[3] = D[1]")))
        .map(String::valueOf)
        .containsExactly("A = cat, D = tan", "A = cow, D = wet", "A = wet, D = tan");
    assertThat(Backtracking.plain().solutions(Queens.problem(8).asCsp())).hasSize(92);
    Csp csp =
        Csp.parse("A, B, C in 1..9; A < B < C; A + B not in {3, 4}; C / 2 = A; A = 2 -> B = 3");
    assertThat(Backtracking.plain().solutions(csp))
        .map(one -> "" + one.value("A") + one.value("B") + one.value("C"))
        .containsExactly(
            "234", "235", "346", "347", "356", "357", "367", "458", "459", "468", "469", "478",
            "479", "489");
    assertThat(Backtracking.plain().solutions(Csp.parse("A, B in -3..3; A = -3 % 2; B = -3 / 2")))
        .singleElement()
        .hasToString("A = 1, B = -2");
    for (String text :
        List.of(
            "A in {}; B in {red}; A != B", "A in {}; B in 1..2; A + B < max(A, 3)", "A in {}")) {
      Csp empty = Csp.parse(text);
      assertThat(Csp.parse(empty.toString())).isEqualTo(empty);
      assertThat(Stepper.of(ArcConsistency.enforce(empty)).toString()).contains("no solution");
      assertThat(Stepper.of(Backtracking.plain().solve(empty)).toString()).contains("no solution");
      refuses(() -> MinConflicts.of(1).run(empty, new Random(1)), "values of A");
    }
    assertThat(
            Stream.of(
                "(A < B)",
                "(1 <= A < B)",
                "not (A >= B >= 1)",
                "(A, B) not in {(1, 1), (2, 1), (2, 2)}",
                "A in {1}; B not in {1}"))
        .allMatch(
            text ->
                Backtracking.plain()
                    .solutions(Csp.parse(Csp.parse("A, B in 1..2;" + text).toString()))
                    .toString()
                    .equals("[A = 1, B = 2]"));
    refuses(() -> Csp.parse("A in {cat, ox}; A[3] = t"), "ox, which has no letter 3");
  }

  @Test
  void aGenerationIsWorkedByHand() {
    GenePool pool = GenePool.parse("10110, 00011, 11100, 01000");
    assertThat(pool.odds()).hasToString("[1/3, 2/9, 1/3, 1/9]");
    assertThat(pool.pick(1, 3).cross(2).strings()).containsExactly("10100", "11110");
    assertThat(View.of(pool.spin(0.1, 0.6).cross(2).mutate(1, 5, '1')).toString())
        .contains("Crossed after 2", "10101 (3)");
    refuses(() -> pool.cross(2), "Select the parents first");
  }

  @Test
  void aCutsetLeavesATree() {
    assertThat(Cutsets.smallest(Csp.parse(TRIANGLES))).containsExactly(List.of("C"));
    assertThat(Backtracking.plain().count(Csp.parse(TRIANGLES + "; C = red"))).isEqualTo(4);
    assertThat(TreeSolver.solve(Csp.parse(TRIANGLES), "C = red").domains())
        .hasToString("A = green; B = blue; C = red; D = green; E = blue");
    refuses(() -> TreeSolver.solve(Csp.parse(TRIANGLES)), "no tree");
  }

  @Test
  void theKeysOfAJsonObjectAreNoCells(@TempDir Path folder) throws IOException {
    Sudoku puzzle = Sudoku.random(3, 30, new Random(1));
    String rows = Arrays.deepToString(puzzle.grid());
    for (String one :
        List.of(
            rows,
            '"' + rows.replaceAll("\\D", "") + '"',
            "{\"id\": 1234, \"grid\": " + rows + "}")) {
      String object =
          IntStream.range(0, 2000)
              .mapToObj(i -> "\"" + i + "\": " + one)
              .collect(Collectors.joining(",\n", "{", "}"));
      assertThat(Sudoku.read(Files.writeString(folder.resolve("all.json"), object)))
          .hasSize(2000)
          .containsOnly(puzzle);
    }
    refuses(
        () -> Sudoku.parse("{\"7\": \"" + rows.replaceAll("\\D", "").substring(1) + "\"}"),
        "under the key \"7\"");
  }

  @Test
  void aCommaInANumberIsNamed() {
    for (String tree : List.of("max(1,000, 2,500)", "max(1,500, 7)", "max(1,000)")) {
      refuses(() -> Tree.parse(tree), "comma part of a number");
    }
    refuses(() -> Landscape.parse("0,5 1,5 2,5"), "comma part of a number");
    assertThat(Tree.parse("max(min(100,200), min(3,4, 5))").leaves()).hasSize(5);
  }
}
