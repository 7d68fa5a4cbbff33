package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.CHILDREN;
import static plyground.exercise.Homework.FOUR;
import static plyground.exercise.Homework.GENERATION;
import static plyground.exercise.Homework.LISTED;
import static plyground.exercise.Homework.START;
import static plyground.exercise.Homework.earns;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.problems.queens.Generation;

/** What answers about queens earn: one slip costs once, and what leaves no work is not followed. */
class QueensCreditTest {
  private static final String SECOND_LISTED = "1423 2421 2411 2431";

  @Test
  void aClimbGoesOnFromTheStudentsOwnBoard() {
    earns(0, () -> Check.lastStep(START, "1141"));
    earns(1, () -> Check.lastStep(START, "1141", "3141"));
    earns(1, () -> Check.lastStep(START, "1141", "3141", "3142"));
    earns(2.0 / 3, () -> Check.climb(START, "1141", "3141", "3142"));
    earns(1, () -> Check.lastStep(START, "", "2411"));
    earns(0.5, () -> Check.lastStep(START, "1411 (2)"));
    earns(1, () -> Check.lastStep(START, "1411 (2)", "2411"));
  }

  @Test
  void standingStillOnAFinishedBoardEarnsNothing() {
    earns(0, () -> Check.lastStep(START, "2413", "2413"));
    earns(1.0 / 3, () -> Check.climb(START, "2413", "2413", "2413"));
    earns(0, () -> Check.climb(START, "3421", "3421", "3421"));
    earns(0, () -> Check.climb(START, "1111", "1111", "1111"));
    assertThat(earns(0, () -> Check.lastStep(START, "?", "1111")).toString())
        .doesNotContain("1411");
  }

  @Test
  void aRoundEarnsBoardByBoardAndTheNextGoesOnFromItsCircles() {
    earns(5.0 / 6, () -> Check.lastRound(START, "3421", 2, LISTED, "1421, 1411"));
    earns(
        1,
        () ->
            Check.lastRound(
                START, "3421", 2, LISTED, "1421, 1411", "1423 2421 2411 1413", "2411 1413"));
    earns(5.0 / 6, () -> Check.lastRound(START, "3421", 2, "1411 1141 1421 4421", "1421, 1411"));
    earns(4.0 / 6, () -> Check.lastRound(START, "3421", 2, LISTED, ""));
    earns(1, () -> Check.lastRound(START, "3421", 2, "", "", SECOND_LISTED, "2411 2431"));
  }

  @Test
  void aBoardThatIsNoLocalMinimumCostsOneShareOnce() {
    String listed = "1411 1141 2413 2431";
    String circled = "2413 2431";
    assertThat(earns(6.0 / 7, () -> Check.lastRound(START, "2411", 2, listed, circled)).message())
        .contains("no local minimum");
    earns(0, () -> Check.lastRound(START, "1111", 2, "1411 1141", "1411 1141"));
    earns(0, () -> Check.lastRound(START, "", 2, LISTED, "1421 2421"));
  }

  @Test
  void listingEverythingOrRepeatingARoundEarnsNextToNothing() {
    String many = LISTED + " 2111 3111 4111 1211 1311 1121 1131 1112";
    earns(0, () -> Check.lastRound(START, "3421", 2, many, many));
    earns(0, () -> Check.lastRound(START, "3421", 2, "4444 3333", "4444 3333"));
    var again =
        earns(
            2.0 / 6 / 2,
            () -> Check.lastRound(START, "3421", 2, LISTED, "1111 3421", LISTED, "1411 1141"));
    assertThat(again.toString()).doesNotContain("From");
  }

  @Test
  void theStartOfAGenerationHasFiveShares() {
    earns(0.8, () -> Check.parents(GENERATION, "2411 3313", "2 4 6"));
    earns(0.8, () -> Check.parents(GENERATION, "2411 3312", "1 3 4"));
    earns(0.8, () -> Check.parents(GENERATION, "2411 3313", "1 4 6"));
    earns(0.4, () -> Check.parents(GENERATION, "2411 3313", ""));
    earns(0, () -> Check.parents(GENERATION, "2413 3142", "0 0 0"));
    earns(0.6, () -> Check.parents(GENERATION, "4444 4444", "6 6 12"));
    earns(0, () -> Check.parents(GENERATION, "4444 4444", "9 9 18"));
    earns(0.8, () -> Check.parents(GENERATION, "2411 3313", "1, x, 5"));
    earns(0.8, () -> Check.parents(GENERATION, "2411 3313 1111", "1 4 5"));
  }

