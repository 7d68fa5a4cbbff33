package plyground.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Homework.DICE;
import static plyground.exercise.Homework.DICE_VALUES;
import static plyground.exercise.Homework.RANDOM_DIE;
import static plyground.exercise.Homework.RANDOM_X;
import static plyground.exercise.Homework.TEXTBOOK;
import static plyground.exercise.Homework.TWIST;
import static plyground.exercise.Homework.TWIST_TREE;
import static plyground.exercise.Homework.TWIST_VALUES;
import static plyground.exercise.Homework.TWO_DICE;
import static plyground.exercise.Homework.earns;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.game.Tree;

/** What answers about trees earn: one slip costs once, and nonsense earns nothing. */
class TreeCreditTest {
  /** The leaf after B3 B2 is worth −4. At −6, B3 becomes the one best move. */
  private static final String SLIPPED_TREE = TWIST_TREE.replace("min(-10), -4", "min(-10), -6");

  private static final String SLIPPED_VALUES =
      TWIST_VALUES
          .replace("B3 B2 = -4, B3 = -4", "B3 B2 = -6, B3 = -6")
          .replace("root = -4", "root = -6");

  @Test
  void oneWrongValueCostsOneNodeEvenIfItIsCarriedUp() {
    earns(1, () -> Check.values(TWIST, TWIST_VALUES));
    earns(13.0 / 14, () -> Check.values(TWIST, TWIST_VALUES.replace("C3 = -1,", "C3 = -2,")));
    earns(13.0 / 14, () -> Check.values(TWIST, SLIPPED_VALUES));
    earns(13.0 / 14, () -> Check.values(TWIST, TWIST_VALUES.replace(", root = -4", "")));
    earns(13.0 / 14, () -> Check.values(TWIST, TWIST_VALUES.replace("root", "rot")));
    earns(13.0 / 14, () -> Check.values(TWIST, TWIST_VALUES.replace("root = -4", "root = x")));
  }

  @Test
  void aTreeEarnsNodeByNode() {
    earns(13.0 / 14, () -> Check.tree(TWIST, SLIPPED_TREE));
    earns(13.0 / 14, () -> Check.tree(TWIST, TWIST_TREE.replace("min(-10), -4", "-10, -4")));
    earns(13.0 / 14, () -> Check.tree(TWIST, TWIST_TREE.replace("C3: max", "C3: min")));
    earns(10.0 / 14, () -> Check.tree(TWIST, TWIST_TREE.replace("C3: max(min(-4), -1), ", "")));
  }

  @Test
  void aSlipInTheTreeCostsNothingInTheLaterParts() {
    LaterCheck later = Check.after(TWIST, SLIPPED_TREE, SLIPPED_VALUES);
    assertThat(
            earns(1, () -> Check.after(TWIST, SLIPPED_TREE).values(TWIST, SLIPPED_VALUES))
                .message())
        .contains("follows from your earlier answer");
    earns(1, () -> later.value(TWIST, "-6"));
    earns(1, () -> later.pruned(TWIST, "B3 C3 B2", "C3 B2, B2 C3"));
    earns(1, () -> later.cuts(TWIST, "B3 C3 B2", "C3: -4 >= -6, B2: -4 >= -6"));
    earns(1, () -> later.shape(RANDOM_X, SLIPPED_TREE.replace("max", "chance")));
    earns(1, () -> later.value(RANDOM_X, "-8"));
    earns(0, () -> Check.value(TWIST, "-6"));
    earns(0, () -> later.value(TWIST, "-5"));
    earns(0, () -> later.value(RANDOM_X, "-6"));
  }

  @Test
  void theTrueAnswerPassesWhateverCameBefore() {
    for (String earlier :
        new String[] {SLIPPED_TREE, SLIPPED_VALUES, "", "min(", "7", "max(1, 2)", null}) {
      LaterCheck later = Check.after(TWIST, earlier, earlier);
      earns(1, () -> later.values(TWIST, TWIST_VALUES));
      earns(1, () -> later.bestMove(TWIST, "B2"));
      assertThat(earns(1, () -> later.bestMove(TWIST, "B3")).message()).contains("a tie");
      earns(1, () -> later.bestOrder(TWIST, "B3 B2 C3"));
      earns(1, () -> later.cuts(TWIST, "B3 C3 B2", "C3: -4 >= -4, B2: -4 >= -4"));
      earns(1, () -> later.value(RANDOM_X, "-7"));
    }
  }

  @Test
  void aBranchThatIsMissingFromTheTreeIsNotMissedAgain() {
    String tree = TWIST_TREE.replace("max(min(-10), -4)", "max(min(-10))");
    String values =
        TWIST_VALUES.replace("B3 B2 = -4, B3 = -4", "B3 = -10").replace("root = -4", "root = -10");
    earns(1, () -> Check.after(TWIST, tree).values(TWIST, values));
    earns(1, () -> Check.after(TWIST, tree, values).value(TWIST, "-10"));
  }

