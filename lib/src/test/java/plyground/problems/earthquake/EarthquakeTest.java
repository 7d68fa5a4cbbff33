package plyground.problems.earthquake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake.Move;

class EarthquakeTest {
  @Test
  void aBoardHasOneEmptyRowAboveItsHighestPiece() {
    assertThat(Earthquake.empty().board()).isEqualTo("| | | | | | | |\n|1|2|3|4|5|6|7|\n");
    assertThat(Earthquake.after("43"))
        .hasToString("| | | | | | | |\n| | |O|X| | | |\n|1|2|3|4|5|6|7|\nX to move");
  }

  @Test
  void theDieIsRolledAfterEachRound() {
    Earthquake round = Earthquake.empty().play(4).play(4);
    assertThat(round).isEqualTo(Earthquake.after("44?"));
    assertThat(round.toMove()).isEqualTo(Player.CHANCE);
    assertThat(round.moves()).containsExactly(Move.CALM, Move.QUAKE);
    assertThat(round.moves().stream().map(round::weight)).containsExactly(5L, 1L);
    assertThat(round.play(Move.QUAKE).pieceAt(1, 4)).isEqualTo('O');
    assertThat(Earthquake.after("43!")).isEqualTo(Earthquake.empty());
  }

  @Test
  void noDieIsRolledInAFinishedGame() {
    Earthquake game = Earthquake.after("17171767");
    assertThat(game.isOver()).isTrue();
    assertThat(game.utility()).isEqualTo(-1);
    assertThat(game.toMove()).isNotEqualTo(Player.CHANCE);
    assertThat(game.moves()).isEmpty();
  }

  @Test
  void aSlotHoldsTwoHundredPiecesAndCanBeWonAtTheTop() {
    Earthquake tall = Earthquake.after("4".repeat(200));
    assertThat(tall.height()).isEqualTo(200);
    assertThat(tall.board().lines()).hasSize(202);
    assertThat(tall.pieceAt(200, 4)).isEqualTo('O');
    assertThat(Earthquake.after("4".repeat(200) + "!").height(4)).isEqualTo(199);
    assertThat(Earthquake.after("4".repeat(200) + "414241").estimate()).isGreaterThan(0.95);
    assertThat(Earthquake.after("4".repeat(200) + "4142414").utility()).isEqualTo(1);
  }

  @Test
  void theQuakeProbabilityCanBeChanged() {
    Earthquake round = Earthquake.after("44?");
    assertThat(round.withQuakeProbability(0.3).quakeProbability()).isEqualTo(Fraction.of(3, 10));
    assertThat(round.withQuakeProbability(0.3).weight(Move.CALM)).isEqualTo(7);
    assertThat(round.withQuakeProbability(0).moves()).containsExactly(Move.CALM);
    assertThat(round.withQuakeProbability(1).moves()).containsExactly(Move.QUAKE);
    assertThat(round.withQuakeProbability(1.0 / 6)).isEqualTo(round);
    assertThat(round.withQuakeProbability(0.5)).isNotEqualTo(round);
    assertThatThrownBy(() -> round.withQuakeProbability(6)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> round.withQuakeProbability(Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> round.withQuakeProbability(1e-30)).hasMessageContaining("18 digits");
  }

  @Test
  void slotsCanBeClosedForTheRestOfTheGame() {
    Earthquake narrow = Earthquake.empty().withSlots(5, 2, 5);
    assertThat(narrow.play(2).play(5).play(Move.QUAKE).moves())
        .containsExactly(Move.SLOT_2, Move.SLOT_5);
    assertThat(narrow).isNotEqualTo(Earthquake.empty());
    assertThat(narrow.withSlots(1, 2, 3, 4, 5, 6, 7)).isEqualTo(Earthquake.empty());
    assertThatThrownBy(() -> narrow.play(3)).hasMessageContaining("closed");
    assertThatThrownBy(() -> narrow.withSlots()).hasMessageContaining("at least 1");
  }

  @Test
  void illegalMovesAreExplained() {
    assertThatThrownBy(() -> Earthquake.empty().play(8)).hasMessageContaining("from 1 to 7");
    assertThatThrownBy(() -> Earthquake.empty().play(Move.QUAKE)).hasMessageContaining("after O's");
    assertThatThrownBy(() -> Earthquake.after("44?").play(1)).hasMessageContaining("rolled first");
    assertThatThrownBy(() -> Earthquake.after("17171767").play(1))
        .hasMessageContaining("O has won");
    assertThatThrownBy(() -> Earthquake.after("4".repeat(100_001))).hasMessageContaining("limit");
  }

  @ParameterizedTest
  @CsvSource({
    "448, slots 1 to 7, 2",
    "4!4, once a round, 1",
    "44!!, once a round, 3",
    "44?1, only come last, 2",
    "17171767!, O has won, 8"
  })
  void aBadHistoryIsShownWithAPointer(String history, String cause, int at) {
    assertThatThrownBy(() -> Earthquake.after(history))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause)
        .hasMessageEndingWith(history + "\n  " + " ".repeat(at) + "^");
  }

