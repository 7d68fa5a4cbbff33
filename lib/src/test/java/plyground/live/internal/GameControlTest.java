package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.game.Player;
import plyground.game.Position;
import plyground.live.Live;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

class GameControlTest {
  record Pile(int stones, Player toMove) implements Position<Pile, String> {
    @Override
    public boolean isOver() {
      return stones == 0;
    }

    @Override
    public List<String> moves() {
      return stones == 1 ? List.of("<one>") : List.of("<one>", "two");
    }

    @Override
    public Pile play(String taken) {
      return new Pile(stones - (taken.equals("two") ? 2 : 1), toMove.opponent());
    }

    @Override
    public double utility() {
      return toMove == Player.MAX ? -1 : 1;
    }
  }

  private static Visitor connect(Agent<ConnectK> agent) {
    return new Visitor(Live.play(ConnectK.empty(4, 4, 3), agent));
  }

  @Test
  void aGameIsPlayedUndoneAndStartedAgain() {
    Visitor user = connect(board -> 4).click("Play 1");
    assertThat(user.text("note")).contains("The computer played 4. Your move.", "You play X");
    assertThat(user.click("Play 1").click("Play 1").text("note")).contains("You win!");
    assertThat(user.click("Undo").click("Play 2").text("note"))
        .contains("The computer wins.", "1, 4, 1, 4, 2, 4.");
    assertThat(user.click("Swap sides").text("note")).contains("The computer wins.", "You play X");
    assertThat(user.click("New game").click("Swap sides").text("note"))
        .contains("You play O", "Moves so far: 4.");
  }

  @Test
  void aDoubleClickPlaysOnce() {
    Visitor user = connect(board -> 4);
    String action = user.actionOf("Play 2");
    assertThat(user.act(action).act(action).text("note")).contains("Moves so far: 2, 4.");
  }

  @Test
  void anAgentsMistakeIsShownAndCanBeUndone() {
    Visitor user = connect(board -> 9).click("Play 1");
    assertThat(user.text("error")).contains("\"9\" is not a legal move");
    assertThat(user.click("Undo").part("error")).isEmpty();
    assertThat(user.click("Show values").text("error")).contains("\"9\" is not a legal move");
    assertThat(connect(board -> 1).click("Show values").text("note"))
        .contains("moves have no values");
  }

  @Test
  void anyOtherGameHasAButtonAndAValueForEachMove() {
    Visitor user = new Visitor(Live.play(new Pile(4, Player.MAX), Agent.alphaBeta()));
    assertThat(user.click("Show values").text("board"))
        .contains("<one> (value 1, best)", "two (value −1)");
    assertThat(user.part("board")).doesNotContain("<one>");
    user.click("Show values").click("two");
    assertThat(user.text("note")).contains("The computer played two. The computer wins.");
  }

  @Test
  void aGameOfDiceAloneHasAScoreAndNoWinner() {
    Visitor user = new Visitor(Live.play(Yahtzee.rolled(3, 4, 4), Agent.expectiminimax()));
    for (int move = 0; move < Yahtzee.rolled(3, 4, 4).moves().size(); move++) {
      String verb = Visitor.find("data-act=\"(move\\d+)", user.part("board"));
      assertThat(user.act(verb + " " + move).text("note"))
          .contains("It is worth")
          .doesNotContain("win");
      user.click("New game");
    }
  }

  @Test
  void aValueAveragesOverChance() {
    Visitor user = new Visitor(Live.play(Yahtzee.rolled(3, 4, 4), Agent.expectiminimax()));
    assertThat(user.click("Show values").text("board")).contains("(value 11.5, best)");
  }

  @Test
  void aQuakeIsToldAndShown() {
    Earthquake game = Earthquake.after("44").withQuakeProbability(1);
    Visitor user = new Visitor(Live.play(game, Agent.deepeningStar(2, -1, 1), new Random(7)));
    assertThat(user.click("Play 4").text("note"))
        .contains("Earthquake! The bottom row fell away. Your move.");
    assertThat(user.part("board")).contains("Before the quake", "mark fallen");
  }

  @Test
  void theComputersCellIsMarked() {
    Visitor user = new Visitor(Live.play(TicTacTwist.plain().play("A1"), board -> "C3"));
    assertThat(user.click("Play B2").part("board")).contains("move last\" aria-label=\"Play C3\"");
    assertThat(user.text("note")).contains("You play O (");
  }

  /**
   * The buttons are placed from the picture's shapes, so a new way to draw a board could shift
   * them.
   */
  @Test
  void eachColumnsButtonLiesOverItsNumber() {
    for (Position<?, ?> game :
        List.of(ConnectK.empty(2, 2, 2), ConnectK.empty(6, 7, 4), Earthquake.after("44"))) {
      String board = new GameBoard(game, List.of(), true, List.of()).html("move");
      double width = Double.parseDouble(Visitor.find("--width:(\\d+)", board));
      for (int column = 1; column <= game.moves().size(); column++) {
        String spot = Visitor.find("(Play " + column + "\"[^>]*)", board);
        double middle =
            Double.parseDouble(Visitor.find("left:([\\d.]+)", spot))
                + Double.parseDouble(Visitor.find("width:([\\d.]+)", spot)) / 2;
        double label =
            Double.parseDouble(Visitor.find("<text x='([\\d.]+)'[^>]*>" + column + "<", board));
        assertThat(middle * width / 100 - 10).isBetween(label - 1, label + 1);
      }
    }
  }
}
