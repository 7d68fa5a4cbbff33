package plyground.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import plyground.adversarial.Expectiminimax;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.landscape.TokenGame;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

/** What every game must do, checked along random games. */
class GameConformanceTest {
  private static final int PLAYOUTS = 12;
  private static final int MOST_MOVES = 500;

  private static final List<Game<?, ?>> GAMES =
      List.of(
          new Game<>("Tic-Tac-Twist", TicTacTwist.empty("2 5 2 / 5 -1 5 / 2 5 0")),
          new Game<>("tic-tac-toe", TicTacTwist.plain()),
          new Game<>("Yahtzee, one die", Yahtzee.beforeRoll()),
          new Game<>(
              "Yahtzee, a random die", Yahtzee.beforeRoll().withRule(Yahtzee.Rule.RANDOM_DIE)),
          new Game<>("Yahtzee, two dice", Yahtzee.rolled(2, 2, 2).withRule(Yahtzee.Rule.TWO_DICE)),
          new Game<>("Connect Four", ConnectK.empty(6, 7, 4)),
          new Game<>("Connect 3 on a board that fills", ConnectK.empty(2, 3, 3)),
          new Game<>("taking stones away", TokenGame.takeAway(9, 1, 3)),
          new Game<>("a token on a graph", TokenGame.parse("S -> A -> B, S -> B; B = 2")),
          new Game<>("Connect Earthquake", Earthquake.empty()));

  private record Game<P extends Position<P, M>, M>(String name, P start) {
    void check() {
      Random random = new Random(1);
      for (int playout = 0; playout < PLAYOUTS; playout++) {
        P position = start;
        for (int played = 0; !position.isOver(); played++) {
          assertThat(played).as("moves before the end").isLessThan(MOST_MOVES);
          checkUnfinished(position);
          M move = position.moves().get(random.nextInt(position.moves().size()));
          P next = position.play(move);
          if (next.isOver()) {
            checkFinished(next, move);
            checkTree(position);
          }
          position = next;
        }
      }
    }

    private void checkUnfinished(P position) {
      String text = position.toString();
      int hash = position.hashCode();
      List<M> moves = List.copyOf(position.moves());
      assertThat(text).isNotBlank();
      assertThat(position.estimate()).isFinite();
      assertThat(moves)
          .isNotEmpty()
          .map(String::valueOf)
          .doesNotHaveDuplicates()
          .noneMatch(String::isBlank);
      for (M move : moves) {
        P next = position.play(move);
        assertThat(next).isNotEqualTo(position).isEqualTo(position.play(move));
        assertThat(next).hasSameHashCodeAs(position.play(move));
      }
      if (position.toMove() == Player.CHANCE) {
        assertThat(moves).allMatch(outcome -> position.weight(outcome) > 0);
      }
      assertThat(position).as("the position after its moves were played").hasToString(text);
      assertThat(position.hashCode()).isEqualTo(hash);
      assertThat(position.moves()).isEqualTo(moves);
    }

    private void checkFinished(P end, M lastMove) {
      assertThat(end.utility()).isFinite().isEqualTo(end.estimate());
      assertThat(end.moves()).isEmpty();
      assertThatThrownBy(() -> end.play(lastMove)).isInstanceOf(BadInputException.class);
    }

    private void checkTree(P position) {
      Tree tree = Tree.of(position, 2);
      assertThat(Tree.parse(tree.notation())).isEqualTo(tree);
      assertThat(Expectiminimax.solve(tree).value().doubleValue())
          .isCloseTo(value(position, 2), within(1e-9));
    }

    private double value(P position, int depth) {
      if (position.isOver() || depth == 0) {
        return position.isOver() ? position.utility() : position.estimate();
      }
      List<M> moves = position.moves();
      if (position.toMove() == Player.CHANCE) {
        return moves.stream()
                .mapToDouble(m -> position.weight(m) * value(position.play(m), depth))
                .sum()
            / moves.stream().mapToLong(position::weight).sum();
      }
      return moves.stream()
          .mapToDouble(move -> value(position.play(move), depth - 1))
          .reduce(position.toMove() == Player.MAX ? Math::max : Math::min)
          .orElseThrow();
    }
  }

  @TestFactory
  Stream<DynamicTest> everyGameKeepsTheContract() {
    return GAMES.stream().map(game -> dynamicTest(game.name(), game::check));
  }

  @Test
  void everyGameOfTheLibraryIsListed() throws IOException {
    List<String> implemented = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/plyground/problems"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (Files.readString(file).contains("implements Position<")) {
          implemented.add(file.getFileName().toString().replace(".java", ""));
        }
      }
    }
    assertThat(implemented)
        .hasSameElementsAs(GAMES.stream().map(g -> g.start().getClass().getSimpleName()).toList());
  }
}
