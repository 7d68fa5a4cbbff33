package plyground.exercise.internal.paper;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.adversarial.Derivation;
import plyground.core.Fraction;
import plyground.game.Player;

/** The reason for a cut as a student wrote it, turned so that the greater side comes first. */
record Inequality(Side greater, Side lesser, boolean isStrict) {
  static final String HOW_TO_WRITE =
      "Write each cut as its node, a colon and its inequality in numbers, such as 17 >= 12 or"
          + " v = 12 <= alpha = 17. Put commas between cuts, or write \"none\".";

  private static final Pattern RELATION = Pattern.compile(">=|<=|=>|=<|[≥≤⩾⩽<>]");
  private static final String NAME = "(v|alpha|beta|α|β)";
  private static final Pattern SIDE =
      Pattern.compile("(?:" + NAME + " ?=? ?)?(" + Answers.NUMBER + ")(?: ?=? ?" + NAME + ")?\\.?");

  /** A number, and the name that was given to it: "v", "α", "β" or none. */
  record Side(Fraction number, String name) {}

  static Inequality read(String tidy) {
    Matcher relation = RELATION.matcher(tidy);
    if (!relation.find()) {
      throw Answers.unreadable(tidy, HOW_TO_WRITE);
    }
    Side left = side(tidy.substring(0, relation.start()), tidy);
    Side right = side(tidy.substring(relation.end()), tidy);
    boolean isStrict = relation.group().matches("[<>]");
    return relation.group().matches(".?[>≥⩾].?")
        ? new Inequality(left, right, isStrict)
        : new Inequality(right, left, isStrict);
  }

  private static Side side(String text, String whole) {
    Matcher side = SIDE.matcher(text.replaceAll("[()]", "").strip());
    if (!side.matches()) {
      throw Answers.unreadable(whole, HOW_TO_WRITE);
    }
    String name = side.group(1) != null ? side.group(1) : side.group(3);
    return new Side(
        Answers.number(side.group(2)),
        name == null ? "" : name.replace("alpha", "α").replace("beta", "β"));
  }

  /** Whether a node's v has reached its bound, after this step. */
  static boolean holdsAfter(Derivation.Step update) {
    Fraction v = update.v().orElseThrow();
    return update.node().player() == Player.MAX
        ? v.isAtLeast(update.beta().orElseThrow())
        : v.isAtMost(update.alpha().orElseThrow());
  }

  /**
   * What is wrong with this as the reason to stop after a step. α ≥ β is as good as either form.
   */
  Optional<String> faultAfter(Derivation.Step update) {
    boolean isMax = update.node().player() == Player.MAX;
    Side v = isMax ? greater : lesser;
    Side bound = isMax ? lesser : greater;
    String boundName = isMax ? "β" : "α";
    Fraction trueV = update.v().orElseThrow();
    Fraction trueBound = (isMax ? update.beta() : update.alpha()).orElseThrow();
    if (v.name.equals(boundName)
        || !(bound.name.isEmpty() || bound.name.equals(boundName))
        || greater.number.isLessThan(lesser.number)) {
      return Optional.of(isMax ? "A MAX node stops when v ≥ β." : "A MIN node stops when v ≤ α.");
    }
    if (!v.number.equals(trueV)) {
      return Optional.of("v is the best value among the children searched so far, not among all.");
    }
    if (!bound.number.equals(trueBound)) {
      return Optional.of(
          boundName
              + (isMax ? " is the least value that MIN" : " is the greatest value that MAX")
              + " is already sure of on the way from the root.");
    }
    return isStrict && trueV.equals(trueBound)
        ? Optional.of("The two sides are equal, so write >= or <=.")
        : Optional.empty();
  }
}
