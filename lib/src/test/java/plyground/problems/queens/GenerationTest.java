package plyground.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.problems.queens.Queens.Count.ATTACKED_QUEENS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.problems.queens.Generation.Weights;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

class GenerationTest {
  private static final Queens FOUR = Queens.problem(4);
  private static final String ROLLS = "24113313312";
  private static final String DRAWS = "1 4  2 5  3 1";

  @Test
  void theWorkedExample() {
    Generation generation = Generation.byDice(FOUR, ROLLS, DRAWS);
    assertThat(generation.parents()).extracting(Generation.Parent::weight).containsExactly(1, 4);
    assertThat(generation.total()).isEqualTo(5);
    assertThat(generation.children()).hasToString("[2413, 3311, 3313, 3313, 3311, 2413]");
    assertThat(generation.best()).hasToString("[2413, 3311]");
  }

  @Test
  void countingAttackedQueensTheSameDrawsPickOtherParents() {
    Generation generation = Generation.byDice(Queens.problem(4, ATTACKED_QUEENS), ROLLS, DRAWS);
    assertThat(generation.parents()).extracting(Generation.Parent::weight).containsExactly(2, 4);
    assertThat(generation.children()).hasToString("[2413, 3311, 2313, 3411, 3311, 2413]");
    assertThat(generation.best().get(0)).hasToString("2413");
  }

  @Test
  void rollsThatAreTooHighAreListedAndSkipped() {
    Generation generation = Generation.byDice(FOUR, "5 2 4 6 1 1  3 3 1 3  4 6 3 1 2", DRAWS);
    assertThat(generation.children()).isEqualTo(Generation.byDice(FOUR, ROLLS, DRAWS).children());
    assertThat(generation.toString())
        .contains("Rolls 5 2 4 6 1 1 give 2411", "rolls 4 6 3 give the cut 3");
  }

