package plyground.cli;

import java.util.Optional;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** One side of a refereed game. A player inside the referee needs only {@link #move}. */
interface Seat {
  /** Gets ready, on the empty board. */
  default void open() throws Forfeit {}

  Move move(Earthquake game) throws Forfeit;

  /** The round's roll, if it is this seat that rolls the die. */
  default Optional<Move> roll(Earthquake game) throws Forfeit {
    return Optional.empty();
  }

  /** Learns of a move or a roll that was not its own. */
  default void tell(Earthquake game, Move move) throws Forfeit {}

  /** Learns that the game is over. */
  default void finish(boolean hasWon) throws Forfeit {}
}
