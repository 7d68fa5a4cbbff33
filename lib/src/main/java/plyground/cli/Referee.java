package plyground.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** Keeps the true board of one game, and passes moves and rolls between the two seats. */
final class Referee {
  private final Seat x;
  private final Seat o;
  private final IntFunction<Move> die;
  private final List<Move> moves = new ArrayList<>();
  private Earthquake game = Earthquake.empty();

  private Referee(Seat x, Seat o, IntFunction<Move> die) {
    this.x = x;
    this.o = o;
    this.die = die;
  }

  /** Plays at most so many rounds. Unless a seat rolls, {@code die} gives each round's roll. */
  static GameResult play(Seat x, Seat o, IntFunction<Move> die, int rounds) {
    Referee referee = new Referee(x, o, die);
    try {
      referee.playRounds(rounds);
      return new GameResult(referee.moves, referee.game, null);
    } catch (Forfeit forfeit) {
      return new GameResult(referee.moves, referee.game, forfeit);
    }
  }

  /** Plays two programs against each other. Both ask about quakes, and the referee rolls. */
  static GameResult play(Launch first, Launch second, Duration timeout, Die die, int rounds) {
    try (Program x = new Program(first, timeout);
        Program o = new Program(second, timeout)) {
      return play(
          new ProgramSeat(x, Player.MAX, false),
          new ProgramSeat(o, Player.MIN, false),
          round -> die.roll(),
          rounds);
    }
  }

  private void playRounds(int rounds) throws Forfeit {
    x.open();
    o.open();
    for (int round = 1; round <= rounds && !game.isOver(); ) {
      Interrupts.check();
      if (game.toMove() == Player.MAX) {
        announce(x.move(game), List.of(o));
      } else if (game.toMove() == Player.MIN) {
        announce(o.move(game), List.of(x));
      } else {
        rollDie(round++);
      }
    }
    if (game.isOver()) {
      // The loser's slip after the end cannot excuse the winner's, so the winner is heard first.
      (game.utility() > 0 ? x : o).finish(true);
      (game.utility() > 0 ? o : x).finish(false);
    }
  }

  private void rollDie(int round) throws Forfeit {
    for (Seat seat : List.of(x, o)) {
      Optional<Move> roll = seat.roll(game);
      if (roll.isPresent()) {
        announce(roll.get(), List.of(seat.equals(x) ? o : x));
        return;
      }
    }
    announce(die.apply(round), List.of(x, o));
  }

  private void announce(Move move, List<Seat> listeners) throws Forfeit {
    Earthquake before = game;
    game = game.play(move);
    moves.add(move);
    for (Seat listener : listeners) {
      listener.tell(before, move);
    }
  }
}
