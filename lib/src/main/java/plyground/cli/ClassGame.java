package plyground.cli;

import java.util.List;
import java.util.Optional;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;

/**
 * One game of a class tournament. It has no ruling if neither program could be started, and then
 * both lose it.
 */
record ClassGame(int number, Entrant x, Entrant o, Optional<GameResult> ruling) {
  Optional<Entrant> winner() {
    return ruling.flatMap(GameResult::winner).map(this::seated);
  }

  boolean isUnfinished() {
    return ruling.isPresent() && winner().isEmpty();
  }

  Optional<Forfeit> forfeit() {
    return ruling.flatMap(one -> Optional.ofNullable(one.forfeit()));
  }

  List<Entrant> forfeiters() {
    return ruling.isEmpty()
        ? List.of(x, o)
        : forfeit().map(forfeit -> seated(forfeit.side())).stream().toList();
  }

  String history() {
    return ruling.map(one -> Earthquake.history(one.moves())).orElse("");
  }

  String heading() {
    return "Game " + number + ": " + x.name() + " is X, " + o.name() + " is O.";
  }

  /** The result in one sentence. */
  String result() {
    return ruling
        .map(one -> one.verdict(x.name(), o.name()))
        .orElse("Both forfeit: both fail before the first move.");
  }

  /** The result with its evidence, the history and the last board. */
  String record() {
    return ruling.map(one -> one.reportWithBoard(x.name(), o.name())).orElse(result());
  }

  private Entrant seated(Player side) {
    return side == Player.MAX ? x : o;
  }
}
