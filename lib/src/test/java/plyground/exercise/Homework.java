package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.Supplier;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.View;

/** The paper problems as they are set, and right answers as a student would type them. */
final class Homework {
  static final Tree TWIST =
      Tree.of(TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O'));
  static final Tree RANDOM_X = TWIST.withRandom(Player.MAX);
  static final String TWIST_TREE =
      "min(B3: max(min(-10), -4), C3: max(min(-4), -1), B2: max(min(-4), min(-10)))";
  static final String TWIST_VALUES =
      """
      B3 C3 B2 = -10, B3 C3 = -10, B3 B2 = -4, B3 = -4,
      C3 B3 B2 = -4, C3 B3 = -4, C3 B2 = -1, C3 = -1,
      B2 B3 C3 = -4, B2 B3 = -4, B2 C3 B3 = -10, B2 C3 = -10, B2 = -4, root = -4
      """;

  static final Yahtzee ROLL = Yahtzee.rolled(3, 4, 4);
  static final Tree DICE = Tree.of(ROLL).withNames();
  static final Tree RANDOM_DIE = Tree.of(ROLL.withRule(Yahtzee.Rule.RANDOM_DIE));
  static final Tree TWO_DICE = Tree.of(ROLL.withRule(Yahtzee.Rule.TWO_DICE));
  static final String DICE_VALUES =
      """
      L1 = 11, l2 = L3 = 10; L4: 11 L5=15
      L6=L10=8,L7=L11=9,L8=L12=10,L9=L13=11
      C1=11,5,C2 = C3 = 19 / 2, M = 11.5,
      """;

  static final Tree TEXTBOOK = Tree.parse("max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2))");

  static final Queens FOUR = Queens.problem(4);
  static final Queens.Board START = Queens.board("1111");
  static final String LISTED = "1411, 1141, 1421, 2421";
  static final Generation GENERATION =
      Generation.byDice(FOUR, "2 4 1 1  3 3 1 3  3 1 2", "1 4  2 5  3 1");
  static final String CHILDREN = "2413 3311, 3313 3313, 3311 2413";

  private Homework() {}

  static Verdict earns(double share, Supplier<View> check) {
    Verdict verdict = Reply.verdict(check);
    assertThat(verdict.earned()).as(verdict.message()).isCloseTo(share, within(1e-9));
    return verdict;
  }
}
