package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.exercise.Check;
import plyground.exercise.Code;
import plyground.exercise.Reply;
import plyground.exercise.TestCases;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Position;
import plyground.local.Problem;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.view.View;

class OwnProblemsTest extends CodeTest {
  record Pile(int stones, Player toMove) implements Position<Pile, Integer> {
    public boolean isOver() {
      return stones == 0;
    }

    public List<Integer> moves() {
      return stones == 1 ? List.of(1) : List.of(1, 2);
    }

    public Pile play(Integer taken) {
      return new Pile(stones - taken, toMove.opponent());
    }

    public double utility() {
      return toMove == Player.MAX ? -1 : 1;
    }
  }

  /** Take any coin. Whoever takes an even one moves again. */
  record Coins(int[] left, int lead, Player toMove) implements Position<Coins, Integer> {
    public boolean isOver() {
      return moves().isEmpty();
    }

    public List<Integer> moves() {
      return IntStream.range(0, left.length).filter(i -> left[i] > 0).boxed().toList();
    }

    public Coins play(Integer i) {
      int[] rest = left.clone();
      rest[i] = 0;
      return new Coins(
          rest,
          lead + (toMove == Player.MAX ? left[i] : -left[i]),
          left[i] % 2 == 0 ? toMove : toMove.opponent());
    }

    public double utility() {
      return lead;
    }

    public double estimate() {
      return lead;
    }
  }

  private static final Map<String, Position<?, ?>> GAMES =
      Map.of(
          "pile", new Pile(9, Player.MAX),
          "coins", new Coins(new int[] {3, 8, 5, 2, 7, 1}, 0, Player.MAX),
          "connect", ConnectK.empty(4, 4, 3));

  private record Student<P extends Position<P, M>, M>(String traits, ToDoubleFunction<P> evaluate) {
    double value(P at, int depth, double alpha, double beta, boolean flag) {
      if (at.isOver() || depth <= (names(traits, "shallow") ? 1 : 0)) {
        return at.isOver() ? at.utility() : evaluate.applyAsDouble(at);
      }
      boolean isMax = names(traits, "flag") ? flag : at.toMove() == Player.MAX;
      List<P> children = new ArrayList<>(at.moves().stream().map(at::play).toList());
      if (names(traits, "shuffles")) {
        Collections.shuffle(children, new Random(depth));
      } else if (names(traits, "sorts")) {
        children.sort(
            Comparator.comparingDouble(next -> (isMax ? -1 : 1) * evaluate.applyAsDouble(next)));
      }
      return best(children, depth, alpha, beta, isMax);
    }

    double best(List<P> children, int depth, double alpha, double beta, boolean isMax) {
      double best = names(traits, "zero") ? 0 : isMax ? -1e9 : 1e9;
      for (P next : children) {
        double v = value(next, depth - 1, alpha, beta, !isMax);
        best = isMax ? Math.max(best, v) : Math.min(best, v);
        alpha = isMax ? Math.max(alpha, v) : alpha;
        beta = isMax ? beta : Math.min(beta, v);
        if (names(traits, "prunes") ? alpha >= beta : names(traits, "strict") && alpha > beta) {
          break;
        }
      }
      return best;
    }
  }

  private static <P extends Position<P, M>, M> View check(
      String kind, Position<P, M> game, String traits) {
    @SuppressWarnings("unchecked")
    P start = (P) game;
    Code.GameSearch<P> search =
        (at, depth, evaluate) ->
            new Student<P, M>(traits, evaluate)
                .value(
                    at, depth, -1e9, 1e9, names(traits, "max first") || at.toMove() == Player.MAX);
    return switch (kind) {
      case "minimax" -> Check.minimax(start, search);
      case "alphaBeta" -> Check.hiddenCases(5).alphaBeta(start, search);
      default -> Check.expectiminimax(start, search);
    };
  }

  @ParameterizedTest
  @CsvSource({
    "minimax, plain",
    "minimax, prunes",
    "expectiminimax, shuffles",
    "alphaBeta, prunes",
    "alphaBeta, strict",
    "alphaBeta, prunes+sorts",
    "alphaBeta, prunes+shuffles"
  })
  void anyRightSearchPassesOnAnyGame(String kind, String traits) {
    GAMES.values().forEach(game -> passes(() -> check(kind, game, traits)));
  }

  @ParameterizedTest
  @CsvSource({
    "minimax, coins, flag, players always alternate, may move twice",
    "minimax, pile, flag+max first, MAX always starts, toMove()",
    "minimax, pile, zero, best value starts at 0, starts at 0",
    "minimax, connect, shallow, one move too shallow, too early",
    "alphaBeta, pile, plain, never cuts, nothing is pruned",
    "alphaBeta, coins, sorts, never cuts, nothing is pruned",
    "alphaBeta, connect, plain, never cuts, nothing is pruned"
  })
  void aClassicMistakeIsNamedAndKeepsAShare(
      String kind, String game, String traits, String name, String words) {
    assertThat(fails(() -> check(kind, GAMES.get(game), traits), name, words).earned())
        .isBetween(0.25, 0.8);
  }

