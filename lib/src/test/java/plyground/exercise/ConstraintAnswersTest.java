package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;

class ConstraintAnswersTest {
  private static final Csp CHAIN = Csp.parse("A, B, C in 1..3; A < B; B < C");
  private static final Csp MAP =
      Csp.parse(
          "WA, NT, Q, NSW, V, SA, T in {red, green, blue}; alldiff(WA, NT, SA); alldiff(Q, NSW, SA); NT != Q; NSW != V; V != SA");
  private static final Backtracking CHECKING = Backtracking.forwardChecking();
  private static final Map<String, Function<String, View>> CHECKS =
      Map.ofEntries(
          Map.entry("ac", answer -> ConstraintCheck.arcConsistency(CHAIN, answer)),
          Map.entry("mac", answer -> ConstraintCheck.arcConsistency(CHAIN, "A = 1", answer)),
          Map.entry(
              "dead", answer -> ConstraintCheck.arcConsistency(MAP, "WA = red, Q = green", answer)),
          Map.entry(
              "fc", answer -> ConstraintCheck.forwardChecking(MAP, "WA = red, NT = green", answer)),
          Map.entry("fc dead", answer -> ConstraintCheck.forwardChecking(CHAIN, "A = 3", answer)),
          Map.entry(
              "mrv",
              answer -> ConstraintCheck.nextVariable(CHECKING.mrv(), MAP, "WA = red", answer)),
          Map.entry(
              "degree",
              answer ->
                  ConstraintCheck.nextVariable(CHECKING.mrv().degree(), MAP, "WA = red", answer)),
          Map.entry(
              "lcv",
              answer ->
                  ConstraintCheck.nextValue(
                      CHECKING.lcv(), MAP, "WA = blue, NT = green", "Q", answer)),
          Map.entry(
              "lcv tie",
              answer -> ConstraintCheck.nextValue(CHECKING.lcv(), MAP, "", "SA", answer)),
          Map.entry(
              "tight",
              answer ->
                  ConstraintCheck.arcConsistency(
                      Csp.parse("A, B, C in 1..2; A < B; B < C"), answer)),
          Map.entry("red", answer -> ConstraintCheck.forwardChecking(MAP, "WA = red", answer)),
          Map.entry(
              "signs",
              answer ->
                  ConstraintCheck.arcConsistency(
                      Csp.parse("A, D, E in -2..2; D < A; E < A"), answer)),
          Map.entry(
              "one arc",
              answer ->
                  ConstraintCheck.arcConsistency(
                      Csp.parse("A in 1..4; B in 1..4; C in 1..3; A < C"), answer)));

