package plyground.view.internal.tree;

import plyground.adversarial.Derivation;
import plyground.adversarial.MoveOrders;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.Html;
import plyground.view.internal.HtmlView;
import plyground.view.internal.TopicViews;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Svg;

/** The views of trees, derivations, Tic-Tac-Twist and Yahtzee. */
public final class TreeViews implements TopicViews {
  private static final int NARROWEST_CAPTION = 380;

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Tree.class, TreePictures::of);
    gallery.addScene(Derivation.class, TreePictures::of);
    gallery.addView(
        Derivation.class, derivation -> captioned(derivation, TreePictures.summary(derivation)));
    gallery.addAnimation(Derivation.class, DerivationAnimation::of);
    gallery.addView(MoveOrders.class, OrderTable::of);
    gallery.addScene(MoveOrders.Order.class, order -> TreePictures.of(order.derivation()));
    gallery.addView(MoveOrders.Order.class, order -> captioned(order, order.toString()));
    gallery.addAnimation(
        MoveOrders.Order.class, order -> DerivationAnimation.of(order.derivation()));
    gallery.addScene(TicTacTwist.class, TwistScenes::board);
    gallery.addThumbnail(TicTacTwist.class, TwistScenes::thumbnail);
    gallery.addScene(Yahtzee.class, DiceScenes::roll);
    gallery.addThumbnail(Yahtzee.class, DiceScenes::thumbnail);
  }

  /** The caption wraps near the picture's width, so that two results fit side by side. */
  public static View captioned(Object result, String caption) {
    Scene scene = Gallery.ALL.scene(result);
    String picture = new Drawing(scene, result.toString()).html();
    int width = Math.max(Svg.outer(scene.width()), NARROWEST_CAPTION);
    String text = Html.paragraph(Html.escape(caption));
    return new HtmlView(
        picture + "<div style=\"max-width:" + width + "px\">" + text + "</div>", result.toString());
  }
}
