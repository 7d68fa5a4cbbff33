package plyground.view.internal.tree;

import plyground.view.internal.Gallery;

/** The views of trees, derivations, Tic-Tac-Twist and Yahtzee. */
public final class TreeViews {
  private TreeViews() {}

  public static void register(Gallery gallery) {}
}
