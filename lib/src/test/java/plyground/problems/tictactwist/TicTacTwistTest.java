package plyground.problems.tictactwist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Minimax;
import plyground.adversarial.MoveOrders;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Tree;

class TicTacTwistTest {
  private static final String POINTS = "2 5 2 / 5 1 5 / 2 5 2";
  private static final TicTacTwist TWIST = TicTacTwist.of(POINTS, "X.. / X.O / OOX", 'O');
  private static final Tree TREE = Tree.of(TWIST);

  @Test
  void theTreeHas14NodesAnd6Leaves() {
    assertThat(TWIST.score()).isEqualTo(-3);
    assertThat(TWIST.moves()).hasToString("[B3, C3, B2]");
    assertThat(TREE.size()).isEqualTo(14);
    assertThat(TREE.leaves()).map(Tree.Node::utility).hasToString("[-10, -4, -4, -1, -4, -10]");
  }

  @Test
  void twoMovesTieForBest() {
    Derivation minimax = Minimax.solve(TREE);
    assertThat(minimax.value()).hasToString("-4");
    assertThat(minimax.bestMoves()).containsExactly("B3", "B2");
    assertThat(minimax.value("C3")).hasToString("-1");
  }

  @Test
  void alphaBetaCutsTwiceAtEqualityAndProvesOnlyOneMoveBest() {
    Derivation search = AlphaBeta.solve(TREE);
    assertThat(search.pruned()).hasSize(3);
    assertThat(search.bestMoves()).containsExactly("B3");
    assertThat(search.value("B2")).hasToString("≥ -4");
    String why = "v = −4 ≥ β = −4: MIN already has −4 from B3, so it cannot do better here; skip ";
    assertThat(search.cuts())
        .map(Derivation.Step::reason)
        .containsExactly(why + "X B2.", why + "X C3.");
  }

  @Test
  void startingWithB3PrunesMost() {
    MoveOrders orders = MoveOrders.of(TREE);
    assertThat(orders.all())
        .map(order -> String.join(" ", order.moves()) + ": " + order.derivation().leavesVisited())
        .containsExactly(
            "B3 C3 B2: 4",
            "B3 B2 C3: 4",
            "C3 B3 B2: 5",
            "C3 B2 B3: 6",
            "B2 B3 C3: 5",
            "B2 C3 B3: 5");
    assertThat(orders.best()).map(order -> order.moves().get(0)).containsExactly("B3", "B3");
    assertThat(AlphaBeta.solve(MoveOrders.bestThroughout(TREE)).pruned()).hasSize(4);
    assertThat(MoveOrders.of(TREE, AlphaBeta.Cut.STRICT).all())
        .hasSize(6)
        .allMatch(order -> order.pruned().isEmpty());
  }

  @Test
  void againstARandomXTheValueFalls() {
    Derivation search = Expectiminimax.solve(TREE.withRandom(Player.MAX));
    assertThat(List.of("B3", "C3", "B2"))
        .map(move -> search.value(move))
        .hasToString("[-7, -5/2, -7]");
    assertThat(search.value()).hasToString("-7");
    assertThat(search.bestMoves()).containsExactly("B3", "B2");
  }

  @Test
  void theFirstPlayerWinsByTakingAnEdge() {
    Tree tree = Tree.of(TicTacTwist.empty(POINTS));
    Derivation minimax = Minimax.solve(tree);
    assertThat(tree.size()).isEqualTo(549_946);
    assertThat(minimax.leavesVisited()).isEqualTo(255_168);
    assertThat(minimax.value()).hasToString("4");
    assertThat(minimax.bestMoves()).containsExactly("B3", "A2", "C2", "B1");
    assertThat(minimax.value("B2")).hasToString("-2");
  }

  @Test
  void plainTicTacToeHas5478States() {
    Set<TicTacTwist> seen = new HashSet<>();
    visit(TicTacTwist.plain(), seen);
    assertThat(seen)
        .hasSize(5478)
        .allMatch(p -> TicTacTwist.of("0 0 0 0 0 0 0 0 0", p.toString(), p.mark()).equals(p))
        .allMatch(p -> Math.abs(p.score()) == p.winningLine().size());
  }

  private static void visit(TicTacTwist position, Set<TicTacTwist> seen) {
    if (seen.add(position)) {
      position.moves().forEach(move -> visit(position.play(move), seen));
    }
  }

  @Test
  void pastedBoardsWork() {
    assertThat(
            TicTacTwist.of("2,5,2\r\n5,1,5\r\n2,\u00a05,2\r\n", "|x|_|-|\n|x|–|o|\n|o|o|x|", 'o'))
        .isEqualTo(TWIST);
    assertThat(TicTacTwist.of("−1 0 0 0 0 0 0 0 0", "X.. / … / …", 'O').score()).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({
    "XX. / ... / ..., O, take turns",
    "X.. / ... / ..., X, has just moved",
    "XXX / OOO / ..., X, Both players",
    "XXX / OO. / O.., X, game ended",
    "X.. / .. / ..., O, Row 2 of the board has 2 cells",
    "X.. / ..., O, Found 6 cells",
    "X.. / .0. / ..., X, the letter O",
    "... / ... / ..., Y, player to move"
  })
  void anImpossibleBoardIsExplained(String board, char toMove, String cause) {
    assertThatThrownBy(() -> TicTacTwist.of(POINTS, board, toMove)).hasMessageContaining(cause);
  }

  @Test
  void anIllegalMoveIsExplained() {
    assertThatThrownBy(() -> TWIST.play("A1")).hasMessageContaining("B3, C3 and B2");
    assertThatThrownBy(() -> TWIST.play("D4")).hasMessageContaining("not a cell");
    assertThatThrownBy(() -> TWIST.play("b3").play("B2").play("C3")).hasMessageContaining("over");
  }

  @Property(tries = 500, seed = "1")
  void anyTextGivesAPositionOrAClearError(@ForAll("noise") String noise, @ForAll boolean inPoints) {
    String points = inPoints ? "2 5 2 / 5 1 5 / 2 5" + noise : POINTS;
    TicTacTwist position;
    try {
      position =
          TicTacTwist.of(points, inPoints ? "X.. / X.O / OOX" : "X.. / X.O / OO" + noise, 'O');
    } catch (BadInputException e) {
      assertThat(e.getMessage()).endsWith(".");
      return;
    }
    assertThat(TicTacTwist.of(points, position.toString(), position.mark())).isEqualTo(position);
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.oneOf(
        Arbitraries.strings().withChars("XO.9- /\n,").ofMaxLength(3),
        Arbitraries.strings().ofMaxLength(12));
  }
}
