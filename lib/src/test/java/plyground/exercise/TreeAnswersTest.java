package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.exercise.Homework.DICE;
import static plyground.exercise.Homework.DICE_VALUES;
import static plyground.exercise.Homework.RANDOM_DIE;
import static plyground.exercise.Homework.TEXTBOOK;
import static plyground.exercise.Homework.TWIST;
import static plyground.exercise.Homework.TWIST_TREE;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;

class TreeAnswersTest {
  @Test
  void aNumberMayBeWrittenInAnyUsualWay() {
    for (String answer : List.of("23/2", "11.5", "11,5", " 46 / 4 ", "+11.50", "\u00a011,5\n")) {
      passes(() -> Check.value(DICE, answer));
    }
    passes(() -> Check.value(TWIST, "− 4"));
    passes(() -> Check.value(Tree.parse("max(chance(1/2: 8, 1/2: 6), chance(0, 9))"), "7"));
    for (String answer : List.of("11 1/2", "v = 11.5", "11.5 points", "23/2.")) {
      passes(() -> Check.value(DICE, answer));
    }
    passes(() -> Check.value(Tree.chance(-4, -1), "-2 1/2"));
    passes(() -> Check.values(DICE, DICE_VALUES.replace("11,5", "11 1/2")));
    fails(() -> Check.value(DICE, "11 1/0"), "Cannot read");
    fails(() -> Check.value(DICE, "11 or 12"), "Cannot read", "5/2");
    fails(() -> Check.value(DICE, "1/0"), "Cannot read");
    passes(() -> Check.value(Tree.parse("chance(10, 10, 10.5)"), "10.17"));
    fails(() -> Check.value(Tree.parse("chance(10, 10, 10.5)"), "10.2"), "two decimals");
  }

  @Test
  void aWrongValueOrMoveShowsNeitherTheAnswerNorTheShapeOfAGame() {
    assertThat(fails(() -> Check.value(DICE, "12"), "is not 12").everything())
        .doesNotContain("23/2", "19/2", "11", "15");
    assertThat(fails(() -> Check.bestMove(RANDOM_DIE, "reroll"), "better move").labels())
        .containsExactlyInAnyOrder("reroll", "keep", "…", "…");
  }

  @Test
  void theBlankTreeHasEveryNameAndNoValue() {
    assertThat(Reply.labels(Check.blank(DICE)))
        .containsAll(DICE.nodes().stream().map(Tree.Node::toString).toList())
        .doesNotContain("8", "9", "10", "11", "15");
    assertThat(Reply.labels(Check.blank(TEXTBOOK))).contains("N2").doesNotContain("12");
  }

  @Test
  void valuesAreReadByNameOrByMoves() {
    passes(() -> Check.values(DICE, DICE_VALUES));
    passes(() -> Check.values(TEXTBOOK, "root=3,1=3,2=2,N3=2"));
    passes(() -> Check.values(Tree.parse("max(a: min(x: max(1, 2), 5))"), "a -> x = A = root = 2"));
    fails(() -> Check.values(TEXTBOOK, "M = 3, N1 = 3, N3 = 2"), "no value yet for N2");
    fails(() -> Check.values(TEXTBOOK, "N1 = 3, N1 = 4"), "two different values");
    fails(() -> Check.values(TEXTBOOK, "Q = 3"), "Cannot read", "Check.blank");
    fails(() -> Check.values(TEXTBOOK, "3, 2, 2"), "Cannot read", "then =");
  }

  @Test
  void theLowestWrongValueIsMarkedAmongTheStudentsOwn() {
    String wrong = DICE_VALUES.replace("L5=15", "L5=12").replace("M = 11.5", "M = 0");
    assertThat(fails(() -> Check.values(DICE, wrong), "at L5").labels())
        .contains("12", "8", "11,5", "0")
        .doesNotContain("15", "23/2");
    fails(() -> Check.values(TEXTBOOK, "N1 = 12"), "at N1", "greatest value among its children");
    fails(() -> Check.values(Tree.parse("chance(1/4: 10, 3/4: 12)"), "C = 11"), "equally likely");
  }

