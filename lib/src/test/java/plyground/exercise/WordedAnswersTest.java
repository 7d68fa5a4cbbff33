package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.TWIST;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;
import plyground.game.Tree;
import plyground.problems.yahtzee.Yahtzee;

/** Answers with working and words in them, as people write them on paper. */
class WordedAnswersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          EXAM_RESTARTS @ p = 1/3, so 1/p - 1 = 2
          EXAM_RESTARTS @ p = 1/3 => 2
          EXAM_RESTARTS @ p = 1/3, therefore the answer is 2
          CHECK_VALUE @ 11.5, so reroll the 3
          CHECK_VALUE @ M = 23/2, so the value is 11.5
          CHECK_VALUES @ N1 = 3 <- best, N2 = N3 = 2, so M = 3
          CHECK_VALUES @ (M) = 3, (N1) = 3, (N2) = 2, (N3) = 2
          CHECK_SELECTION @ a = 1.11, b = 1.15, c = 1.17, so c
          EXAM_PRUNES @ x up to and including 3
          EXAM_PRUNES @ x ≤ α = 3
          EXAM_PRUNES @ 3 or less
          EXAM_PRUNES @ when x is at most 3
          EXAM_PRUNES @ x <= 3, so Y is never visited
          EXAM_IS_BEST @ 1 + 9p >= 4, so p >= 1/3
          EXAM_IS_BEST @ 9p+1 >= 4 => p >= .33
          EXAM_IS_BEST @ p at least 33%
          EXAM_IS_BEST @ 1/3 or more
          EXAM_BOUNDS @ A = D = 5, B exactly 3, C at most 2
          EXAM_BOUNDS @ A: 5, B: 3, C: 2 or less, D: 5
          EXAM_ACCEPTANCE @ e**(-(8-5)/4)
          EXAM_PRUNABLE @ all except L1, L2, L4, L6, L7
          EXAM_EVALUATED @ first L1 and L2, then L3, then L5 and finally L6
          EXAM_EVALUATED @ L1=3, L2=12, L3=2, L5=14, L6=5
          EXAM_EVALUATED @ L1 up to L3, L5, L6
          EXAM_WINDOWS_OF_A_DEEP_TREE @ A: (-oo, oo) to (5, oo); B: (5, oo) to (5, 2); C: (5, oo) unchanged
          EXAM_WINDOWS_OF_A_DEEP_TREE @ A: in a=-inf b=inf, out a=5 b=inf; B: in a=5 b=inf, out a=5 b=2; C: in a=5 b=inf, out a=5 b=inf
          CHECK_PRUNED @ only L5 and L6
          CHECK_PRUNED @ L6 down to L5
          CHECK_PRUNED @ L5 and L6 are pruned, nothing else
          CHECK_PRUNED @ L5 under N2, L6 under N2
          CHECK_BEST_ORDER @ B3 first, then C3, then B2
          CHECK_BEST_ORDER @ 1. B3 2. C3 3. B2
          CHECK_BEST_MOVE @ keep the pair, throw the three again
          CHECK_CUTS @ C3: v = -4 >= b = -4 so prune B2, B2: v = minus 4 >= b = -4 so prune C3
          CHECK_CUTS @ at C3: v = -4 >= beta = -4 so prune B2, at B2: v = -4 >= beta = -4 so prune C3
          CHECK_SHAPE @ max: 4 children; chance: 4x4 = 16 children, 1/4 * 1/4 = 1/16 each
          CHECK_SHAPE @ max: 4 children; chance: 16 children, 1/4 * 1/4 each
          CHECK_BEAM_ROUNDS @ 1111: 1411 (3), 1141 (3). 3421: 1421 (2), 2421 (2)
          CHECK_TREE @ ▽(△(▽(−10), −4), △(▽(−4), −1), △(▽(−4), ▽(−10)))
          CHECK_TREE @ min(B3 -> max(min(-10 (O wins)), -4), C3 -> max(min(-4), -1), B2 -> max(min(-4), min(-10)))
          CHECK_COUNTS @ the root: 2 visits, total 4; left: total 4, 2 visits; left → q: 1 visit, total 2
          CHECK_COUNTS @ root 2/1 -> 4/2, left 2/1 -> 4/2, left q 0/0 -> 2/1
          CHECK_CLIMB @ No, 1411 is better
          CHECK_CLIMB @ not a local minimum: 1411 (3 < 6)
          CHECK_LAST_STEP @ 3-1-4-2
          CHECK_LAST_STEP @ <3,1,4,2> h=0
          CHECK_BEAM_ROUNDS @ 1111 -> 1411 1141 | 3421 -> 1421 2421
          CHECK_PARENTS @ 1 and 4, so the total is 5
          CHECK_PARENTS @ Total = B1 + B2 = 1 + 4 = 5
          CHECK_CHILDREN @ 2413, 3311, 3313 (twice), 3311, 2413
          CHECK_CHILDREN @ 2413, 3311, 3313 x2, 3311, 2413
          CHECK_CHILDREN @ 1) 2413, 3311 2) 3313, 3313 3) 3311, 2413
          CHECK_CHILDREN @ 241|3 331|1; 3|313 3|313; 33|11 24|13
          CHECK_CHILDREN @ 2411 x 3313 -> 2413, 3311; 3313 x 3313 -> 3313, 3313; 3313 x 2411 -> 3311, 2413
          CONSTRAINT_CHECK_FORWARD_CHECKING @ NT = all except red; SA = all but red; T = all
          """)
  void aRightAnswerPasses(TypedCheck check, String answer) {
    Verdict verdict = check.on(answer);
    assertThat(verdict.isRight()).as("%s: %s", answer, verdict.message()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          EXAM_RESTARTS @ p = 1/3, so 2 or 3
          EXAM_RESTARTS @ p = 1/3, so not 2
          EXAM_RESTARTS @ p = 1/3, so maybe 2
          EXAM_RESTARTS @ n = 2, so n = 3
          EXAM_RESTARTS @ 2, so the answer is 3
          EXAM_RESTARTS @ 3, so 2
          EXAM_RESTARTS @ at least 2
          EXAM_RESTARTS @ 2 or more
          EXAM_RESTARTS @ up to 2
          EXAM_RESTARTS @ n => 2
          EXAM_RESTARTS @ minus 2
          EXAM_PRUNES @ x is not at most 3
          EXAM_PRUNES @ x at least 3
          EXAM_EVALUATED @ L1=4, L2=12, L3=2, L5=14, L6=5
          EXAM_PRUNABLE @ all
          EXAM_PRUNABLE @ all except L3, L5, L8, L9, L10
          CHECK_BEST_ORDER @ B3, C3, B2 first
          CHECK_BEST_ORDER @ B3 last, C3, B2
          CHECK_BEST_MOVE @ keep the pair
          CHECK_PRUNED @ L5 under N1, L6
          CHECK_CLIMB @ No, 1111
          CHECK_CHILDREN @ 2413, 3311, 3313 x3, 3311, 2413
          """)
  void aWrongOrHedgedAnswerFails(TypedCheck check, String answer) {
    assertThat(check.on(answer).isRight()).as(answer).isFalse();
  }

  @Test
  void anOpenEndIsNotTakenForOneNumber() {
    assertThat(TypedCheck.EXAM_PRUNES.on("x up to 3").status()).isEqualTo(Status.UNREADABLE);
  }

  @Test
  void aFaceDoesNotCountTheNextDie() {
    Yahtzee roll = Yahtzee.rolled(2, 2, 4);
    Reply.passes(() -> Check.bestMove(Tree.of(roll.withRule(Yahtzee.Rule.TWO_DICE)), "keep 2 2 4"));
    Reply.passes(() -> Check.bestMove(Tree.of(roll), "keep the pair, throw the four again"));
  }

  @Test
  void aSumDoesNotHideAWrongCount() {
    assertThat(TypedCheck.CHECK_PARENTS.on("Total = B1 + B2 = 2 + 3 = 5").isRight()).isFalse();
  }

  @Test
  void aMoveMayStandUnderAnother() {
    Reply.passes(() -> Check.pruned(TWIST, "B2 under C3, C3 under B2"));
  }

  @Test
  void theVerdictNamesTheConventionOnGlobalOptima() {
    assertThat(TypedCheck.EXAM_LOCAL_OPTIMA.on("A, E, G, H").message()).contains("global optimum");
    assertThat(TypedCheck.EXAM_LOCAL_OPTIMA.on("A, G, H").message()).doesNotContain("global");
  }

  @Test
  void theAdviceFitsTheQuestion() {
    assertThat(TypedCheck.EXAM_BOUNDS.on("A = what").message()).contains("<=", ">=");
    assertThat(TypedCheck.EXAM_ACCEPTANCE.on("what").message()).contains("e^(");
  }
}
