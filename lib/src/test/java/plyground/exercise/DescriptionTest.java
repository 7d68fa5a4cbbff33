package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.exercise.Homework.RANDOM_DIE;
import static plyground.exercise.Homework.RANDOM_X;
import static plyground.exercise.Homework.TWIST_TREE;
import static plyground.exercise.Homework.TWO_DICE;
import static plyground.exercise.Homework.earns;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.game.Tree;

class DescriptionTest {
  @Test
  void aTreeIsDescribedLevelByLevelInAnyUsualWords() {
    for (String answer :
        List.of(
            "min: 3 children\nchance: 2 children, 1/2 each\nmin: 1 child",
            "MIN 3; chance 2, 0.5",
            "Level 1: one MIN node with three moves. Level 2: 3 chance nodes, 2 children each, 50% each",
            "The MAX nodes become chance nodes with 2 children, each with a 1/2 chance.",
            "1. min, 3 children\n2. chance, 2 equally likely outcomes\n3. 4 min nodes, 1 child")) {
      passes(() -> Check.shape(RANDOM_X, answer));
    }
    for (String answer :
        List.of(
            "max: 2 children\nchance: 3 children, 1/3 each\nchance: 4 children, 1/4 each",
            "max 2, chance 3 1/3, chance 4 25%",
            "max: 2 children; chance: 12 outcomes, p = 1/12",
            "The root is a MAX node with 2 children: a chance node and a leaf. The chance node has 3"
                + " children with probability 1/3. Then 3 chance nodes have 4 leaves each, at 1/4.")) {
      passes(() -> Check.shape(RANDOM_DIE, answer));
    }
    passes(
        () -> Check.shape(TWO_DICE, "max: 4 children; 3 chance nodes: sixteen children, 0.0625"));
    passes(() -> Check.shape(TWO_DICE, "max (4 children); chance: 4, 1/4; chance: 4, 1/4"));
  }

  @Test
  void theWholeTreePassesToo() {
    passes(() -> Check.shape(RANDOM_X, TWIST_TREE.replace("max", "chance")));
    for (Tree tree : List.of(RANDOM_X, RANDOM_DIE, TWO_DICE, TWO_DICE.withNames())) {
      passes(() -> Check.shape(tree, tree.notation()));
    }
  }

  @Test
  void aWrongFactIsMarkedOnItsLevelAndCostsOnce() {
    String ten = "max: 4 children; chance: 10 children, 1/10 each";
    earns(0.5, () -> Check.shape(TWO_DICE, ten));
    assertThat(fails(() -> Check.shape(TWO_DICE, ten), "level 2", "10 children").everything())
        .doesNotContain("16");
    earns(2.0 / 3, () -> Check.shape(RANDOM_DIE, "max: 2; max: 3; chance: 4, 1/4"));
    fails(() -> Check.shape(TWO_DICE, "max: 4; chance: 16"), "how likely");
    fails(() -> Check.shape(TWO_DICE, "max: 4; chance: 16, 1/8"), "is not 1/8");
    fails(() -> Check.shape(TWO_DICE, "max; chance: 16, 1/16"), "how many children");
    fails(() -> Check.shape(TWO_DICE, "max: 4; 2 chance nodes: 16, 1/16"), "2 inner nodes");
    fails(() -> Check.shape(TWO_DICE, "max: 4; chance: 16, 1/16; max: 2"), "only leaves");
    fails(() -> Check.shape(RANDOM_DIE, "max: 2; chance: 3, 1/3"), "goes on");
    fails(
        () -> Check.shape(RANDOM_DIE, "it gets bigger"), "Cannot read", "one line for each level");
    fails(() -> Check.shape(RANDOM_X, "MIN nodes become chance nodes, 2 children, 1/2"), "of MIN");
  }

  @Test
  void aTreeWithUnevenLevelsCannotBeAskedForThisWay() {
    assertThatThrownBy(() -> Check.shape(Tree.parse("max(min(1, 2), chance(3, 4))"), "max: 2"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Check.tree");
  }
}
