package plyground.problems.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.ReferenceData;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.problems.connect.internal.Bitboard;
import plyground.problems.connect.internal.Solver;

class ConnectFourTest {
  @Test
  void aScoreCountsThePiecesThatTheWinnerHasLeft() {
    assertThat(ConnectFour.score("4455")).isEqualTo(18);
    assertThat(ConnectFour.score("44556")).isEqualTo(-18);
    assertThat(ConnectFour.score("121212")).isEqualTo(18);
    assertThat(ConnectFour.bestMoves(ConnectFour.empty().after("4455"))).containsExactly(3, 6);
  }

  @Test
  void aFinishedGameHasItsScoreAndNoMoves() {
    assertThat(ConnectFour.score("1212121")).isEqualTo(-18);
    assertThat(ConnectFour.score("444444355553333573122222577721771116666166")).isZero();
    assertThat(ConnectFour.bestMoves(ConnectFour.empty().after("1212121"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"L3_R1, 500, 51", "L2_R1, 500, 449", "L1_R1, 500, 3296", "L2_R2, 200, 39808"})
  void theQuickSetsComeOutRightInFewerNodesThanPonsNeeds(String set, int positions, int ponsMean)
      throws IOException {
    String folder = ReferenceData.folder();
    long nodes = 0;
    Path file = Path.of(folder, "connect4", "Test_" + set);
    for (String line : Files.readAllLines(file).subList(0, positions)) {
      String[] fields = line.split(" ");
      try (var solver = new Solver(6, 7)) {
        int score = solver.score(ConnectFour.bitboard(ConnectFour.empty().after(fields[0])));
        assertThat(score).as(line).isEqualTo(Integer.parseInt(fields[1]));
        nodes += solver.nodes();
      }
    }
    assertThat(nodes / positions).isBetween(1L, ponsMean - 1L);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 4, 0",
    "5, 4, 0",
    "6, 4, -1",
    "7, 4, 0",
    "4, 5, 0",
    "5, 5, 0",
    "6, 5, 0",
    "4, 6, 0",
    "5, 6, 0"
  })
  void smallBoardsHaveTrompsResults(int columns, int rows, int result) {
    assertThat(Integer.signum(ConnectFour.score(ConnectK.empty(rows, columns, 4))))
        .isEqualTo(result);
  }

  @Test
  void everySizeAgreesWithPlainSearch() {
    var random = new Random(1);
    for (int rows = 1; rows <= 6; rows++) {
      for (int columns = 1; columns <= 7; columns++) {
        var plain = new PlainSolver();
        for (int i = 0; i < 12; i++) {
          ConnectK board = PlainSolver.randomBoard(rows, columns, 1 + i, random);
          int score = plain.score(board);
          assertThat(ConnectFour.score(board)).as("%s", board).isEqualTo(score);
          assertThat(ConnectFour.bestMoves(board))
              .isEqualTo(
                  board.moves().stream()
                      .filter(column -> -plain.score(board.play(column)) == score)
                      .toList());
        }
      }
    }
  }

  @Test
  void twoPerfectAgentsEndTheGameJustWhenTheScoreSays() {
    ConnectK start = ConnectFour.empty().after("442344433343");
    int score = ConnectFour.score(start);
    var match = Match.play(start, ConnectFour.agent(), ConnectFour.agent());
    assertThat(match.winner()).contains(Player.MIN);
    assertThat((12 + match.moves().size()) / 2).isEqualTo(22 + score);
    assertThat(match.values()).containsOnly(-1.0);
  }

  @Test
  void theAgentWinsAWonBoardAgainstAlphaBeta() {
    var match = Match.play(ConnectK.empty(4, 6, 4), Agent.alphaBeta(4), ConnectFour.agent());
    assertThat(match.winner()).contains(Player.MIN);
  }

  @Test
  void otherGamesAndIllegalMovesAreRefused() {
    for (ConnectK board :
        List.of(ConnectK.empty(7, 7, 4), ConnectK.empty(6, 8, 4), ConnectK.empty(4, 4, 3))) {
      assertThatThrownBy(() -> ConnectFour.score(board))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("k = 4 on at most 6 rows and 7 columns");
    }
    for (String moves : List.of("48", "4444444", "12121212", "four")) {
      assertThatThrownBy(() -> ConnectFour.score(moves)).isInstanceOf(BadInputException.class);
    }
  }

  @Property(tries = 200, seed = "1")
  void anyTextGivesAScoreOrAClearError(
      @ForAll @StringLength(max = 8) @Chars({'0', '1', '2', '5', '6', '7', '8', ' ', '-', 'x'})
          String more) {
    try {
      assertThat(ConnectFour.score("44444435555333357312" + more)).isBetween(-11, 11);
    } catch (BadInputException e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }

  @Test
  void anInterruptStopsTheSearchOfTheEmptyBoard() throws InterruptedException {
    var search = new FutureTask<>(() -> ConnectFour.score(""));
    var thread = new Thread(search);
    thread.start();
    thread.interrupt();
    thread.join();
    assertThatThrownBy(search::get).hasCauseInstanceOf(CancellationException.class);
  }

  @Test
  void threadsDoNotDisturbEachOther() throws Exception {
    Callable<Long> solve =
        () -> {
          try (var solver = new Solver(6, 5)) {
            assertThat(solver.score(Bitboard.empty(6, 5))).isZero();
            return solver.nodes();
          }
        };
    long alone = solve.call();
    var pool = Executors.newFixedThreadPool(8);
    try {
      for (var nodes : pool.invokeAll(IntStream.range(0, 8).mapToObj(i -> solve).toList())) {
        assertThat(nodes.get()).isEqualTo(alone);
      }
    } finally {
      pool.shutdownNow();
    }
  }
}
