package plyground.view.internal.tree;

import plyground.adversarial.Derivation;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Gallery;
import plyground.view.internal.Page;

/** The views of trees, derivations, Tic-Tac-Twist and Yahtzee. */
public final class TreeViews {
  private TreeViews() {}

  public static void register(Gallery gallery) {
    gallery.addScene(Tree.class, TreePictures::of);
    gallery.addScene(Derivation.class, TreePictures::of);
    gallery.addView(Derivation.class, TreeViews::view);
    gallery.addFilm(Derivation.class, DerivationFilm::of);
    gallery.addScene(TicTacTwist.class, TwistScenes::board);
    gallery.addThumbnail(TicTacTwist.class, TwistScenes::thumbnail);
    gallery.addScene(Yahtzee.class, DiceScenes::roll);
    gallery.addThumbnail(Yahtzee.class, DiceScenes::thumbnail);
  }

  private static View view(Derivation derivation) {
    View both = View.column(Picture.of(derivation), View.text(summary(derivation)));
    return new Page(both.html(), derivation.toString());
  }

  /** The value, the best moves and how much was visited, with the minus sign of the picture. */
  static String summary(Derivation derivation) {
    return derivation
        .toString()
        .lines()
        .findFirst()
        .orElseThrow()
        .replaceFirst("value -", "value −");
  }
}
