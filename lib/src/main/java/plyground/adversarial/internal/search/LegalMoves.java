package plyground.adversarial.internal.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** Finds a chosen move among a position's own, or says why it is not there. */
public final class LegalMoves {
  private static final int MOST_MOVES_LISTED = 32;

  private LegalMoves() {}

  /** The position's own move that equals the chosen one or, failing that, has its label. */
  public static <M> M find(
      String agent, @Nullable Object chosen, List<M> moves, Position<?, ?> position) {
    return match(chosen, moves)
        .orElseThrow(
            () -> CheckedGame.mistake(whyIllegal(agent, chosen, moves, position), position));
  }

  private static <M> Optional<M> match(@Nullable Object chosen, List<M> moves) {
    String label = String.valueOf(chosen);
    return moves.stream()
        .filter(move -> Objects.deepEquals(move, chosen))
        .findFirst()
        .or(() -> moves.stream().filter(move -> label.equals(String.valueOf(move))).findFirst());
  }

  private static String whyIllegal(
      String agent, @Nullable Object chosen, List<?> moves, Position<?, ?> position) {
    if (position.moves().stream().anyMatch(again -> match(again, moves).isEmpty())) {
      return "moves() gives other moves each time that it is called. Make a move a number, a text or a record, and leave anything random to Player.CHANCE.";
    }
    return Text.format(
        "%s is not a legal move, but %s chose it. An agent must return one of moves(), here %s.",
        Text.quote(String.valueOf(chosen)), agent, Text.and(moves, MOST_MOVES_LISTED));
  }
}