  @Test
  void aGameThatCannotShowWhatIsAskedIsRefused() {
    assertThatThrownBy(() -> check("alphaBeta", new Pile(2, Player.MAX), "prunes"))
        .hasMessageContaining("too small");
    assertThatThrownBy(() -> check("minimax", Earthquake.empty(), "plain"))
        .hasMessageContaining("Check.expectiminimax");
  }

  private static final TestCases<Integer> QUARTER =
      Check.cases(40, random -> random.nextInt(100))
          .against(n -> n / 4.0)
          .mistake("integer division", "In Java, 25 / 4 is 6.", n -> (double) (n / 4));

  @Test
  void savedResultsGiveTheVerdictsOfTheReference(@TempDir Path folder) {
    Path file = QUARTER.save(folder.resolve("quarter.json"));
    TestCases<Integer> saved = Check.cases(40, random -> random.nextInt(100)).against(file);
    for (TestCases<Integer> cases : List.of(QUARTER, saved)) {
      passes(() -> cases.test(n -> 0.25f * n));
      assertThat(fails(() -> cases.test(n -> n / 4), "integer division", "25 / 4").earned())
          .isEqualTo(0.5);
      assertThat(fails(() -> cases.test(n -> 0), null, "returns 0, not").earned()).isZero();
    }
    assertThatThrownBy(
            () -> Check.cases(40, random -> random.nextInt(50)).against(file).test(n -> n))
        .hasMessageContaining("parameters");
  }

  @Test
  void codeThatKnowsOnlyTheVisibleCasesFailsTheHiddenOnes() {
    Map<Integer, Integer> seen = new HashMap<>();
    passes(
        () ->
            Check.cases(40, RandomGenerator::nextInt)
                .against(n -> n / 7)
                .test(n -> seen.computeIfAbsent(n, m -> m / 7)));
    Verdict verdict =
        Reply.verdict(
            () ->
                Check.hiddenCases(9)
                    .cases(40, RandomGenerator::nextInt)
                    .against(n -> n / 7)
                    .test(seen::get));
    assertThat(verdict.earned()).isZero();
  }

  @Test
  void valuesAreComparedByTheirContentsAndAnInputMayBeChanged() {
    TestCases<int[]> sorting =
        Check.cases(20, random -> random.ints(4, 0, 9).toArray())
            .against(row -> Arrays.stream(row).sorted().boxed().toList());
    passes(
        () ->
            sorting.test(
                row -> {
                  Arrays.sort(row);
                  return row;
                }));
    assertThatThrownBy(
            () -> Check.cases(3, random -> new Object()).against(any -> 1).test(any -> 1))
        .hasMessageContaining("toString()");
  }

  record Split(List<Integer> weights) implements Problem<int[], Integer> {
    public int[] initial(RandomGenerator random) {
      return random.ints(weights.size(), 0, 2).toArray();
    }

    public List<Integer> moves(int[] sides) {
      return IntStream.range(0, sides.length).boxed().toList();
    }

    public int[] apply(int[] sides, Integer i) {
      int[] next = sides.clone();
      next[i] ^= 1;
      return next;
    }

    public double cost(int[] sides) {
      return Math.abs(
          moves(sides).stream().mapToInt(i -> weights.get(i) * (2 * sides[i] - 1)).sum());
    }
  }

  private static View climbs(String trait) {
    Split split = new Split(List.of(31, 27, 19, 14, 14, 8, 5, 3));
    return Check.hillClimbing(
        split,
        (start, random) -> {
          List<int[]> states = new ArrayList<>(List.of(start));
          while (states.size() < (trait.equals("once") ? 2 : 99)) {
            int[] now = states.get(states.size() - 1);
            List<int[]> better =
                new ArrayList<>(
                    split.moves(now).stream()
                        .map(i -> split.apply(now, i))
                        .filter(next -> split.cost(next) < split.cost(now))
                        .toList());
            if (better.isEmpty()) {
              break;
            }
            if (!trait.equals("first")) {
              Collections.shuffle(better, new Random(random.nextLong()));
              better.sort(Comparator.comparingDouble(split::cost));
            }
            states.add(better.get(0));
          }
          return states.subList(trait.equals("no start") ? 1 : 0, states.size());
        });
  }

  @Test
  void hillClimbingIsCheckedOnAnyProblem() {
    passes(() -> climbs("right"));
    fails(() -> climbs("first"), "takes the first better successor", "The best successor costs");
    fails(() -> climbs("no start"), "start left out", "does not begin");
    assertThat(fails(() -> climbs("once"), "only one step", "has a better successor").earned())
        .isLessThanOrEqualTo(0.25);
  }
}