  @Test
  void aGamesTreeIsOpenedOnlyAsFarAsTheFault() {
    List<String> labels = fails(() -> Check.values(TWIST, "root = 0"), "no value yet").labels();
    assertThat(labels).containsExactlyInAnyOrder("0", "B3", "C3", "B2", "…", "…", "…");
  }

  @Test
  void eitherTiedMoveIsBest() {
    for (String answer : List.of("B3", "b2", " B 2 ", "B3 or B2", "B2, B3", "B3 B2")) {
      passes(() -> Check.bestMove(TWIST, answer));
    }
    fails(() -> Check.bestMove(TWIST, "B3, C3"), "better move than \"C3\"");
    fails(() -> Check.bestMove(TWIST, "A1"), "Cannot read", "The moves are");
    passes(() -> Check.bestMove(DICE, "Reroll the 3"));
    passes(() -> Check.bestMove(DICE, "c1"));
    fails(() -> Check.bestMove(DICE, "reroll 4"), "better move");
    assertThatThrownBy(() -> Check.bestMove(Tree.chance(1, 2), "1"))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void anyOrderThatPrunesMostPasses() {
    passes(() -> Check.bestOrder(TWIST, "B3, C3, B2"));
    passes(() -> Check.bestOrder(TWIST, "b3 → b2 → c3"));
    passes(() -> Check.bestOrder(TEXTBOOK, "1 3 2"));
    assertThat(fails(() -> Check.bestOrder(TWIST, "B2 B3 C3"), "starts with B2 does").text())
        .doesNotContain("B3");
    fails(() -> Check.bestOrder(TWIST, "B3, B3, B2"), "each move once");
  }

  @Test
  void aPrunedNodeStandsForAllBelowIt() {
    passes(() -> Check.pruned(TWIST, "B3 B2 C3", "C3 B2, B2 C3"));
    passes(() -> Check.pruned(TWIST, "C3 → B2; B2 → C3; B2 → C3 → B3"));
    passes(() -> Check.pruned(TEXTBOOK, "L5 L6"));
    passes(() -> Check.pruned(Tree.max(1, 2), "None"));
    fails(() -> Check.pruned(TEXTBOOK, "L5, L6, L9"), "does visit L9");
    assertThat(fails(() -> Check.pruned(TEXTBOOK, "L5"), "below N2").text()).doesNotContain("L6");
    fails(() -> Check.pruned(TWIST, "C3, B2, B3", "none"), "does not prune most");
  }

  @Test
  void anInequalityMayBeWrittenEitherWayRound() {
    passes(() -> Check.cuts(TWIST, "B3, C3, B2", "C3: v = −4 ≥ β = −4, at B2: -4>=-4"));
    passes(() -> Check.cuts(TWIST, "c3: alpha=-4 >= beta=-4\nb2: beta (-4) <= v (-4)"));
    passes(() -> Check.cuts(TEXTBOOK, "N2: 2 < 3"));
    passes(() -> Check.cuts(TEXTBOOK, "2: 2,0 <= 3,3: 2 <= 3"));
  }

  @Test
  void aWrongCutIsNamedWithoutItsNumbers() {
    fails(() -> Check.cuts(TEXTBOOK, "none"), "missing at N2");
    fails(() -> Check.cuts(TEXTBOOK, "N1: 3 <= 3"), "no cut at N1");
    fails(() -> Check.cuts(TEXTBOOK, "N2: v = 2 <= beta = 3"), "MIN node stops when v ≤ α");
    fails(() -> Check.cuts(TEXTBOOK, "N2: 2 >= 3"), "MIN node stops");
    fails(() -> Check.cuts(TEXTBOOK, "N2: 1 <= 3"), "v is the best value");
    assertThat(fails(() -> Check.cuts(TEXTBOOK, "N2: 2 <= 8"), "α is").text()).doesNotContain("3");
    fails(() -> Check.cuts(TWIST, "C3: -4 > -4, B2: -4 >= -4"), "sides are equal");
    fails(() -> Check.cuts(TEXTBOOK, "N2: v <= alpha"), "Cannot read", "in numbers");
  }

  @Test
  void aTypedTreeMayHaveAnyOrderAndAnyLabels() {
    passes(() -> Check.tree(TWIST, TWIST_TREE));
    passes(() -> Check.tree(TEXTBOOK, "MAX(x: min(2, 5, 14), min(8, 3, 12), A = min(6, 4, 2))"));
    passes(() -> Check.tree(TWIST.withRandom(Player.MAX), TWIST_TREE.replace("max", "chance")));
  }

  @Test
  void chanceMayBeMergedOrSplit() {
    String nested = "chance(chance(10, 10, 11, 15), chance(8, 9, 10, 11), chance(8, 9, 10, 11))";
    passes(() -> Check.tree(RANDOM_DIE, "max(11, " + nested + ")"));
    passes(
        () ->
            Check.tree(RANDOM_DIE, "max(chance(1/6: 8, 1/6: 9, 1/3: 10, 1/4: 11, 1/12: 15), 11)"));
    fails(() -> Check.tree(RANDOM_DIE, "max(chance(8, 9, 10, 11, 15), 11)"), "node 1.", "likely");
    fails(() -> Check.tree(RANDOM_DIE, "max(chance(8, 12), 11)"), "node 1.2.", "No outcome");
    fails(() -> Check.tree(RANDOM_DIE, "max(11, " + nested.replace("15", "12") + ")"), "2.1.4.");
    fails(
        () -> Check.tree(Tree.chance(1, 2), "chance(1/3: 1, 2/3: 2)"),
        "node 1.",
        "probability is not 1/3");
  }

  @Test
  void aWrongTreeIsMarkedOnTheStudentsOwn() {
    assertThat(fails(() -> Check.tree(TWIST, TWIST_TREE.replace("-1)", "6)")), "C3 → 2").labels())
        .contains("6")
        .doesNotContain("−1");
    fails(
        () -> Check.tree(TWIST, TWIST_TREE.replace("min(-10), -4", "-10, -4")),
        "goes on",
        "only one");
    assertThat(fails(() -> Check.tree(TEXTBOOK, "max(3, 2, 2)"), "goes on").text())
        .doesNotContain("only one");
    fails(() -> Check.tree(TWIST, TWIST_TREE.replace("-1)", "min(-1))")), "is over");
    fails(() -> Check.tree(TWIST, "max(1, 2, 3)"), "the root", "not a MAX node");
    fails(() -> Check.tree(TWIST, "min(1, 2)"), "too few moves");
    fails(() -> Check.tree(TWIST, "min(1, 2"), "Cannot read your tree", "never closed");
  }

  @Test
  void limitsAreNamed() {
    fails(() -> Check.tree(TWIST, "max(".repeat(100_000)), "10,000 characters");
    String deep = "max(".repeat(500) + "1" + ")".repeat(500);
    fails(() -> Check.tree(Tree.parse(deep), deep.replace('1', '2')), "score");
    assertThatThrownBy(() -> Check.values(Tree.of(TicTacTwist.plain(), 4), "root = 0"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("1,000 nodes");
  }

  @Test
  void workingMayStandBeforeAValue() {
    for (String chain : new String[] {"23/2 = 11.5", "(10 + 10+11+15) / 4 = 46/4 = 11,5"}) {
      passes(() -> Check.values(DICE, DICE_VALUES.replace("11,5", chain)));
    }
    passes(() -> Check.values(TEXTBOOK, "N1 = min(3, 12, 8) = 3, N2 = N3 = 4/2 = 2, M = 6/2 = 3"));
    passes(() -> Check.values(Tree.parse("chance(0, 0, 1)"), "root = 1/3 = 0.33"));
    fails(() -> Check.values(TEXTBOOK, "Q = 3, N1 = 3, N2 = 4, N3 = 2"), "Cannot read", "at N2");
  }
}
