package plyground.live.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;
import plyground.game.internal.Marked;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;

/** Says in words how a game against an agent stands. */
record Commentary(Position<?, ?> start, Player user, String agent) {
  private static final int MOST_TOLD = 4;
  private static final int MOST_LISTED = 60;

  String html(
      Position<?, ?> position,
      List<? extends Turn<?, ?>> turns,
      List<? extends Turn<?, ?>> latest,
      List<Double> values) {
    String news = last(latest, MOST_TOLD).stream().map(Commentary::tell).collect(joining());
    String moves =
        last(turns, MOST_LISTED).stream()
            .map(turn -> String.valueOf(turn.move()))
            .collect(joining(", "));
    return ControlHtml.line(news + standing(position, turns))
        + ControlHtml.hint(
            Text.format("You play %s against %s.", side(user), agent)
                + (turns.isEmpty()
                    ? ""
                    : " Moves so far: " + (turns.size() > MOST_LISTED ? "…, " : "") + moves + "."))
        + (values.isEmpty() ? "" : ControlHtml.hint(aboutValues(values)));
  }

  private static <T> List<T> last(List<T> items, int most) {
    return items.subList(Math.max(0, items.size() - most), items.size());
  }

  private static String tell(Turn<?, ?> turn) {
    if (turn.isComputers()) {
      return "The computer played " + turn.move() + ". ";
    }
    if (turn.before() instanceof Earthquake) {
      return turn.isQuake() ? "Earthquake! The bottom row fell away. " : "No quake. ";
    }
    return "Chance gave " + turn.move() + ". ";
  }

  private String standing(Position<?, ?> position, List<? extends Turn<?, ?>> turns) {
    if (!position.isOver()) {
      return position.toMove() == user ? "Your move." : "It is the computer's turn.";
    }
    double utility = CheckedGame.utility(position);
    String worth =
        Text.format(" It is worth %s to %s.", Text.signed(Text.number(utility)), side(Player.MAX));
    // A game in which MIN has had no turn is played alone. It has a score, and no winner.
    if (Math.abs(utility) != 1
        && !dropsPieces()
        && turns.stream().noneMatch(turn -> turn.player() == Player.MIN)) {
      return "The game is over." + worth;
    }
    if (utility == 0) {
      return "The game is a draw.";
    }
    String winner = (utility > 0) == (user == Player.MAX) ? "You win!" : "The computer wins.";
    return Math.abs(utility) == 1 || dropsPieces() ? winner : winner + worth;
  }

  private String aboutValues(List<Double> values) {
    if (values.stream().anyMatch(value -> value.isNaN())) {
      return "This agent does not say what a position is worth, so moves have no values.";
    }
    return "Each value is what the agent finds for the position after that move. "
        + (user == Player.MAX ? "Higher" : "Lower")
        + " is better for you.";
  }

  private boolean dropsPieces() {
    return start instanceof ConnectK || start instanceof Earthquake;
  }

  private String side(Player player) {
    if (dropsPieces()) {
      return player == Player.MAX ? "X" : "O";
    }
    if (start instanceof Marked marked && !start.isOver()) {
      boolean isX = (marked.mark() == 'X') == (start.toMove() == player);
      return (isX ? "X" : "O") + " (" + player + ")";
    }
    return player.name();
  }
}
