package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.FOUR;
import static plyground.exercise.Homework.GENERATION;
import static plyground.exercise.Homework.LISTED;
import static plyground.exercise.Homework.START;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

class QueensAnswersTest {
  @Test
  void aCountIsCheckedInTheBoardsOwnWay() {
    passes(() -> Check.count(START, "6"));
    passes(() -> Check.count(START, "6 attacking pairs"));
    passes(() -> Check.count(START, "six"));
    passes(() -> Check.count(Queens.board("2411"), "h = 1"));
    fails(() -> Check.count(START, "5.5"), "whole number");
    passes(() -> Check.count(START.counting(Count.ATTACKED_QUEENS), "4"));
    assertThat(fails(() -> Check.count(START, "4"), "queens under attack").everything())
        .doesNotContain("6");
    fails(() -> Check.count(START, "12"), "each pair twice");
  }

  @Test
  void aBoardMayBeWrittenInAnyUsualWay() {
    for (String answer :
        List.of("1411", "1 4 1 1", "(1,4,1,1)", "[1, 4, 1, 1]", "1411 (3)", "1411 (3, #388)")) {
      passes(() -> Check.climb(START, answer));
    }
    fails(() -> Check.climb(START, "1411 (2)"), "count of 1411 is not 2");
    fails(() -> Check.climb(START, "1411 (3, #97)"), "board number");
    for (String answer : List.of("141", "14111", "1511", "a4b1")) {
      fails(() -> Check.climb(START, answer), "Cannot read", "from 1 to 4");
    }
    Board ten = Queens.board("1 2 3 4 5 6 7 8 9 10");
    passes(() -> Check.children(ten, ten, 3, ten + ", " + ten));
  }

  @Test
  void aStepMayShowItsWorkingAndACountThatIsMarked() {
    for (String form :
        List.of(
            "1111 -> 1411 (%d)",
            "1411, h = %d",
            "1411: %d",
            "1411 (%d attacks)",
            "1411 with %d attacking pairs",
            "1 4 1 1 (h = %d, board number 388)",
            "(1, 4, 1, 1) (%d, #388)",
            "Best: 1411 (%d, the lowest)")) {
      passes(() -> Check.climb(START, form.replace("%d", "3")));
      Homework.earns(0.5, () -> Check.climb(START, form.replace("%d", "2")));
    }
    passes(() -> Check.climb(START, "1111 → 1411"));
    passes(() -> Check.climb(START, "1411 (#388)"));
    passes(() -> Check.lastStep(START, "1141", "3141", "3142 (0 attacks)"));
    for (String hedge : List.of("1411 or 1141", "1411, 1141", "not 1411", "1411 -> 1141")) {
      Homework.earns(0, () -> Check.climb(START, hedge));
    }
  }

  @Test
  void aListOfBoardsMayHaveBracketsAndHeadings() {
    for (String answer :
        List.of(
            "(2413, 3311), (3313, 3313), (3311, 2413)",
            "(2413, 3311) (3313, 3313) (3311, 2413)",
            "Crossover 1: 2413, 3311\nCrossover 2: 3313, 3313\nCrossover 3: 3311 and 2413",
            "Crossover 1: 2413 3311, Crossover 2: 3313 3313; Crossover 3: 3311 2413",
            "2 4 1 3, 3 3 1 1, 3 3 1 3, 3 3 1 3, 3 3 1 1, 2 4 1 3",
            "(2,4,1,3) (3,3,1,1) (3,3,1,3) (3,3,1,3) (3,3,1,1) (2,4,1,3)",
            "[2413 (0), 3311 (4), 3313, 3313, 3311, h = 4, 2413]")) {
      passes(() -> Check.children(GENERATION, answer));
    }
    for (String listed :
        List.of("1111: 1411, 1141; 3421: 1421, 2421", "1111 -> 1411, 1141\n3421 -> 1421, 2421")) {
      passes(() -> Check.lastRound(START, "3421", 2, listed, "1421, 2421"));
    }
  }

  @Test
  void theCountsOfAGenerationMayHaveNamesAndWorking() {
    for (String counts :
        List.of("B1 = 1, B2 = 4, Total = 1 + 4 = 5", "total: 5, B_2 = 4, b1 = 1", "1 + 4 = 5")) {
      passes(() -> Check.parents(GENERATION, "Board 1: 2411, Board 2: 3313", counts));
    }
  }

  @Test
  void theFirstPartOfAGenerationNeedsNoDraws() {
    for (String rolls : List.of("2 4 1 1  3 3 1 3", "2 4 1 1  3 3 1 3  3 1 2")) {
      Generation begun = Generation.byDice(FOUR, rolls, "");
      passes(() -> Check.parents(begun, "2411, 3313", "1, 4, 5"));
      fails(() -> Check.children(begun, "none"), "needs your draws");
      fails(() -> Check.children(begun, ""), "needs your draws");
      fails(() -> Check.bestTwo(begun, "", "2411, 3313"), "needs your draws");
    }
  }

