package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.exercise.Check;
import plyground.game.Tree;
import plyground.live.Live;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

class TreeQuizTest {
  private static final Tree BOOK =
      Tree.parse("max(a: min(3, 12, 8), b: min(X = 2, Y = 4, 6), c: min(14, 5, 2))");
  private static final List<Tree> WITHOUT_CHANCE =
      List.of(
          BOOK,
          Tree.parse("max(5, min(max(min(3, 9), 7), 8), min(1, max(2, 3)))"),
          Tree.parse("max(2: min(5, 6), min(1, 7))"),
          Tree.of(TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O')));

  @Test
  void theRightValuesPassHereAndInAGradedCell() {
    for (Tree tree :
        List.of(
            BOOK,
            WITHOUT_CHANCE.get(1),
            WITHOUT_CHANCE.get(2),
            WITHOUT_CHANCE.get(3),
            Tree.of(Yahtzee.rolled(3, 4, 4)))) {
      Derivation truth = Expectiminimax.solve(tree);
      Visitor user = new Visitor(Live.quiz(tree));
      for (Tree.Node node : tree.nodes()) {
        if (user.part("board").contains("\"value " + node.id() + "\"")) {
          user.send("value " + node.id(), truth.valueOf(node).orElseThrow().number().toString());
        }
      }
      assertThat(user.settle().click("Check the values").text("result"))
          .as(user.copied(0))
          .contains("Correct");
      assertThat(Check.values(tree, user.copied(0)).toString()).contains("Correct");
    }
  }

  @Test
  void theRightBranchesPassHereAndInAGradedCell() {
    for (Tree tree : WITHOUT_CHANCE) {
      Derivation truth = AlphaBeta.solve(tree);
      Visitor user = new Visitor(Live.quiz(tree));
      tree.nodes().stream()
          .filter(node -> !truth.isVisited(node) && truth.isVisited(node.parent().orElseThrow()))
          .forEach(node -> user.act("prune " + node.id()));
      assertThat(user.click("Check the pruning").text("result"))
          .as(user.copied(1))
          .contains("Correct");
      assertThat(Check.pruned(tree, user.copied(1)).toString()).contains("Correct");
    }
  }

  @Test
  void aWrongAnswerGetsTheChecksHintUntilItIsChanged() {
    Visitor user = new Visitor(Live.quiz(BOOK)).act("prune 6").click("Check the pruning");
    assertThat(user.text("result")).contains("✗", "X");
    assertThat(user.act("prune 5").copied(1)).isEqualTo("b");
    assertThat(user.part("result")).isEmpty();
    assertThat(user.act("prune 7").copied(1)).isEqualTo("none");
    assertThat(user.click("Check the values").text("result")).contains("No answer");
  }

  @Test
  void noNodeMovesWhileTheTreeIsFilledIn() {
    Visitor user = new Visitor(Live.quiz(Tree.parse("max(chance(1, 2), chance(3, 4))")));
    Pattern places = Pattern.compile("style=\"[^\"]*");
    List<String> blank =
        places.matcher(user.part("board")).results().map(MatchResult::group).toList();
    user.act("value 0", "7").act("value 1", "-23/12").act("value 4", "1");
    assertThat(places.matcher(user.part("board")).results().map(MatchResult::group))
        .isEqualTo(blank);
  }

  @Test
  void aTreeWithChanceHasNothingToPrune() {
    Visitor user = new Visitor(Live.quiz(Tree.parse("max(chance(1, 2), 3)")));
    assertThat(user.part("bar") + user.part("board")).doesNotContain("prun");
  }
}
