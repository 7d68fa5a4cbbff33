package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.DICE;
import static plyground.exercise.Homework.DICE_VALUES;
import static plyground.exercise.Homework.FOUR;
import static plyground.exercise.Homework.GENERATION;
import static plyground.exercise.Homework.LISTED;
import static plyground.exercise.Homework.RANDOM_DIE;
import static plyground.exercise.Homework.RANDOM_X;
import static plyground.exercise.Homework.START;
import static plyground.exercise.Homework.TEXTBOOK;
import static plyground.exercise.Homework.TWIST;
import static plyground.exercise.Homework.TWIST_TREE;
import static plyground.exercise.Homework.TWIST_VALUES;
import static plyground.exercise.Homework.TWO_DICE;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import plyground.core.Fraction;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.queens.Queens.Count;
import plyground.view.View;

/** Wrong answers as students give them, each with the mistake that it proves, or with none. */
class PaperMistakesTest {
  private static final String ORDER = "B3 C3 B2";

  private static Verdict names(String mistake, Supplier<View> check) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.status()).isEqualTo(Verdict.Status.WRONG);
    assertThat(verdict.mistake()).as(verdict.message()).isEqualTo(mistake);
    assertThat(verdict.picture()).isNotNull();
    return verdict;
  }

  @Test
  void inATypedTree() {
    String noBonus = "min(max(min(-7), -7), max(min(-4), -4), max(min(-4), min(-7)))";
    names(null, () -> Check.tree(TWIST, noBonus.replace("-7", "-8")));
    names("line bonus left out", () -> Check.tree(TWIST, withoutBonus()));
    names("scored for O", () -> Check.tree(TWIST, TWIST_TREE.replace("-", "")));
    names(
        "line bonus to the wrong player",
        () -> Check.tree(TWIST, TWIST_TREE.replace("-1)", "-7)")));
    names("forced move left out", () -> Check.tree(TWIST, TWIST_TREE.replace("min(-4)", "-4")));
    names(
        "play goes on after the end",
        () -> Check.tree(TWIST, TWIST_TREE.replace("-1)", "min(-6))")));
    names(
        "move to a cell that is not free", () -> Check.tree(TWIST, TWIST_TREE.replace("C3", "C2")));
    names("move listed twice", () -> Check.tree(TWIST, TWIST_TREE.replace("B2", "C3")));
    names("no chance node", () -> Check.shape(RANDOM_X, TWIST_TREE));
    names(null, () -> Check.tree(TWIST, TWIST_TREE.replace("-1)", "17)")));
  }

  /** All six games end in a line: O's in four of them, and X's in two. */
  private static String withoutBonus() {
    return "min(max(min(-7), -7), max(min(-1), -4), max(min(-1), min(-7)))";
  }

  @Test
  void oneWrongWayOfScoringIsFollowedThroughTheWholeProblem() {
    Homework.earns(1, () -> Check.after(TWIST, withoutBonus()).value(TWIST, "-7"));
    Homework.earns(1, () -> Check.after(TWIST, withoutBonus()).bestMove(TWIST, "B3"));
  }

  @Test
  void inATreeOfDice() {
    String keepAFour = "chance(1/16: 15, 1/8: 7, 1/8: 8, 1/8: 9, 7/16: 10, 1/8: 11)";
    Tree noRun = TWO_DICE;
    for (Tree.Node leaf : TWO_DICE.leaves()) {
      if (leaf.position().orElseThrow().toString().matches("1 2 3|2 1 3|3 1 2|3 2 1")) {
        noRun = noRun.withLeaf(noRun.nodes().get(leaf.id()), Fraction.of(6));
      }
    }
    String whole = noRun.notation();
    names("run left out", () -> Check.shape(TWO_DICE, whole));
    String merged =
        "max(11, K, K, chance(1/16: 15, 1/8: 6, 1/8: 8, 1/8: 9, 1/2: 10, 1/16: 11))"
            .replace("K", keepAFour);
    assertThat(names("run left out", () -> Check.shape(TWO_DICE, merged)).message())
        .doesNotContain("average");
    String thirds = "max(11, chance(0.33: chance(10, 10, 11, 15), 0.67: chance(8, 9, 10, 11)))";
    Reply.passes(() -> Check.shape(RANDOM_DIE, thirds));
    Reply.passes(() -> Check.shape(RANDOM_DIE, "max: 2; chance: 3, 0.33; chance: 4, 0.25"));
    Reply.fails(() -> Check.shape(RANDOM_DIE, thirds.replace("0.67", "0.66")), "add up to");
    names(
        null,
        () -> Check.shape(RANDOM_DIE, thirds.replace("0.33", "0.25").replace("0.67", "0.75")));
    names(null, () -> Check.shape(RANDOM_DIE, "max(11, chance(11.5, 9.5, 9.5))"));
  }

  @Test
  void amongValues() {
    names(
        "least child at a MAX node",
        () -> Check.values(TWIST, TWIST_VALUES.replace("C3 = -1,", "C3 = -4,")));
    names("greatest child at a MIN node", () -> Check.values(TEXTBOOK, "N1 = 12"));
    names("average at a player's node", () -> Check.values(TEXTBOOK, "N1 = 3, N2 = 4"));
    names("bound for an exact value", () -> Check.values(TEXTBOOK, "N1 = 3, N2 <= 2"));
    names("outcomes only added up", () -> Check.values(DICE, DICE_VALUES.replace("11,5", "46")));
    names("best outcome of chance", () -> Check.values(DICE, DICE_VALUES.replace("11,5", "15")));
    names(
        "three of a kind left out",
        () -> Check.values(DICE, DICE_VALUES.replace("L5=15", "L5=12")));
    names("probabilities ignored", () -> Check.value(Tree.parse("chance(1/4: 8, 3/4: 2)"), "5"));
    names("best outcome of chance", () -> Check.value(RANDOM_X, "-4"));

    names(null, () -> Check.values(TEXTBOOK, "N1 = 8"));
  }

  @Test
  void inAlphaBeta() {
    names("cut nodes for pruned nodes", () -> Check.pruned(TWIST, ORDER, "C3, B2"));
    names("only the pruned leaves", () -> Check.pruned(TWIST, ORDER, "C3 B2, B2 C3 B3"));
    names(
        "no cut at equality",
        () -> Check.pruned(Tree.parse("max(3, min(3, A = 1), min(2, B = 5))"), "B"));
    names("the other player's inequality", () -> Check.cuts(TWIST, ORDER, "C3: -4 <= -4"));
    names("v from a pruned child", () -> Check.cuts(TWIST, ORDER, "C3: -1 >= -4"));
    names("strict sign on equality", () -> Check.cuts(TWIST, ORDER, "C3: -4 > -4"));
    names("cut at a pruned node", () -> Check.cuts(TEXTBOOK, "N2: 2 <= 3, L5: 2 <= 3"));
    names("cut at a leaf", () -> Check.cuts(TEXTBOOK, "N2: 2 <= 3, L4: 2 <= 3"));
    names(null, () -> Check.cuts(TWIST, ORDER, "C3: 5 >= -4"));
  }

  @Test
  void inCounts() {
    names("the other way of counting", () -> Check.parents(GENERATION, "2411 3313", "2 4 6"));
    names("pairs counted twice", () -> Check.parents(GENERATION, "2411 3313", "2 8 10"));
    assertThat(names(null, () -> Check.count(Queens.board("2411"), "2")).message())
        .doesNotContain("twice", "one pair");
    names("pairs behind a queen left out", () -> Check.count(START, "3"));
    names("diagonals left out", () -> Check.count(Queens.board("1234"), "0"));
    names(
        "the other way of counting", () -> Check.count(START.counting(Count.ATTACKED_QUEENS), "6"));
    names("board number from power 0", () -> Check.climb(START, "1411 (3, #97)"));
  }

  @Test
  void inLocalSearch() {
    names("tie not broken by board number", () -> Check.climb(START, "1141"));
    names("rows counted from the top", () -> Check.climb(START, "4144"));
    names("several queens moved", () -> Check.climb(START, "2413"));
    names("stopped too early", () -> Check.climb(START, "1111"));
    names("move that is no better", () -> Check.climb(Queens.board("3421"), "1421"));
    names("a solution for a local minimum", () -> Check.localMinimum(FOUR, "2413"));
    names("the other way of counting", () -> Check.localMinimum(FOUR, "4321"));
    names(
        "one circle for each parent", () -> Check.lastRound(START, "3421", 2, LISTED, "1411 1421"));
    names("one board circled twice", () -> Check.bestTwo(GENERATION, "", "2413 2413"));
  }

  @Test
  void inCrossovers() {
    Generation dice = Generation.byDice(FOUR, "1 2 3 4  4 4 2 1  2 2 2", "1 7  1 7  1 7");
    String rest = ", 1221 4434, 1221 4434";
    names("cut in another place", () -> Check.children(dice, "1421 4234" + rest));
    names("other parents picked", () -> Check.children(dice, "1234 1234" + rest));
    names("parents not crossed", () -> Check.children(dice, "1234 4421" + rest));
    names(null, () -> Check.children(dice, "1221 4433" + rest));
  }
}
