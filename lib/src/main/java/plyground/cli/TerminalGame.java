package plyground.cli;

import java.io.IOException;
import java.util.function.Function;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** One game of Connect Earthquake between the computer and whoever answers its questions. */
final class TerminalGame {
  private TerminalGame() {}

  static void play(Dialogue user, Function<Earthquake, Move> computer, Die die) throws IOException {
    Player usersSide = user.askYesOrNo(Protocol.GO_FIRST) ? Player.MAX : Player.MIN;
    boolean computerRolls = user.askYesOrNo(Protocol.WHO_ROLLS);
    Earthquake game = Earthquake.empty();
    user.say(game.board());
    while (!game.isOver()) {
      if (game.toMove() == Player.CHANCE) {
        game = game.play(computerRolls ? die.roll() : reportedRoll(user));
        user.say(Protocol.QUAKE_CHECK + game.board());
      } else if (game.toMove() == usersSide) {
        game = game.play(user.askSlot(Protocol.ENTER_SLOT));
        user.say(Protocol.YOUR_MOVE + game.board());
      } else {
        game = game.play(computer.apply(game));
        user.say(Protocol.MY_MOVE + game.board());
      }
    }
    boolean userWon = (game.utility() > 0) == (usersSide == Player.MAX);
    user.say((userWon ? Protocol.YOU_WIN : Protocol.I_WIN) + "\n");
  }

  private static Move reportedRoll(Dialogue user) throws IOException {
    return user.askYesOrNo(Protocol.DID_IT_QUAKE) ? Move.QUAKE : Move.CALM;
  }
}
