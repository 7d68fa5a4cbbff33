package plyground.game.internal;

/** A position whose players have marks, so that a sentence can say "X B2" for the move B2. */
public interface Marked {
  /** The mark of the player to move. */
  char mark();
}
