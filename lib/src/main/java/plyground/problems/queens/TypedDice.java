package plyground.problems.queens;

import java.util.Arrays;
import java.util.List;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** A student's own rolls and draws, each of which must be used exactly once. */
final class TypedDice implements DiceSource {
  private static final int MOST_ROLLS = 200;

  private final int[] rolls;
  private final int[] draws;
  private final int highestDraw;
  private int rolled;
  private int drawn;

  TypedDice(int queens, String rolls, String draws) {
    // The Total of two boards on which all queens attack, if each pair is counted twice.
    highestDraw = 2 * queens * (queens - 1);
    this.rolls = Numerals.parse("The list of rolls", rolls);
    // A lone draw such as "12" is one number, where a run of rolls is one for each digit.
    this.draws =
        draws.strip().matches("[0-9]{2}")
            ? new int[] {Integer.parseInt(draws.strip())}
            : Numerals.parse("The list of draws", draws);
    Require.between("The number of rolls", this.rolls.length, 0, MOST_ROLLS);
    for (int i = 0; i < this.rolls.length; i++) {
      if (this.rolls[i] < 1 || this.rolls[i] > SIDES) {
        throw new BadInputException(
            Text.format("Roll %d is %d, but a die shows 1 to %d.", i + 1, this.rolls[i], SIDES));
      }
    }
  }

  @Override
  public int roll(String purpose) {
    if (rolled == rolls.length) {
      throw new BadInputException(
          Text.format(
              "Too few rolls: after your %d, one is still needed for %s. Roll again, and add it"
                  + " at the end.",
              rolled, purpose));
    }
    return rolls[rolled++];
  }

  /** The student works out Total, so no message gives it, and a miscount stops nothing. */
  @Override
  public int draw(int total, String purpose) {
    if (drawn == draws.length) {
      throw new BadInputException(
          Text.format(
              "Too few draws: after your %d, one is still needed for %s. Draw six numbers in all,"
                  + " each from 1 to Total.",
              drawn, purpose));
    }
    int draw = draws[drawn++];
    if (draw < 1 || draw > highestDraw) {
      throw new BadInputException(
          Text.format(
              "Draw %d, for %s, is %d, but must be from 1 to Total.", drawn, purpose, draw));
    }
    return draw;
  }

  @Override
  public boolean hasDraws() {
    return draws.length > 0;
  }

  @Override
  public List<Integer> unusedRolls() {
    return Arrays.stream(rolls).skip(rolled).boxed().toList();
  }

  @Override
  public void finish(String why) {
    requireAllUsed("roll", rolls, rolled, why);
    requireAllUsed("draw", draws, drawn, why);
  }

  private static void requireAllUsed(String noun, int[] given, int used, String why) {
    if (used < given.length) {
      List<Integer> spare = Arrays.stream(given).skip(used).boxed().toList();
      throw new BadInputException(
          Text.format(
              "Too many %ss: %s after %s. Remove the rest: %s.",
              noun, why, Text.count(used, noun), Text.and(spare, 8)));
    }
  }
}