  @Property(tries = 200, seed = "1")
  void aSeededGenerationReplaysFromItsListedRollsAndDraws(
      @ForAll @IntRange(min = 2, max = 6) int n,
      @ForAll Count count,
      @ForAll Weights weights,
      @ForAll long seed) {
    Queens problem = Queens.problem(n, count);
    Generation rolled = Generation.byDice(problem, weights, new Random(seed));
    assertThat(Generation.byDice(problem, weights, rolled.rolls(), rolled.draws()))
        .hasToString(rolled.toString());
    assertThat(rolled.best())
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.comparingInt(Board::cost));
  }

  @Test
  void twoSolutionsMakeTotalZeroAndNothingIsBred() {
    Generation generation = Generation.byDice(FOUR, "24133142", "");
    assertThat(generation.total()).isZero();
    assertThat(generation.matings()).isEmpty();
    var odds = SelectionOdds.of(generation.best().get(0), generation.best().get(1));
    assertThat(odds.solutionBred(Weights.AS_ASSIGNED)).isEqualTo(Fraction.ONE);
    assertThat(generation.best()).hasToString("[3142, 2413]");
    assertThatThrownBy(() -> Generation.byDice(FOUR, "24133142", DRAWS))
        .hasMessageContainingAll("Too many draws", "Total = 0");
  }

  @Test
  void asAssignedASolutionIsNeverPicked() {
    Generation generation = Generation.byDice(FOUR, "24131111123", "1 2 3 4 5 6");
    assertThat(generation.best()).hasToString("[1111]");
    assertThat(generation.summary()).contains("only one board");
  }

  @Test
  void boardsWithoutAnyFitnessAreEquallyLikely() {
    Generation generation = Generation.byDice(FOUR, Weights.BY_FITNESS, "11112222123", "121212");
    assertThat(generation.parents()).extracting(Generation.Parent::weight).containsExactly(1, 1);
  }

  @Test
  void withNoDrawsAGenerationStopsAtItsTotal() {
    Generation whole = Generation.byDice(FOUR, ROLLS, DRAWS);
    Generation begun = Generation.byDice(FOUR, ROLLS, "");
    assertThat(whole.needsDraws()).isFalse();
    assertThat(begun.needsDraws()).isTrue();
    assertThat(begun.parents()).isEqualTo(whole.parents());
    assertThat(begun.rolls()).isEqualTo(whole.rolls());
    assertThat(begun.best()).isEmpty();
    assertThat(begun.toString()).contains("Total = ", "Draw six numbers");
  }

  @Test
  void mistakesWithTheDiceAreNamed() {
    refused("2 4 1 1 3 5", DRAWS, "Too few rolls: after your 6", "column 2 of board 2");
    refused("2411331334", DRAWS, "Too few rolls", "cut of crossover 2 (1 to 3)");
    refused(ROLLS + "26", DRAWS, "Too many rolls", "2 and 6");
    refused("2 7", DRAWS, "Roll 2 is 7", "1 to 6");
    refused(ROLLS, "1 4", "Too few draws", "from 1 to Total.");
    refused(ROLLS, DRAWS + " 2", "Too many draws", "after 6 draws");
    refused(ROLLS, "1 4 25 5 3 1", "Draw 3, for crossover 2, is 25", "from 1 to Total.");
    assertThat(Generation.byDice(FOUR, ROLLS, "1 4 6 5 3 1").toString()).contains("above Total");
    refused(ROLLS, "31", "Draw 1, for crossover 1, is 31");
    refused(ROLLS, "1 -4", "list of draws", "\"-4\"");
    refused("6".repeat(201), DRAWS, "200");
    assertThatThrownBy(() -> Generation.byDice(Queens.problem(8), new Random(1)))
        .hasMessageContaining("2 to 6 queens");
    assertThatThrownBy(() -> Generation.cross(Queens.board("2411"), Queens.board("3313"), 4))
        .hasMessageContaining("both sides");
  }

  @Property(tries = 300, seed = "1")
  void anyRollsAndDrawsGiveAGenerationOrAClearError(
      @ForAll @StringLength(min = 10, max = 13) @Chars({'1', '2', '3', '5'}) String rolls,
      @ForAll @StringLength(max = 7) @Chars({'0', '1', '2', ' ', 'x'}) String draws) {
    for (String text : List.of(draws, "112212")) {
      try {
        assertThat(Generation.byDice(FOUR, rolls, text).rolls().replace(" ", "")).isEqualTo(rolls);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).containsAnyOf("roll", "draw", "Draw").endsWith(".");
      }
    }
  }

  @Test
  void theOddsAreThoseOfPlayingEveryDrawAndCut() {
    for (String pair : List.of("24113313", "24131111", "31411342")) {
      var odds =
          SelectionOdds.of(Queens.board(pair.substring(0, 4)), Queens.board(pair.substring(4)));
      for (Weights weights : Weights.values()) {
        List<List<Board>> broods = everyMating(pair, weights);
        long cost = broods.stream().flatMap(List::stream).mapToLong(Board::cost).sum();
        long barren = broods.stream().filter(b -> b.stream().noneMatch(Board::isSolved)).count();
        Fraction miss = Fraction.of(barren, broods.size());
        assertThat(odds.childCost(weights)).isEqualTo(Fraction.of(cost, 2L * broods.size()));
        assertThat(odds.solutionBred(weights))
            .isEqualTo(Fraction.ONE.minus(miss.times(miss).times(miss)));
      }
    }
  }

  @Test
  void selectionAsAssignedFavoursTheWorseBoardAndBreedsWorseChildren() {
    var example = SelectionOdds.of(Queens.board("2411"), Queens.board("3313"));
    assertThat(example.betterPicked(Weights.AS_ASSIGNED)).hasToString("1/5");
    assertThat(example.betterPicked(Weights.BY_FITNESS)).hasToString("5/7");
    for (Count count : Count.values()) {
      var odds = SelectionOdds.ofAllPairs(count);
      assertThat(odds.betterPicked(Weights.AS_ASSIGNED)).isLessThan(Fraction.of(1, 2));
      assertThat(odds.parentCost())
          .isStrictlyBetween(
              odds.childCost(Weights.BY_FITNESS), odds.childCost(Weights.AS_ASSIGNED));
      assertThat(odds.solutionBred(Weights.AS_ASSIGNED))
          .isLessThan(odds.solutionBred(Weights.BY_FITNESS));
    }
  }

  private static List<List<Board>> everyMating(String pair, Weights weights) {
    int total = Generation.byDice(FOUR, weights, pair + "111", "111111").total();
    List<List<Board>> broods = new ArrayList<>();
    for (int i = 0; i < total * total * 3; i++) {
      String draws = (1 + i % total) + " " + (1 + i / total % total) + " 1 1 1 1";
      String rolls = pair + (1 + i / (total * total)) + "11";
      broods.add(Generation.byDice(FOUR, weights, rolls, draws).matings().get(0).children());
    }
    return broods;
  }

  private static void refused(String rolls, String draws, String... words) {
    assertThatThrownBy(() -> Generation.byDice(FOUR, rolls, draws))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(words);
  }
}
