package plyground.exercise;

import plyground.exercise.internal.tree.DescriptionCheck;
import plyground.exercise.internal.tree.EarlierAnswers;
import plyground.exercise.internal.tree.PruningChecks;
import plyground.exercise.internal.tree.ValueChecks;
import plyground.game.Tree;
import plyground.view.View;

/**
 * The checks of a tree, for a part that builds on your earlier answers. An answer passes if it is
 * right, or if it follows rightly from yours. So one slip costs once. {@link Check#after} makes
 * one.
 */
public final class LaterCheck {
  private final EarlierAnswers earlier;

  LaterCheck(EarlierAnswers earlier) {
    this.earlier = earlier;
  }

  /** Like {@link Check#value}. */
  public View value(Tree tree, String answer) {
    return Replies.to(() -> ValueChecks.value(earlier, tree, answer));
  }

  /** Like {@link Check#values}. */
  public View values(Tree tree, String answer) {
    return Replies.to(() -> ValueChecks.values(earlier, tree, answer));
  }

  /** Like {@link Check#bestMove}. */
  public View bestMove(Tree tree, String answer) {
    return Replies.to(() -> ValueChecks.bestMove(earlier, tree, answer));
  }

  /** Like {@link Check#bestOrder}. */
  public View bestOrder(Tree tree, String answer) {
    return Replies.to(() -> PruningChecks.bestOrder(earlier, tree, answer));
  }

  /** Like {@link Check#pruned(Tree, String, String)}. */
  public View pruned(Tree tree, String order, String answer) {
    return Replies.to(() -> PruningChecks.pruned(earlier, tree, order, answer));
  }

  /** Like {@link Check#cuts(Tree, String, String)}. */
  public View cuts(Tree tree, String order, String answer) {
    return Replies.to(() -> PruningChecks.cuts(earlier, tree, order, answer));
  }

  /** Like {@link Check#shape}. */
  public View shape(Tree tree, String answer) {
    return Replies.to(() -> DescriptionCheck.run(earlier, tree, answer));
  }
}
