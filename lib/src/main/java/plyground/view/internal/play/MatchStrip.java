package plyground.view.internal.play;

import java.util.ArrayList;
import java.util.List;
import plyground.adversarial.Match;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A match of any game, as its positions in reading order. A long one has its middle left out. */
final class MatchStrip {
  private static final double WIDTH = 860;
  private static final double HEIGHT = 300;
  private static final double GAP = 8;
  private static final int MOST_CARDS = 40;
  private static final int LONGEST_MOVE = 20;

  private MatchStrip() {}

  static Scene of(Match<?, ?> match) {
    int positions = match.positions().size();
    for (int shown = Math.min(positions, MOST_CARDS); ; shown--) {
      List<Scene> cards = new ArrayList<>();
      for (int i = 0; i < shown; i++) {
        if (i == shown / 2 && shown < positions) {
          String gap = "… " + Text.count(positions - shown, "turn") + " …";
          cards.add(Scene.text(gap, TextStyle.of(13).in(Colours.GREY)));
        }
        cards.add(card(match, i < shown / 2 ? i : positions - shown + i));
      }
      Scene strip = Grid.tiled(cards, GAP, WIDTH);
      if (strip.height() <= HEIGHT || shown <= 2) {
        return strip;
      }
    }
  }

  /** A position under the turn that led to it. */
  private static Scene card(Match<?, ?> match, int turns) {
    String heading = "Start";
    String wash = Colours.WASH;
    if (turns > 0) {
      Match.Turn<?> turn = match.turns().get(turns - 1);
      Player player = turn.player();
      heading =
          (player == Player.CHANCE ? "chance" : player.toString())
              + ": "
              + Text.shorten(String.valueOf(turn.move()), LONGEST_MOVE);
      wash = Colours.wash(player);
    }
    Scene position = Gallery.ALL.thumbnail(match.positions().get(turns));
    Scene card = Scene.column(3, List.of(Scene.text(heading, TextStyle.of(13).bold()), position));
    return card.padded(6).onBox(6, Pen.filled(wash));
  }
}
