package plyground.problems.yahtzee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.core.Fraction;
import plyground.game.Tree;

class YahtzeeTest {
  private static final Yahtzee ROLL = Yahtzee.rolled(3, 4, 4);

  @ParameterizedTest
  @CsvSource({"1,2,4,7", "3,1,2,7", "2,3,4,9", "1,3,4,8", "1,2,1,10", "3,4,4,11", "1,1,1,15"})
  void theScoreIsTheBestThatApplies(int first, int second, int third, int score) {
    assertThat(Yahtzee.rolled(first, second, third).score()).isEqualTo(score);
  }

  @Test
  void withAChosenDieTheThreeIsRerolled() {
    Derivation search = Expectiminimax.solve(Tree.of(ROLL).withNames());
    assertThat(IntStream.rangeClosed(1, 13).mapToObj(n -> search.value("L" + n)).toList())
        .hasToString("[11, 10, 10, 11, 15, 8, 9, 10, 11, 8, 9, 10, 11]");
    assertThat(List.of("C1", "C2", "C3", "M"))
        .map(name -> search.value(name))
        .hasToString("[23/2, 19/2, 19/2, 23/2]");
    assertThat(search.bestMoves()).containsExactly("reroll 3");
  }

  @Test
  void withARandomDieTheRollIsKept() {
    Tree tree = Tree.of(ROLL.withRule(Yahtzee.Rule.RANDOM_DIE));
    Derivation search = Expectiminimax.solve(tree);
    assertThat(tree.root().children()).map(Tree.Node::move).containsExactly("reroll", "keep");
    assertThat(tree.node("reroll").children())
        .map(die -> die.probability().orElseThrow() + " " + search.valueOf(die).orElseThrow())
        .containsExactly("1/3 23/2", "1/3 19/2", "1/3 19/2");
    assertThat(search.value("reroll")).hasToString("61/6");
    assertThat(search.bestMoves()).containsExactly("keep");
  }

  @Test
  void withTwoDiceTheRollIsKept() {
    Tree tree = Tree.of(ROLL.withRule(Yahtzee.Rule.TWO_DICE));
    Derivation search = Expectiminimax.solve(tree);
    assertThat(tree.size()).isEqualTo(53);
    assertThat(tree.root().children())
        .map(move -> move.move() + ": " + search.valueOf(move).orElseThrow())
        .containsExactly(
            "keep only 2nd 4: 155/16", "keep only 1st 4: 155/16", "keep only 3: 77/8", "keep: 11");
    assertThat(search.bestMoves()).containsExactly("keep");
  }

  @Test
  void overAllRollsBestPlayBeatsNeverRerolling() {
    assertThat(Expectiminimax.solve(Tree.of(Yahtzee.beforeRoll())).value()).hasToString("2757/256");
    assertThat(Expectiminimax.solve(Tree.of(Yahtzee.beforeRoll(), 0)).value())
        .hasToString("609/64");
    assertThat(Fraction.of(Yahtzee.beforeRoll().estimate())).hasToString("609/64");
    assertThat(Yahtzee.differentRolls()).hasSize(20).doesNotHaveDuplicates().contains(ROLL);
  }

  @Test
  void mistakesAreExplained() {
    assertThatThrownBy(() -> Yahtzee.rolled(3, 4, 5)).hasMessageContaining("from 1 to 4, not 5");
    assertThatThrownBy(() -> ROLL.play("reroll 4")).hasMessageContaining("\"reroll 1st 4\"");
    assertThatThrownBy(() -> ROLL.play("keep").play("keep")).hasMessageContaining("is over");
    assertThatThrownBy(() -> ROLL.play("reroll 3").score()).hasMessageContaining("? 4 4");
    assertThatThrownBy(() -> ROLL.play("keep").withRule(Yahtzee.Rule.TWO_DICE))
        .hasMessageContaining("already decided");
  }
}