  @Test
  void aSlipAtAChanceNodeIsFollowedIntoTheNextRule() {
    String low = DICE_VALUES.replace("C1=11,5", "C1=10.5").replace("M = 11.5", "M = 11");
    earns(16.0 / 17, () -> Check.values(DICE, low));
    earns(1, () -> Check.after(DICE, low).bestMove(DICE, "keep"));
    String high = DICE_VALUES.replace("C1=11,5", "C1=17").replace("M = 11.5", "M = 17");
    earns(1, () -> Check.after(DICE, high).bestMove(RANDOM_DIE, "reroll"));
    earns(1, () -> Check.after(DICE, high).value(RANDOM_DIE, "12"));
    earns(0, () -> Check.after(DICE, DICE_VALUES).value(RANDOM_DIE, "23/2"));
  }

  @Test
  void aWorseOrderCostsOnlyItsOwnPoints() {
    earns(0, () -> Check.bestOrder(TWIST, "B2, B3, C3"));
    earns(1, () -> Check.pruned(TWIST, "B2, B3, C3", "C3 B2"));
    earns(1, () -> Check.cuts(TWIST, "B2, B3, C3", "C3: -4 >= -4"));
  }

  @Test
  void aSlipThatLeavesNoWorkEarnsNoFollowThrough() {
    earns(0, () -> Check.pruned(TWIST, "C3, B2, B3", "none"));
    earns(0, () -> Check.cuts(TWIST, "C3, B2, B3", "none"));
    earns(0, () -> Check.pruned(TWIST, "", "C3 B2, B2 C3"));
    String zeros = TWIST_TREE.replaceAll("-\\d+", "0");
    earns(0, () -> Check.after(TWIST, zeros).value(TWIST, "0"));
    earns(0, () -> Check.after(TWIST, zeros).bestMove(TWIST, "C3"));
    earns(0, () -> Check.after(TWIST, "root = 5").value(TWIST, "5"));
    String allTie = TWIST_TREE.replace("-1)", "-4)");
    earns(0, () -> Check.after(TWIST, allTie).bestMove(TWIST, "C3"));
  }

  @Test
  void prunedNodesAndCutsEarnOneByOne() {
    earns(2.0 / 3, () -> Check.pruned(TWIST, "B3 C3 B2", "B2 C3"));
    earns(0.5, () -> Check.pruned(TEXTBOOK, "L5, L6, L9"));
    earns(0.5, () -> Check.cuts(TWIST, "B3 C3 B2", "C3: -4 >= -4"));
    earns(0.75, () -> Check.cuts(TWIST, "B3 C3 B2", "C3: -4 >= -4, B2: -4 >= -10"));
  }

  @Test
  void nonsenseEarnsNextToNothing() {
    for (Tree tree : List.of(TWIST, TEXTBOOK.withNames(), Practice.tree(3))) {
      earns(0, () -> Check.pruned(tree, each(tree.nodes(), "")));
      earns(0, () -> Check.pruned(tree, each(tree.leaves(), "")));
      earns(0, () -> Check.cuts(tree, each(tree.nodes(), ": 0 >= 0")));
      earns(0, () -> Check.values(tree, each(tree.nodes(), " = 0")));
    }
    earns(0, () -> Check.values(TWIST, each(TWIST.nodes(), " = -4")));
    earns(0, () -> Check.bestMove(TWIST, "B3 or C3 or B2"));
    earns(1.0 / 14, () -> Check.tree(TWIST, "min(1, 2, 3)"));
    earns(0, () -> Check.tree(TWIST, "0"));
    earns(0, () -> Check.shape(RANDOM_X, TWIST_TREE));
    earns(0, () -> Check.shape(RANDOM_X, "min: 3 children; max: 2 children"));
    earns(0, () -> Check.shape(RANDOM_DIE, "max: 4 children; chance: 4 children, 1/4 each"));
  }

  private static String each(List<Tree.Node> nodes, String ending) {
    return nodes.stream().map(node -> node + ending).collect(joining(", "));
  }

  @Test
  void aBoundIsNoExactValue() {
    for (String bound : List.of("N2 <= 2", "N2 ≤ 2", "N2 = ≤2", "N2: <= 2", "N2 >= 2", "N2 < 3")) {
      String answer = "M = 3, N1 = 3, " + bound + ", N3 = 2";
      assertThat(earns(0.75, () -> Check.values(TEXTBOOK, answer)).message())
          .contains("N2", "wants exact values");
    }
  }

