package plyground.view.internal.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import plyground.adversarial.Match;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/**
 * A match as a picture and as an animation: on its game's own board, or else as a strip of
 * positions.
 */
public final class MatchScenes {
  /** Draws a match of X against O as it stood after some of its turns. */
  public interface Board {
    Scene after(Match<?, ?> match, int turns);
  }

  private static final Map<Class<?>, Board> BOARDS = new ConcurrentHashMap<>();
  private static final int LONGEST_NAME = 40;
  private static final TextStyle TEXT = TextStyle.of(14);

  private MatchScenes() {}

  /** Gives the matches on one type of position their own board. */
  public static void addBoard(Class<?> position, Board board) {
    BOARDS.put(position, board);
  }

  private static Optional<Board> boardOf(Match<?, ?> match) {
    return Optional.ofNullable(BOARDS.get(match.end().getClass()));
  }

  static Scene scene(Match<?, ?> match) {
    Scene picture =
        boardOf(match)
            .map(board -> board.after(match, match.turns().size()))
            .orElseGet(() -> MatchStrip.of(match));
    String work =
        Text.count(match.moves().size(), "move")
            + (match.nodes() == 0 ? "" : ", " + Text.count(match.nodes(), "node"));
    return Scene.column(
        3,
        List.of(
            players(match, picture.width()),
            picture,
            Scene.text(result(match), TEXT.bold()),
            Scene.text(work, TEXT)));
  }

  /** Who played which side, on one line if that is no wider than the picture. */
  private static Scene players(Match<?, ?> match, double width) {
    List<Scene> both = List.of(player(match, Player.MAX), player(match, Player.MIN));
    Scene line = Scene.row(14, both);
    return line.width() <= width + 40 ? line : Scene.column(0, both);
  }

  private static Scene player(Match<?, ?> match, Player player) {
    String name = TextStyle.oneLine(match.name(player), LONGEST_NAME);
    if (boardOf(match).isEmpty()) {
      return Scene.text(player + ": " + name, TEXT);
    }
    Scene piece = ConnectSketch.piece(player == Player.MAX, side(match, player), 24);
    return Scene.row(2, List.of(piece, Scene.text(name, TEXT)));
  }

  private static String side(Match<?, ?> match, Player player) {
    return boardOf(match).isEmpty() ? player.toString() : player == Player.MAX ? "X" : "O";
  }

  private static String result(Match<?, ?> match) {
    String margin =
        Math.abs(match.utility()) == 1 ? "" : " by " + Text.number(Math.abs(match.utility()));
    return match
        .winner()
        .map(player -> side(match, player) + " wins" + margin)
        .orElse(match.isFinished() ? "A draw" : "Unfinished");
  }

  static Animation animation(Match<?, ?> match) {
    return new Animation(
        match.positions().size(),
        turns -> new Animation.Frame(frame(match, turns), reason(match, turns)));
  }

  private static Scene frame(Match<?, ?> match, int turns) {
    Object position = match.positions().get(turns);
    Scene picture =
        boardOf(match)
            .map(board -> board.after(match, turns))
            .orElseGet(() -> Gallery.ALL.scene(position));
    return Scene.column(3, List.of(players(match, picture.width()), picture));
  }

  private static String reason(Match<?, ?> match, int turns) {
    String ending = turns == match.turns().size() ? " " + result(match) + "." : "";
    if (turns == 0) {
      return "The start." + ending;
    }
    Match.Turn<?> turn = match.turns().get(turns - 1);
    if (turn.player() == Player.CHANCE) {
      return "Chance draws " + turn.move() + "." + ending;
    }
    String search = turn.nodes() == 0 ? "" : " after searching " + Text.count(turn.nodes(), "node");
    String value =
        Double.isNaN(turn.value())
            ? ""
            : ", and values the game at " + Text.signed(Text.number(turn.value()));
    return side(match, turn.player()) + " plays " + turn.move() + search + value + "." + ending;
  }
}
