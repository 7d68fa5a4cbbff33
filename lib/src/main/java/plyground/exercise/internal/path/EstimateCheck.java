package plyground.exercise.internal.path;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.Cases;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.path.PathSearch;
import plyground.path.internal.Costs;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.problems.sliding.Tiles;
import plyground.view.View;

/**
 * The check of a student's heuristic for the 8-puzzle. The cases ask whether it is admissible. As a
 * whole, it is tried on every arrangement, and must save A* as many nodes as Manhattan distance.
 */
public final class EstimateCheck extends MethodCheck<Tiles, Double, ToDoubleFunction<Tiles>> {
  private static final int CASES = 100;
  private static final int RACES = 12;
  private static final int MOVES_IN_A_RACE = 16;

  /** Other ties may cost a heuristic that is as good a few more nodes. */
  private static final double LEEWAY = 1.1;

  private static final SlidingPuzzle SOLVED = SlidingPuzzle.parse("0 1 2 / 3 4 5 / 6 7 8");
  private static final SlidingPuzzle MISPLACED = SOLVED.misplacedTiles();
  private static final Mistake COUNTS_BLANK =
      Mistake.slip(
          "counts the blank",
          "The blank is counted like a tile. One move shifts a tile and the blank, so leave the blank out.");
  private static final Mistake TOO_WEAK =
      Mistake.omission(
          "saves too few nodes", "Even the number of misplaced tiles is a better guide.");

  /** The fewest moves from each arrangement, the nearest first. It is worked out on first use. */
  private static final class Exact {
    static final List<Tiles> ALL = PathSearch.breadthFirst().explore(SOLVED).expanded();
    static final Map<Tiles, Integer> MOVES = new HashMap<>(Map.of(SOLVED.goal(), 0));

    static {
      ALL.forEach(
          tiles ->
              SOLVED.successors(tiles).forEach(next -> MOVES.putIfAbsent(next, moves(tiles) + 1)));
    }

    private Exact() {}

    static int moves(Tiles tiles) {
      return Objects.requireNonNull(MOVES.get(tiles));
    }
  }

  private final ToDoubleFunction<int[][]> code;
  private boolean isFlat;

  public EstimateCheck(ToDoubleFunction<int[][]> code) {
    super(
        "puzzles",
        Catalogue.<ToDoubleFunction<Tiles>>empty()
            .with(COUNTS_BLANK, tiles -> SOLVED.estimate(tiles) + blankFromHome(tiles))
            .with(
                COUNTS_BLANK,
                tiles -> MISPLACED.estimate(tiles) + Math.min(1, blankFromHome(tiles)))
            .with(
                "another goal",
                "The distances are to the goal 1 2 3 / 4 5 6 / 7 8 0. Here the blank belongs at the top left.",
                SOLVED.to("1 2 3 / 4 5 6 / 7 8 0")::estimate));
    this.code = code;
  }

  private static int blankFromHome(Tiles tiles) {
    int[][] grid = tiles.grid();
    return IntStream.range(0, 9)
        .filter(cell -> grid[cell / 3][cell % 3] == 0)
        .map(cell -> cell / 3 + cell % 3)
        .sum();
  }

  /** Most are near the goal, where too high an estimate shows. */
  @Override
  protected List<Tiles> questions(Random random) {
    return IntStream.range(0, CASES)
        .map(
            i ->
                i == 0
                    ? 0
                    : random.nextInt(
                        2 + (int) StrictMath.pow(Exact.ALL.size() - 2, (double) i / CASES)))
        .sorted()
        .mapToObj(Exact.ALL::get)
        .toList();
  }

  @Override
  protected Double ask(CodeRunner runner, Tiles tiles) {
    return runner.call(() -> code.applyAsDouble(tiles.grid()), () -> View.of(tiles));
  }

  @Override
  protected void study(List<Evidence<Tiles, Double>> answers) {
    isFlat =
        answers.stream()
                .filter(one -> !SOLVED.isGoal(one.question()))
                .map(Evidence::answer)
                .distinct()
                .count()
            == 1;
  }