  @Test
  void pastedSpacesAndCommasAreIgnored() {
    assertThat(Earthquake.after(" 4, 4\u00a0!\r\n53 ")).isEqualTo(Earthquake.after("44!53"));
  }

  @Property(tries = 500, seed = "1")
  void anyTextGivesAPositionOrAClearError(
      @ForAll @StringLength(max = 12) @Chars({'1', '4', '7', '8', '!', '?', ' ', '\n'}) String near,
      @ForAll @StringLength(max = 2) String any) {
    for (String text : List.of(near, near + any)) {
      try {
        assertThat(Earthquake.after(text).board()).endsWith("|1|2|3|4|5|6|7|\n");
      } catch (BadInputException e) {
        assertThat(e).hasMessageEndingWith("^");
      }
    }
  }

  @Test
  void longGamesAgreeWithPlainRulesAndTheirHistoriesParseBack() {
    Random random = new Random(1);
    int tallest = 0;
    for (int games = 0; games < 25; games++) {
      PlainBoard plain = new PlainBoard();
      Earthquake game = Earthquake.empty();
      List<Move> moves = new ArrayList<>();
      while (!game.isOver()) {
        Move move = dawdling(game, random);
        plain.play(move, game.toMove() == Player.MAX ? 'X' : 'O');
        game = game.play(move);
        moves.add(move);
        assertThat(game.board()).isEqualTo(plain.toString());
        assertThat(game.isOver()).isEqualTo(plain.hasLine());
        assertThat(Earthquake.after(Earthquake.history(moves)))
            .isEqualTo(game)
            .hasSameHashCodeAs(game);
        tallest = Math.max(tallest, game.height());
      }
    }
    assertThat(tallest).isGreaterThan(17);
  }

  @Test
  void theEstimateIsBoundedSymmetricAndSeesAWinInOne() {
    Random random = new Random(2);
    for (int games = 0; games < 50; games++) {
      Earthquake game = Earthquake.empty();
      Earthquake mirror = game;
      while (!game.isOver()) {
        assertThat(game.estimate()).isStrictlyBetween(-1.0, 1.0).isEqualTo(mirror.estimate());
        if (game.toMove() != Player.CHANCE) {
          boolean canWin = game.moves().stream().map(game::play).anyMatch(Earthquake::isOver);
          assertThat(Math.abs(game.estimate()) > 0.95).isEqualTo(canWin);
        }
        Move move = dawdling(game, random);
        game = game.play(move);
        mirror = mirror.play(move.isRoll() ? move : Move.of(8 - move.slot()));
      }
    }
  }

  @Test
  void aThreatThatAQuakeWouldHandToXIsWorthFarMoreThanOneForO() {
    // Each has the second row of slots 1 to 3, and slot 4 is empty.
    Earthquake forX = Earthquake.after("21132737?");
    Earthquake forO = Earthquake.after("12317273?");
    assertThat(forX.play(Move.QUAKE).play(4).utility()).isEqualTo(1);
    assertThat(forO.play(Move.QUAKE).play(1).play(4).utility()).isEqualTo(-1);
    assertThat(forX.estimate()).isGreaterThan(0.6);
    assertThat(forO.estimate()).isBetween(-0.4, 0.0);
  }

  @Test
  void theCentreIsWorthMoreThanTheEdge() {
    assertThat(Earthquake.after("41").estimate()).isPositive();
    assertThat(Earthquake.after("14").estimate()).isLessThan(Earthquake.after("41").estimate());
  }

  @Test
  void transpositionsAreEqualAndOtherPositionsHashApart() {
    assertThat(Earthquake.after("1234")).isEqualTo(Earthquake.after("3412"));
    assertThat(Earthquake.after("12")).isNotEqualTo(Earthquake.after("12?"));
    Set<Earthquake> layer = Set.of(Earthquake.empty());
    for (int level = 0; level < 7; level++) {
      Set<Earthquake> next = new HashSet<>();
      layer.forEach(game -> game.moves().forEach(move -> next.add(game.play(move))));
      layer = next;
    }
    assertThat(layer.stream().map(Earthquake::hashCode).distinct()).hasSameSizeAs(layer);
  }

  /** A random move that seldom ends the game, so that boards grow tall. */
  private static Move dawdling(Earthquake game, Random random) {
    if (game.toMove() == Player.CHANCE) {
      return random.nextInt(8) == 0 ? Move.QUAKE : Move.CALM;
    }
    Move move = Move.of(2 + random.nextInt(3) + random.nextInt(3));
    return game.play(move).isOver() && random.nextInt(12) > 0 ? dawdling(game, random) : move;
  }
}