  @Test
  void aPrunedEdgeStandsForItsLowerNode() {
    Tree tree = Tree.parse("max(A = min(3, 12), B = min(2, X = 4, Y = 6))");
    for (String answer :
        List.of(
            "B -> X, B -> Y",
            "(B, X), (B, Y)",
            "B→X; Y",
            "B-X and B–Y",
            "(X, Y)",
            "root -> B -> X, Y")) {
      passes(() -> Check.pruned(tree, answer));
    }
    passes(() -> Check.pruned(TWIST, "B3 C3 B2", "(C3, B2), (B2, B2 C3)"));
    fails(() -> Check.pruned(tree, "B, X, Y"), "does visit B");
  }

  @Test
  void theSignOfACutMustFitItsNode() {
    fails(
        () -> Check.cuts(TWIST, "B3 C3 B2", "C3: -4 <= -4, B2: -4 >= -4"),
        "at C3",
        "MAX node stops when v ≥ β");
    passes(() -> Check.cuts(TWIST, "B3 C3 B2", "C3: beta = -4 <= v = -4, B2: -4 >= -4"));
    passes(() -> Check.cuts(TEXTBOOK, "N2: 3 >= 2"));
  }

  @Test
  void aLabelMustNameAFreeCell() {
    fails(() -> Check.tree(TWIST, TWIST_TREE.replace("B3:", "A1:")), "A1 is not a free cell");
    fails(
        () -> Check.tree(TWIST, TWIST_TREE.replace("B3: max(min", "B3: max(B3: min")),
        "B3 is not a free cell");
    fails(() -> Check.tree(TWIST, TWIST_TREE.replace("B2:", "B3:")), "B3 stands there twice");
    fails(() -> Check.tree(TWIST, TWIST_TREE.replace("B3:", "Z:").replace("C3:", "B3:")), "score");
    passes(() -> Check.tree(TWIST, TWIST_TREE.replace("B3:", "O b3:").replace("C3:", "corner:")));
  }

  @Test
  void aMoveMayBeGivenInWords() {
    for (String words :
        List.of(
            "reroll the first die",
            "Re-roll die 1",
            "reroll the three",
            "keep the 4s",
            "reroll the 3.",
            "keep both 4's and reroll the 3",
            "roll the left die again",
            "reroll the first one",
            "keep the two 4s")) {
      passes(() -> Check.bestMove(DICE, words));
    }
    for (String words :
        List.of(
            "reroll the third die",
            "reroll a 4",
            "reroll die 3",
            "keep the original dice",
            "reroll the second 4")) {
      fails(() -> Check.bestMove(DICE, words), "better move");
    }
    for (Tree tree : List.of(RANDOM_DIE, TWO_DICE)) {
      for (String words :
          List.of(
              "keep the original dice",
              "Keep the roll",
              "keep the original roll",
              "don't reroll",
              "keep all three dice",
              "keep 3, 4, 4",
              "stay")) {
        passes(() -> Check.bestMove(tree, words));
      }
    }
    fails(() -> Check.bestMove(RANDOM_DIE, "reroll a random die"), "better move");
    fails(() -> Check.bestMove(RANDOM_DIE, "keep or reroll"), "better move");
    fails(() -> Check.bestMove(RANDOM_DIE, "keep, reroll"), "better move");
    fails(() -> Check.bestMove(RANDOM_DIE, "do not keep"), "Cannot read");
    fails(() -> Check.bestMove(TWO_DICE, "reroll both 4s"), "than \"keep only 3\"");
    fails(() -> Check.bestMove(TWO_DICE, "reroll the first and second dice"), "only 2nd 4");
    fails(() -> Check.bestMove(TWO_DICE, "keep the 3"), "than \"keep only 3\"");
    fails(() -> Check.bestMove(DICE, "reroll the 2"), "Cannot read");
    passes(() -> Check.bestMove(TWIST, "O plays B3 or B2"));
  }

  @Test
  void aPrunedNodeOrACutThatCannotBeReadCostsItsOwnShare() {
    Tree tree = Tree.parse("max(min(3, 12), min(2, 4), min(1, 5))").withNames();
    for (String answer : new String[] {"L4, L66", "L4 L66", "L4, L6, Q"}) {
      assertThat(earns(0.5, () -> Check.pruned(tree, answer)).message()).contains("Cannot read");
    }
    earns(0, () -> Check.pruned(tree, "L4, L6, P, Q"));
    earns(0, () -> Check.pruned(tree, "no idea"));
    for (String slip : new String[] {"N33: 1 <= 3", "N3: v <= alpha", "N3: small"}) {
      assertThat(earns(0.5, () -> Check.cuts(tree, "N2: 2 <= 3; " + slip)).message())
          .contains("Cannot read");
    }
    earns(0.5, () -> Check.cuts(tree, "N2: 2 <= 3; N3: 1 <= 3; Q: 1 <= 3"));
    earns(0, () -> Check.cuts(tree, "N2; N3"));
  }
}
