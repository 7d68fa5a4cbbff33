package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.exercise.Check;
import plyground.exercise.Code;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;
import plyground.view.View;

class EarthquakeCodeTest extends CodeTest {
  /** A student's solution, with the habits and mistakes that its description names. */
  private record Student(String traits, ToDoubleFunction<Earthquake> evaluate) {
    boolean has(String trait) {
      return names(traits, trait);
    }

    double value(Earthquake position, int depth, double alpha, double beta) {
      if (position.isOver() && !(has("evaluates first") && depth == 0)) {
        return position.utility();
      }
      boolean isChance = position.toMove() == Player.CHANCE;
      if (depth == 0 && !(isChance && has("rolls at limit"))) {
        return has("own estimate") ? position.estimate() : evaluate.applyAsDouble(position);
      }
      if (isChance) {
        return has("star1")
            ? star1(position, depth, alpha, beta)
            : chance(position, depth, has("naive") ? alpha : -1, has("naive") ? beta : 1);
      }
      return player(position, depth, alpha, beta);
    }

    double player(Earthquake position, int depth, double alpha, double beta) {
      boolean isMax = position.toMove() == Player.MAX || has("both maximise");
      double v = start(isMax);
      for (Earthquake next : children(position, isMax)) {
        double w = value(next, has("same depth") ? depth : depth - 1, alpha, beta);
        v = isMax ? Math.max(v, w) : Math.min(v, w);
        alpha = isMax && !has("no alpha") ? Math.max(alpha, v) : alpha;
        beta = isMax ? beta : Math.min(beta, v);
        if (has("prunes") && (has("strict") ? alpha > beta : alpha >= beta)) {
          break;
        }
      }
      return v;
    }

    double start(boolean isMax) {
      return isMax && has("tiny start")
          ? Double.MIN_VALUE
          : (isMax ? -1 : 1) * (has("starts at 2") ? 2 : 1e9);
    }

    List<Earthquake> children(Earthquake position, boolean isMax) {
      return position.moves().stream()
          .map(position::play)
          .sorted(
              Comparator.comparingDouble(
                  next -> has("sorts") ? (isMax ? -1 : 1) * evaluate.applyAsDouble(next) : 0))
          .toList();
    }

    double chance(Earthquake position, int depth, double alpha, double beta) {
      int below = has("die uses depth") ? depth - 1 : depth;
      double calm = value(position.play(Move.CALM), below, alpha, beta);
      double quake = value(position.play(Move.QUAKE), below, alpha, beta);
      double sum = has("no weights") ? 3 * (calm + quake) : 5 * calm + quake;
      if (has("one in five")) {
        return (4 * calm + quake) / 5;
      }
      return sum / (has("not divided") ? 1 : has("divided twice") ? 12 : has("halved") ? 2 : 6);
    }

    double star1(Earthquake position, int depth, double alpha, double beta) {
      double sum = 0;
      double rest = 1;
      for (Move outcome : position.moves()) {
        double p = position.weight(outcome) / 6.0;
        rest -= p;
        double a = (alpha - sum - rest) / p;
        double b = (beta - sum + rest) / p;
        double v = value(position.play(outcome), depth, Math.max(a, -1), Math.min(b, 1));
        sum += p * v;
        if (v <= a || v >= b) {
          return v <= a ? sum + rest : sum - rest;
        }
      }
      return sum;
    }
  }

  private static Code.GameSearch<Earthquake> search(String traits) {
    return (position, depth, evaluate) ->
        new Student(traits, evaluate).value(position, depth, -1, 1);
  }

  static View check(String exercise, String traits) {
    return exercise.equals("plain")
        ? Check.expectiminimax(search(traits))
        : Check.prunedExpectiminimax(search(traits));
  }

  /** An empty name stands for a mistake that the check does not know, and must not guess at. */
  @ParameterizedTest
  @CsvSource({
    "plain, no weights, outcomes not weighted, averaged without their weights",
    "plain, no weights+rolls at limit, outcomes not weighted, averaged without their weights",
    "plain, not divided, weighted sum not divided, Divide the weighted sum",
    "plain, not divided+starts at 2, , your code returns",
    "plain, halved, weighted sum divided by the count, only halves the points",
    "plain, divided twice, average divided twice, also divided by the number",
    "plain, die uses depth, chance uses up depth, uses up depth",
    "plain, evaluates first, evaluates before the terminal test, worth its utility()",
    "plain, both maximise, MIN maximises, MIN takes the least",
    "plain, tiny start, best value starts at 0, Double.MIN_VALUE",
    "plain, same depth, recursion without end, overflowed the stack",
    "plain, own estimate, evaluate not used, does not call evaluate",
    "plain, one in five, , your code returns",
    "pruned, right, never cuts, nothing is pruned",
    "pruned, sorts, never cuts, nothing is pruned",
    "pruned, prunes+no alpha, never cuts, α must rise",
    "pruned, prunes+strict, no cut at equality, Cut at equality",
    "pruned, prunes+naive, alpha and beta passed through chance, through a chance node",
    "pruned, prunes+naive+sorts, alpha and beta passed through chance, through a chance node",
    "pruned, prunes+no weights, outcomes not weighted, averaged without their weights"
  })
  void onlyAMistakeThatIsThereIsNamed(String exercise, String traits, String name, String words) {
    fails(() -> check(exercise, traits), name, words);
  }

  @ParameterizedTest
  @CsvSource({
    "plain, right",
    "plain, rolls at limit",
    "pruned, prunes",
    "pruned, prunes+sorts+rolls at limit",
    "pruned, prunes+star1",
    "pruned, prunes+star1+sorts+rolls at limit"
  })
  void aRightSolutionPasses(String exercise, String traits) {
    passes(() -> check(exercise, traits));
  }

  private static double withStreams(Earthquake at, int depth, ToDoubleFunction<Earthquake> guess) {
    if (at.isOver() || depth == 0) {
      return at.isOver() ? at.utility() : guess.applyAsDouble(at);
    }
    if (at.toMove() == Player.CHANCE) {
      return at.moves().stream()
          .mapToDouble(roll -> at.weight(roll) / 6.0 * withStreams(at.play(roll), depth, guess))
          .sum();
    }
    DoubleStream values =
        IntStream.rangeClosed(1, 7).mapToDouble(i -> withStreams(at.play(i), depth - 1, guess));
    return (at.toMove() == Player.MAX ? values.max() : values.min()).orElseThrow();
  }

  @Test
  void aSearchThatOnlyEvaluatesEarnsNothing() {
    Code.GameSearch<Earthquake> lazy = (at, depth, guess) -> guess.applyAsDouble(at);
    assertThat(fails(() -> Check.expectiminimax(lazy), null, "your code returns").earned())
        .isZero();
  }

  @Test
  void aSolutionInAnotherStylePasses() {
    assertThat(Check.expectiminimax(EarthquakeCodeTest::withStreams).toString())
        .contains("Correct");
  }

  @Test
  void aStudentsSearchPlaysAsTheLibrarysDoes() {
    Earthquake position = Earthquake.after("262436523");
    Decision expected = Agent.expectiminimax(3).decide(position);
    Decision actual = Code.agent(search("prunes"), 3).decide(position);
    assertThat(actual.move()).isEqualTo(expected.move());
    assertThat(actual.value()).isCloseTo(expected.value(), within(1e-12));
  }
}
