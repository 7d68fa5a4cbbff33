package plyground.cli;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import plyground.cli.WinningLine.Direction;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** The referee's own players, each of which brings out another part of a program. */
record TestOpponent(Die die) {
  private static final int STRONG_DEPTH = 7;

  /** A random move, which wins only if every move does. */
  Seat careless() {
    return game -> pick(game, List.of(next -> !next.isOver()));
  }

  Seat strong() {
    return Computer.atDepth(STRONG_DEPTH)::apply;
  }

  /** Is happy to win or to lose by one of these kinds of line, and tries to prevent all others. */
  Seat steeringTo(Set<Direction> wanted) {
    return game ->
        pick(
            game,
            List.of(
                next -> endsAsWanted(next, wanted),
                next -> isSafe(next, wanted, 1),
                next -> isSafe(next, wanted, 0),
                next -> !next.isOver()));
  }

  /** A random one of the moves that fulfil the first wish that any move fulfils. */
  private Move pick(Earthquake game, List<Predicate<Earthquake>> wishes) {
    for (Predicate<Earthquake> wish : wishes) {
      List<Move> moves = game.moves().stream().filter(move -> wish.test(game.play(move))).toList();
      if (!moves.isEmpty()) {
        return moves.get(die.pick(moves.size()));
      }
    }
    return Move.SLOT_1;
  }

  private static boolean endsAsWanted(Earthquake game, Set<Direction> wanted) {
    return game.isOver()
        && WinningLine.in(game).filter(line -> wanted.contains(line.direction())).isPresent();
  }

  /**
   * Whether the program, which is to move, can be kept from other lines for so many more rounds.
   */
  private static boolean isSafe(Earthquake game, Set<Direction> wanted, int rounds) {
    if (game.isOver()) {
      return endsAsWanted(game, wanted);
    }
    return successors(game).stream()
        .allMatch(
            reply ->
                reply.isOver()
                    ? endsAsWanted(reply, wanted)
                    : rounds == 0
                        || successors(reply).stream().anyMatch(n -> isSafe(n, wanted, rounds - 1)));
  }

  /** The positions after the next piece, if there is no quake before it. */
  private static List<Earthquake> successors(Earthquake game) {
    Earthquake ready = game.moves().get(0).isRoll() ? game.play(Move.CALM) : game;
    return ready.moves().stream().map(ready::play).toList();
  }
}