  @Override
  protected Optional<CodeFault> judge(Tiles tiles, Double h) {
    int moves = Exact.moves(tiles);
    if (isFlat && moves > 0) {
      return Optional.of(
          new CodeFault(
              "Your code gives every unsolved puzzle the estimate "
                  + Text.number(h)
                  + ", so it cannot guide A*.",
              () -> View.of(tiles)));
    }
    if (h >= 0 && Costs.rounded(h) <= moves) {
      return Optional.empty();
    }
    String rule =
        h > moves
            ? "but it can be solved in "
                + Text.count(moves, "move")
                + ". So the heuristic is not admissible."
            : "but an estimate must be at least 0.";
    return Optional.of(
        new CodeFault(
            "Your estimate for this puzzle is " + Text.number(h) + ", " + rule,
            () -> View.of(tiles)));
  }

  @Override
  protected boolean isEasy(Tiles tiles, Double h) {
    return h == 0;
  }

  @Override
  protected boolean fits(
      List<ToDoubleFunction<Tiles>> suspects, List<Evidence<Tiles, Double>> evidence) {
    return suspects.size() == 1
        && evidence.stream()
            .allMatch(one -> suspects.get(0).applyAsDouble(one.question()) == one.answer());
  }

  @Override
  protected void judgeAsAWhole(
      CodeRunner runner, List<Evidence<Tiles, Double>> answers, Cases cases) {
    Map<Tiles, Double> values = new HashMap<>();
    try {
      runner.call(
          () -> {
            Exact.ALL.forEach(tiles -> values.put(tiles, code.applyAsDouble(tiles.grid())));
            return values;
          },
          () ->
              View.text(
                  Text.format(
                      "The check asked for the estimates of all %,d arrangements.",
                      Exact.ALL.size())),
          2);
    } catch (CodeFault fault) {
      cases.addOverall(fault);
      return;
    }
    ToDoubleFunction<Tiles> h = tiles -> values.getOrDefault(tiles, 0.0);
    if (cases.isRight()) {
      Exact.ALL.stream()
          .flatMap(tiles -> judge(tiles, h.applyAsDouble(tiles)).stream())
          .findFirst()
          .ifPresent(cases::addOverall);
    }
    if (values.values().stream().allMatch(value -> value >= 0 && Double.isFinite(value))) {
      race(h).ifPresent(cases::addOverall);
    }
  }

  private static Optional<CodeFault> race(ToDoubleFunction<Tiles> h) {
    long yours = nodes(h);
    long manhattan = nodes(SOLVED::estimate);
    if (yours <= LEEWAY * manhattan) {
      return Optional.empty();
    }
    long misplaced = nodes(MISPLACED::estimate);
    CodeFault fault =
        new CodeFault(
            "Your heuristic saves too few nodes. It must save about as many as Manhattan distance.",
            () ->
                View.table(
                    List.of("Heuristic", "Nodes that A* expands in " + RACES + " puzzles"),
                    List.of(
                        List.of("Yours", yours),
                        List.of("Misplaced tiles", misplaced),
                        List.of("Manhattan distance", manhattan))));
    return Optional.of(yours > LEEWAY * misplaced ? fault.because(TOO_WEAK) : fault);
  }

  private static long nodes(ToDoubleFunction<Tiles> h) {
    List<Tiles> starts =
        Exact.ALL.stream()
            .dropWhile(tiles -> Exact.moves(tiles) < MOVES_IN_A_RACE)
            .takeWhile(tiles -> Exact.moves(tiles) == MOVES_IN_A_RACE)
            .toList();
    return IntStream.range(0, RACES)
        .mapToLong(
            i ->
                PathSearch.aStar()
                    .solve(SOLVED.from(starts.get(i * starts.size() / RACES)).withHeuristic(h))
                    .expansions())
        .sum();
  }
}
