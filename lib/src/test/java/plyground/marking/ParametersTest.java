package plyground.marking;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import plyground.exercise.Practice;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;

class ParametersTest {
  @Test
  void theLiteralsReadBackAsTheSeedsProblems() {
    assertThat(
            TicTacTwist.of(
                text("01-tic-tac-twist", "points"), text("01-tic-tac-twist", "board"), 'O'))
        .isEqualTo(Practice.ticTacTwist(-7));
    assertThat(Tree.parse(text("01-tic-tac-twist", "practiceTree")).withNames())
        .isEqualTo(Practice.tree(-7));
    assertThat(Practice.queens(-7)).hasToString(text("05-queens-hill-climbing", "start"));
    assertThat(text("08-queens-genetic-algorithm", "fixedRolls"))
        .isEqualTo(Practice.generation(-7).rolls());
  }

  private static String text(String notebook, String name) {
    return Parameters.of(-7).get(notebook).get(name).replace("\"", "");
  }
}