  @Test
  void childrenFollowTheStudentsParentsAndCounts() {
    earns(
        1,
        () -> Check.children(GENERATION, "2411 3312", "1 3 4", "2412 3311, 3312 3312, 3311 2412"));
    earns(
        1,
        () -> Check.children(GENERATION, "2411 3313", "2 4 6", "2413 3311, 2313 3411, 3311 2413"));
    earns(1, () -> Check.children(GENERATION, "2411 3312", "1 3 4", CHILDREN));
    earns(5.0 / 6, () -> Check.children(GENERATION, CHILDREN.replaceFirst("2413", "2414")));
    earns(4.0 / 6, () -> Check.children(GENERATION, "2413 3311, 3313 3313"));
    earns(5.0 / 6, () -> Check.children(GENERATION, CHILDREN + ", 1111"));
    earns(0, () -> Check.children(GENERATION, "2411 3313", "9 4 13", "2411 ".repeat(6)));
    earns(0, () -> Check.children(GENERATION, "3313 ".repeat(6)));
  }

  @Test
  void theBestTwoMayBeThoseOfTheStudentsChildren() {
    String own = "2412 3311, 3312 3312, 3311 2412";
    assertThat(earns(1, () -> Check.bestTwo(GENERATION, own, "2412, 3312")).message())
        .contains("follows from your earlier answer");
    assertThat(earns(1, () -> Check.bestTwo(GENERATION, own, "2413, 3311")).message())
        .doesNotContain("earlier");
    earns(0.5, () -> Check.bestTwo(GENERATION, CHILDREN, "2413, 3313"));
    earns(0, () -> Check.bestTwo(GENERATION, "1111 2222 ".repeat(3), "1111, 2222"));
    earns(0, () -> Check.bestTwo(GENERATION, "", "2413 3311 3313 2411"));
  }

  @Test
  void aLocalMinimumIsOneBoard() {
    earns(0, () -> Check.localMinimum(FOUR, "2411"));
    earns(0.5, () -> Check.localMinimum(FOUR, "3421 (3)"));
  }

  @Test
  void aWrongCountCostsOnceIfItIsCopiedOrDecidesTheCircles() {
    String listed = "1411, 1141, 1421 (1), 2421";
    earns(5.5 / 6, () -> Check.lastRound(START, "3421", 2, listed, "1421 (1), 2421"));
    earns(5.5 / 6, () -> Check.lastRound(START, "3421", 2, "1411 (1) 1141 1421 2421", "1411 1421"));
  }

  @Test
  void aRoundThatEarnsLessThanHalfIsNotFollowed() {
    String listed = "1423 2421 2411 1413";
    earns(1, () -> Check.lastRound(START, "3421", 2, LISTED, "1421 1411", listed, "2411 1413"));
    earns(
        5.0 / 6, () -> Check.lastRound(START, "3421", 2, "4444", "1421 1411", listed, "2411 1413"));
  }

  @Test
  void aBoardThatCannotBeReadCostsItsOwnShare() {
    for (String slip : List.of("241", "24133", "2513", "24l3")) {
      String children = CHILDREN.replaceFirst("2413", slip);
      assertThat(earns(5.0 / 6, () -> Check.children(GENERATION, children)).message())
          .contains("Cannot read \"" + slip + "\"");
      earns(1, () -> Check.bestTwo(GENERATION, children, "2413, 3311"));
      earns(0.5, () -> Check.bestTwo(GENERATION, CHILDREN, slip + ", 3311"));
      earns(0.8, () -> Check.parents(GENERATION, slip + " 3313", "1 4 5"));
      String listed = LISTED.replace("1141", slip);
      earns(5.0 / 6, () -> Check.lastRound(START, "3421", 2, listed, "1421, 2421"));
      earns(5.0 / 6, () -> Check.lastRound(START, "3421", 2, LISTED, "1421, " + slip));
    }
    earns(0.5, () -> Check.bestTwo(GENERATION, CHILDREN, "2 4 1, 3 3 1 1"));
    earns(0.5, () -> Check.bestTwo(GENERATION, CHILDREN, "241 (0), 3311 (4)"));
    earns(0.5, () -> Check.bestTwo(GENERATION, CHILDREN, "2413, 3311, 99"));
    earns(0, () -> Check.children(GENERATION, "a, b, c, d, e, f"));
    earns(0.6, () -> Check.parents(GENERATION, "a, b", "1 4 5"));
    earns(2.0 / 3, () -> Check.climb(START, "1411", "241", "2413"));
    earns(0, () -> Check.lastRound(START, "3421", 2, "no idea", "9999"));
  }

  @Test
  void drawsFromAMiscountedTotalCostNothingMore() {
    Generation dice = Generation.byDice(FOUR, "2 4 1 1  3 3 1 3  3 1 2", "1 4  2 6  3 1");
    earns(0.8, () -> Check.parents(dice, "2411 3313", "1 5 6"));
    earns(1, () -> Check.children(dice, "2411 3313", "1 5 6", CHILDREN));
    earns(1, () -> Check.bestTwo(dice, CHILDREN, "2413, 3311"));
    assertThat(earns(5.0 / 6, () -> Check.children(dice, "2411 3313", "1 4 5", CHILDREN)).message())
        .contains("draw 6 is above Total")
        .doesNotContain("to 5", "is 5");
  }
}