  @Test
  void aWrongStepIsExplainedWithoutTheRightOne() {
    passes(() -> Check.climb(START, "1411", "2411", "2413", "2413"));
    assertThat(fails(() -> Check.climb(START, "1141"), "board number").everything())
        .doesNotContain("1411");
    assertThat(fails(() -> Check.climb(START, "2111"), "lower count").labels())
        .contains("attacks hidden");
    fails(() -> Check.climb(START, "1111"), "has a better successor");
    fails(() -> Check.climb(START, "1411", "2413", "2413"), "Step 2", "2 queens move");
  }

  @Test
  void everyLocalMinimumPassesAndNoOtherBoard() {
    assertThat(passing(FOUR)).hasSize(16).contains("3421");
    assertThat(passing(Queens.problem(4, Count.ATTACKED_QUEENS))).hasSize(18).contains("4321");
    fails(() -> Check.localMinimum(FOUR, "2413"), "is a solution");
    assertThat(fails(() -> Check.localMinimum(FOUR, "2411"), "column 4").everything())
        .doesNotContain("2413");
  }

  private static List<String> passing(Queens problem) {
    return IntStream.rangeClosed(1111, 4444)
        .mapToObj(Integer::toString)
        .filter(rows -> rows.matches("[1-4]+"))
        .filter(rows -> Reply.to(() -> Check.localMinimum(problem, rows)).isPass())
        .toList();
  }

  @Test
  void beamRoundsFollowTheAssignment() {
    passes(
        () ->
            Check.lastRound(
                START, "3421", 2, LISTED, "2421 1421", "1423 2421 2411 2431", "2411 and 2431"));
    List<Board> beam = List.of(START.counting(Count.ATTACKED_QUEENS), Queens.board("4321"));
    passes(() -> Check.beamRounds(beam, 2, "4121, 4311, 1141, 1411", "1411, 1141"));
  }

  @Test
  void aWrongBeamRoundNamesItsFirstFault() {
    fails(() -> Check.lastRound(START, "1122", 2, LISTED, "1421, 2421"), "no local minimum");
    fails(() -> Check.lastRound(START, "3421", 2, "2111", "2111"), "successors of 1111", "lower");
    fails(() -> Check.lastRound(START, "3421", 2, "4444", "4444"), "no successor");
    assertThat(
            fails(() -> Check.lastRound(START, "3421", 2, "1411 1141 1421", "1421"), "missing")
                .everything())
        .doesNotContain("2421");
    fails(() -> Check.lastRound(START, "3421", 2, LISTED, "1411, 1421"), "1411 is not among");
    fails(() -> Check.lastRound(START, "3421", 2, LISTED, "1421, 1421"), "2 different boards");
  }

  @Test
  void aGenerationIsCheckedPartByPart() {
    passes(() -> Check.parents(GENERATION, "2411, 3313", "B1 = 1, B₂ = 4, Total = 5"));
    passes(() -> Check.parents(GENERATION, "2411 3313", "1,4,5"));
    fails(() -> Check.parents(GENERATION, "2411, 3312", "1 4 5"), "Board 2", "column 4");
    fails(() -> Check.parents(GENERATION, "2411, 3313", "1 3 4"), "count of 3313");
    fails(() -> Check.parents(GENERATION, "2411, 3313", "1 4 6"), "Total is not");
    passes(() -> Check.children(GENERATION, "3311 2413, 3313 3313, 3311 2413"));
    assertThat(
            fails(
                    () -> Check.children(GENERATION, "3311 2414 1111 1111 1111 1111"),
                    "crossover 1, the child 2414")
                .everything())
        .doesNotContain("2413", "3313");
    fails(() -> Check.children(GENERATION, "3311 2413"), "crossover 2 is missing");
    passes(() -> Check.children(Queens.board("2411"), Queens.board("3313"), 3, "3311, 2413"));
    passes(() -> Check.bestTwo(GENERATION, "", "3311, 2413"));
    fails(() -> Check.bestTwo(GENERATION, "", "2413, 3313"), "3313 ties");
    fails(() -> Check.bestTwo(GENERATION, "", "2413, 2411"), "to choose from");
  }

  @Test
  void twoSolutionsBreedNothing() {
    Generation solved = Generation.byDice(FOUR, "2 4 1 3  3 1 4 2", "");
    passes(() -> Check.parents(solved, "2413, 3142", "0 0 0"));
    passes(() -> Check.children(solved, "none"));
    passes(() -> Check.bestTwo(solved, "", "2413, 3142"));
  }
}
