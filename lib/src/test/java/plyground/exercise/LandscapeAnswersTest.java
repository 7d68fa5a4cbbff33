package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static plyground.exercise.Exam.acceptance;
import static plyground.exercise.Exam.basin;
import static plyground.exercise.Exam.localOptima;
import static plyground.exercise.Exam.restarts;
import static plyground.exercise.Exam.roulette;
import static plyground.exercise.Exam.success;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.core.Fraction;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.view.View;

class LandscapeAnswersTest {
  private static final Landscape HILLS = Landscape.parse("4 2 5 5 8 3 6 6 1");
  private static final Map<String, Function<String, View>> CHECKS =
      Map.of(
          "optima",
          answer -> localOptima(HILLS, answer),
          "basin",
          answer -> basin(HILLS.steepest(), "E", answer),
          "from F",
          answer -> success(HILLS.stochastic(), "F", answer),
          "success",
          answer -> success(HILLS.steepest(), answer),
          "restarts",
          answer -> restarts(HILLS.steepest(), answer),
          "accept",
          answer -> acceptance(HILLS.acceptance("E", "D", 2), answer),
          "wheel",
          answer -> roulette(Roulette.of(8, 2, 6, 4), answer),
          "wheel of 5",
          answer -> roulette(Roulette.of(7, 9, 2, 1, 1), answer),
          "wheel of 4",
          answer -> roulette(Roulette.of(7, 9, 3, 1), answer),
          "cold",
          answer -> acceptance(Acceptance.of(5, 1), answer));

  private static Verdict verdict(String check, String answer) {
    return Reply.verdict(() -> Objects.requireNonNull(CHECKS.get(check)).apply(answer));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "optima|A, G and H",
        "optima|{a e g h}.",
        "optima|A，G，H",
        "basin|D E F",
        "basin|D-F",
        "accept|e^((5-8)/2)",
        "cold|0.0067",
        "cold|0.67%",
        "wheel of 4|[0.35, 0.45, 0.15, 0.05]",
        "wheel of 5|A = 0.35, B = 0.45, C = 0.1, D = E = 0.05",
        "wheel|P(A) = 8/20 = 0.4, P(B) = 0.1, P(C) = 0.3 and P(D) = 0.2",
        "from F|5/8",
        "from F|p = 0,625",
        "from F|62.5%",
        "from F|0.63",
        "success|3/9",
        "success|≈ 0.33",
        "success|33%",
        "restarts|2 restarts",
        "accept|e^(−3/2)",
        "accept|exp(-1.5)",
        "accept|P = 0.22",
        "accept|e^(-3/2) = 0.223",
        "wheel|2/5, 1/10, 3/10, 1/5",
        "wheel|d: 20%; c: 30%; b: 10%; a: 40%",
        "wheel|0,4; 0,1; 0,3; 0,2",
        "wheel|0.4,0.1,0.3,0.2",
        "wheel|2/5,1/10,3/10,1/5",
        "wheel|0.4 0.1 0.3 0.2",
        "wheel|A = 8/20, B = 2/20, C = 6/20, D = 4/20."
      })
  void rightAnswersPassInAnySpelling(String check, String answer) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.isRight()).as(verdict.message()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "optima|A, C, G, H|0.667|shoulder taken for an optimum|C lies on a shoulder",
        "optima|A, D, G, H|0.667||D has a better neighbour, E",
        "optima|A, B, C, D, E, F, G, H, I|0||B has a better neighbour",
        "optima|none|0||misses a local optimum",
        "optima|E|0||is the global optimum",
        "basin|C, D, E, F|0.667||On C the climber stops",
        "basin|D, F|0.667|end left out of its basin|also ends there",
        "success|0.34|0||is not 0.34",
        "success|0.3|0||is not 0.3",
        "cold|0%|0||is not 0%",
        "cold|0.00|0||is not 0.00",
        "from F|1/2|0|better neighbours taken as equally likely|twice as likely",
        "from F|0.6|0||at least two decimals",
        "from F|0.64|0||is not 0.64",
        "success|2/9|0|optimum not counted as a start|They succeed too",
        "restarts|3|0|first climb counted as a restart|number of climbs",
        "accept|4.48|0|exponent without its minus|at most 1",
        "accept|e^(-2/3)|0|temperature divided by loss|Divide the loss",
        "wheel|0.4, 0.5, 0.8, 1|0.25|running totals given|running totals",
        "wheel|A = 0.4, B = 0.1|0.5||no probability yet for C"
      })
  void aWrongAnswerEarnsItsShareAndOnlyAProvedName(
      String check, String answer, double earned, String mistake, String words) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.WRONG);
    assertThat(verdict.earned()).isCloseTo(earned, within(0.001));
    assertThat(verdict.mistake()).isEqualTo(mistake);
    assertThat(verdict.message()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "optima|6|0|by their names",
        "optima|A, G, Z|67|by their names",
        "optima|A ZZ H|67|by their names",
        "success|p != 1/3|0|Cannot read",
        "wheel|0.4, ?, 0.3, 0.2|75|Write a number",
        "wheel|A = 0.4, B = what, C = 0.3, D = 0.2|75|Write a number"
      })
  void anUnreadableItemCostsOnlyItsShare(String check, String answer, long percent, String words) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.UNREADABLE);
    assertThat(Math.round(100 * verdict.earned())).isEqualTo(percent);
    assertThat(verdict.mistake()).isNull();
    assertThat(verdict.message()).contains(words).doesNotContain("miss");
  }

  @Test
  void practiceKeepsItsPromises() {
    List<Landscape> all = LongStream.range(0, 10).mapToObj(Practice::landscape).toList();
    assertThat(all).doesNotHaveDuplicates().startsWith(Practice.landscape(0));
    for (Landscape land : all) {
      assertThat(land.states()).hasSize(9);
      assertThat(land.optima().local()).hasSize(2);
      assertThat(land.optima().shoulders()).hasSize(1);
      assertThat(land.states().stream().map(land.stochastic()::success))
          .anyMatch(p -> !p.equals(Fraction.ZERO) && !p.equals(Fraction.ONE));
    }
    Roulette wheel = Practice.roulette(3);
    assertThat(wheel.individuals().stream().map(wheel::fitness)).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void aRightAnswerShowsTheExactValue() {
    assertThat(verdict("success", "33%").message()).contains("1/3");
    assertThat(verdict("accept", "0.22").toString()).contains("e^(−3/2)");
    assertThat(verdict("wheel", "40% 10% 30% 20%").toString()).contains("3/10");
  }

  @Test
  void aRightAnswerDoesNotGiveAwayTheRestarts() {
    for (Verdict verdict :
        new Verdict[] {
          verdict("basin", "D E F"),
          verdict("success", HILLS.steepest().success().toString()),
          verdict("from F", HILLS.stochastic().success("F").toString())
        }) {
      assertThat(verdict.isRight()).isTrue();
      assertThat(Reply.to(() -> verdict).everything()).doesNotContain("restarts");
    }
  }
}
