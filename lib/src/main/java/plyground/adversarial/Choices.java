package plyground.adversarial;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.Rules;

/** The referee of a single move: an agent is asked only when it can move, and must move legally. */
final class Choices {
  /** Stands in when the caller gave no generator, and asks for one as soon as it is used. */
  static final RandomGenerator NO_GENERATOR =
      () -> {
        throw new BadInputException(
            "Chance and random agents need a generator. Pass one as the last argument, as in"
                + " Match.play(start, max, min, new Random(1)) or agent.decide(position, new"
                + " Random(1)).");
      };

  private static final int MOST_MOVES_LISTED = 32;

  private Choices() {}

  /** Asks an agent, whose answer is a move or a decision. */
  static Decision decide(String agent, Position<?, ?> position, Supplier<?> ask) {
    Interrupts.check();
    if (position.isOver()) {
      throw new BadInputException("This game is over, so there is no move to choose.");
    }
    if (Rules.toMove(position) == Player.CHANCE) {
      throw new BadInputException(
          "It is chance's turn, not a player's. Play one of the outcomes first, or use Match.play.");
    }
    List<?> moves = Rules.movesWatched(position);
    Object answer = ask.get();
    if (answer instanceof Decision said) {
      Object move = legal(agent, said.move(), moves, position);
      return new Decision(move, said.value(), said.nodes(), said.leaves());
    }
    return new Decision(legal(agent, answer, moves, position), Double.NaN, 0, 0);
  }

  /** The position's own move that equals the chosen one or, failing that, has its label. */
  static <M> M legal(
      String agent, @Nullable Object chosen, List<M> moves, Position<?, ?> position) {
    return find(chosen, moves)
        .orElseThrow(() -> Rules.mistake(whyIllegal(agent, chosen, moves, position), position));
  }

  private static <M> Optional<M> find(@Nullable Object chosen, List<M> moves) {
    String label = String.valueOf(chosen);
    return moves.stream()
        .filter(move -> Objects.deepEquals(move, chosen))
        .findFirst()
        .or(() -> moves.stream().filter(move -> label.equals(String.valueOf(move))).findFirst());
  }

  private static String whyIllegal(
      String agent, @Nullable Object chosen, List<?> moves, Position<?, ?> position) {
    if (position.moves().stream().anyMatch(again -> find(again, moves).isEmpty())) {
      return "moves() gives other moves each time that it is called. Make a move a number, a text or a record, and leave anything random to Player.CHANCE.";
    }
    return Text.format(
        "%s is not a legal move, but %s chose it. An agent must return one of moves(), here %s.",
        Text.quote(String.valueOf(chosen)), agent, Text.and(moves, MOST_MOVES_LISTED));
  }

  /** The position after a decision that was checked against it. */
  @SuppressWarnings("unchecked") // a position's successors have its own type
  static <Q extends Position<?, ?>> Q after(Q position, Decision decision) {
    return (Q) play((Position<?, ?>) position, decision);
  }

  private static <P extends Position<P, M>, M> P play(Position<P, M> position, Decision decision) {
    return Rules.playWatched(
        position, legal("the agent", decision.move(), position.moves(), position));
  }
}
