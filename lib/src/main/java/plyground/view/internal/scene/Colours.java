package plyground.view.internal.scene;

import plyground.game.Player;

/**
 * The palette, as {@code #rrggbb}. Its hues stay apart for colour-blind readers; still, never let
 * colour alone carry a meaning. Every picture lies on its own paper, so it reads in a dark theme.
 */
public final class Colours {
  public static final String NONE = "none";
  public static final String PAPER = "#ffffff";
  public static final String BLACK = "#1c2430";
  public static final String GREY = "#5d6673";
  public static final String FAINT = "#a9b0ba";
  public static final String WASH = "#eef0f3";

  /** MAX and X. */
  public static final String BLUE = "#0b62a4";

  public static final String BLUE_WASH = "#dbeaf7";

  /** MIN and O. */
  public static final String ORANGE = "#b85300";

  public static final String ORANGE_WASH = "#fde6d0";

  /** Chance, and what is right or chosen. */
  public static final String GREEN = "#00795a";

  public static final String GREEN_WASH = "#d9f2e8";

  /** Cuts, conflicts and mistakes. */
  public static final String RED = "#c0233b";

  public static final String RED_WASH = "#fbdde1";

  public static final String PURPLE = "#7a4aa8";

  /** Where to look now. */
  public static final String HIGHLIGHT = "#ffe27a";

  private Colours() {}

  /** The pale colour of a player. */
  public static String wash(Player player) {
    return switch (player) {
      case MAX -> BLUE_WASH;
      case MIN -> ORANGE_WASH;
      case CHANCE -> GREEN_WASH;
    };
  }
}
