package plyground.game;

/** Who decides what happens next. */
public enum Player {
  /** Wants the greatest utility. */
  MAX,
  /** Wants the least utility. */
  MIN,
  /** Draws an outcome at random, and uses up no depth. */
  CHANCE;

  /** MIN for MAX and MAX for MIN. Chance has no opponent and stays chance. */
  public Player opponent() {
    return switch (this) {
      case MAX -> MIN;
      case MIN -> MAX;
      case CHANCE -> CHANCE;
    };
  }
}
