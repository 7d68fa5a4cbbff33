package plyground.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** How a refereed game went: its moves and rolls, its last position, and any forfeit. */
record GameResult(List<Move> moves, Earthquake end, @Nullable Forfeit forfeit) {
  /** Nobody, if the game was stopped at the limit of rounds. */
  Optional<Player> winner() {
    if (forfeit != null) {
      return Optional.of(forfeit.side().opponent());
    }
    if (!end.isOver()) {
      return Optional.empty();
    }
    return Optional.of(end.utility() > 0 ? Player.MAX : Player.MIN);
  }

  /** The rounds begun. */
  long rounds() {
    return (moves.stream().filter(move -> !move.isRoll()).count() + 1) / 2;
  }

  /** The result in one sentence, with the sides called by these names. */
  String verdict(String x, String o) {
    if (forfeit != null) {
      return (forfeit.side() == Player.MAX ? x : o) + " forfeits: " + forfeit.reason() + ".";
    }
    return winner()
        .map(side -> (side == Player.MAX ? x : o) + " wins in round " + rounds() + ".")
        .orElse("Unfinished after " + Text.count(rounds(), "round") + ".");
  }

  /** The verdict, and under it any evidence and the history. */
  String report(String x, String o) {
    return verdict(x, o)
        + (forfeit == null ? "" : "\n" + forfeit.getMessage())
        + (moves.isEmpty() ? "" : "\nHistory: " + Earthquake.history(moves));
  }

  /** The same with the last board. A forfeit shows the boards that matter in its evidence. */
  String reportWithBoard(String x, String o) {
    return report(x, o) + (forfeit == null ? "\n" + end.board() : "");
  }
}
