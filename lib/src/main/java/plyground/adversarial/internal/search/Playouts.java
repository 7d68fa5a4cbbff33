package plyground.adversarial.internal.search;

import plyground.game.Player;

/**
 * A game that is played from its start again and again. Monte Carlo tree search asks nothing else,
 * so one search serves positions and typed trees. A move is its index among the current moves.
 */
public interface Playouts {
  /** Goes back to the start. */
  void restart();

  boolean isOver();

  Player toMove();

  int moveCount();

  /** Draws one of chance's outcomes, without playing it. */
  int roll();

  /** Plays a move or an outcome of the search tree. */
  void play(int move);

  /** Plays on outside the search tree: the playout policy's move, or what chance draws. */
  void playByPolicy();

  /** Ends the playout, and gives what it was worth to MAX. */
  double finish();
}