  private static Verdict verdict(String check, String answer) {
    return Reply.verdict(() -> Objects.requireNonNull(CHECKS.get(check)).apply(answer));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ac|A = {1}; B = {2}; C = {3}",
        "ac|a: 1, b: 2, c: 3.",
        "ac|A∈[1] B∈[2] C∈[3]",
        "ac|D(A) = {1}, D(B) = {2}, D(C) = {3}",
        "ac|A = {1} and B = {2} and C = {3}",
        "ac|A = {1}，B = {2}，C = {3}",
        "one arc|A 1 2, B 1 2 3 4, C 2 3",
        "one arc|A: 1, 2, C: 2, 3",
        "one arc|A = 1,2 C = 2,3",
        "red|NT = SA = {green, blue}",
        "red|NT, SA: green and blue",
        "signs|A = -1..2; D = E = {-2 -1 0 1}",
        "signs|D(A) = {-1, 0, 1, 2}; D, E in -2..1",
        "tight|B = {}, so there is no solution",
        "mrv|NT (2 values)",
        "mac|B = 2, C = 3..3",
        "dead|No solution",
        "dead|SA = {}",
        "dead|NT = ∅",
        "fc|SA = {blue}; Q = {red, blue}",
        "fc|wa=r, nt=g, sa=b, q = b r; NSW, V, T in {r, g, b}",
        "fc dead|B = empty",
        "mrv|nt",
        "degree|SA.",
        "lcv|blue",
        "lcv|Q = B",
        "lcv tie|red"
      })
  void rightAnswersPassInAnySpelling(String check, String answer) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.isRight()).as(verdict.message()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ac|A = 1 2; B = 2; C = 3|67|arcs not queued again|go back in the queue",
        "ac|A = 1; B = 2; C = 2 3|67||You missed this step. Check C → B",
        "ac|A = 1; B = 2; C = {}|67||C keeps 3",
        "ac|no change|0||You missed this step",
        "ac|no solution|0||empties no domain",
        "tight|A = B = C = {1, 2}|0||does not end with these domains",
        "red|NT = SA = Q = {green, blue}|50||Q keeps red",
        "red|NT = SA = {green, blue}; WA = green|50||WA is assigned",
        "mac|B = 2 3|0|stopped after forward checking|AC-3 goes on",
        "dead|T = {}|0||does not end with these domains",
        "fc|SA = b; Q = r; NSW = g; V = r|0|forward checking propagated|not yet assigned",
        "fc|SA = b|50||Q loses green",
        "mrv|SA|50|tie broken another way|declared first",
        "mrv|Q|0||fewer legal values",
        "mrv|WA|0||has a value already",
        "degree|NT|0|degree not used for the tie|more unassigned neighbours",
        "lcv|red|0||rules out 2 values",
        "lcv|green|0||ruled out already",
        "lcv tie|blue|50|tie broken another way|ties for the fewest"
      })
  void aWrongAnswerEarnsItsShareAndOnlyAProvedName(
      String check, String answer, long percent, String mistake, String words) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.WRONG);
    assertThat(Math.round(100 * verdict.earned())).isEqualTo(percent);
    assertThat(verdict.mistake()).isEqualTo(mistake);
    assertThat(verdict.message()).contains(words);
  }

  @Test
  void aWrongAnswerIsDrawnAsItWasTyped() {
    assertThat(
            Reply.fails(
                    () -> ConstraintCheck.arcConsistency(CHAIN, "A = 1; B = 2; C = {}"),
                    "C is wrong")
                .labels())
        .contains("empty")
        .doesNotContain("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ac|A = 7|0|The values of A are 1, 2 and 3",
        "ac|A = {1, 7}; B = 2; C = 3|67|The values of A",
        "ac|A = 1; A = 2|0|two different values",
        "ac|A = ; B = 2; C = 3|67|Cannot read",
        "ac|A = 1, Z = 2, C = 3|67|The variables are",
        "ac|A = 1; B = 2; 3|67|For example",
        "signs|A = -1..2; D(Z) = -2..1; E = -2..1|67|The variables are",
        "tight|A =|0|Cannot read",
        "mrv|NT or SA|0|The variables are",
        "lcv|not red|0|The values of Q"
      })
  void anUnreadableItemCostsOnlyItsShare(String check, String answer, long percent, String words) {
    Verdict verdict = verdict(check, answer);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.UNREADABLE);
    assertThat(Math.round(100 * verdict.earned())).isEqualTo(percent);
    assertThat(verdict.mistake()).isNull();
    assertThat(verdict.message()).contains(words).doesNotContain("miss");
  }

  @Test
  void practiceTellsTheMethodsApart() {
    for (long seed = 0; seed < 8; seed++) {
      Csp csp = Practice.csp(seed);
      String checked = CHECKING.after(csp, "A = 2").domains().toString();
      assertThat(csp).isEqualTo(Practice.csp(seed)).isNotEqualTo(Practice.csp(seed + 1));
      Reply.passes(
          () ->
              ConstraintCheck.arcConsistency(
                  csp, ArcConsistency.enforce(csp).domains().toString()));
      Reply.passes(() -> ConstraintCheck.forwardChecking(csp, "A = 2", checked));
      Reply.fails(
          () -> ConstraintCheck.arcConsistency(csp, "A = 2", checked), "after forward checking");
      Reply.fails(() -> ConstraintCheck.nextVariable(CHECKING.mrv(), csp, "A = 2", "B"), "B has");
    }
  }
}
