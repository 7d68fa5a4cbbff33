package plyground.adversarial;

import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import plyground.adversarial.internal.search.LegalMoves;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** The referee of a single move: an agent is asked only when it can move, and must move legally. */
final class CheckedAgent {
  /** Stands in when the caller gave no generator, and asks for one as soon as it is used. */
  static final RandomGenerator NO_GENERATOR =
      () -> {
        throw new BadInputException(
            "Chance and random agents need a generator. Pass one as the last argument, as in"
                + " Match.play(start, max, min, new Random(1)) or agent.decide(position, new"
                + " Random(1)).");
      };

  private CheckedAgent() {}

  /** Asks an agent, whose answer is a move or a decision. */
  static Decision decide(String agent, Position<?, ?> position, Supplier<?> ask) {
    Interrupts.check();
    if (position.isOver()) {
      throw new BadInputException("This game is over, so there is no move to choose.");
    }
    if (CheckedGame.toMove(position) == Player.CHANCE) {
      throw new BadInputException(
          "It is chance's turn, not a player's. Play one of the outcomes first, or use Match.play.");
    }
    List<?> moves = CheckedGame.movesWatched(position);
    Object answer = ask.get();
    if (answer instanceof Decision said) {
      Object move = LegalMoves.find(agent, said.move(), moves, position);
      return new Decision(move, said.value(), said.nodes(), said.leaves());
    }
    return new Decision(LegalMoves.find(agent, answer, moves, position), Double.NaN, 0, 0);
  }

  /** The position after a decision that was checked against it. */
  @SuppressWarnings("unchecked") // a position's successors have its own type
  static <Q extends Position<?, ?>> Q after(Q position, Decision decision) {
    return (Q) play((Position<?, ?>) position, decision);
  }

  private static <P extends Position<P, M>, M> P play(Position<P, M> position, Decision decision) {
    return CheckedGame.playWatched(
        position, LegalMoves.find("the agent", decision.move(), position.moves(), position));
  }
}
