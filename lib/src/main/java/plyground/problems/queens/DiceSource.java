package plyground.problems.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Where a generation's rolls and draws come from. {@code purpose} is named if one is missing. */
interface DiceSource {
  int SIDES = 6;

  /** One roll of a six-sided die. */
  int roll(String purpose);

  /** A number from 1 to {@code total}. */
  int draw(int total, String purpose);

  /** Whether there are any draws. A student has none before they have worked out Total. */
  default boolean hasDraws() {
    return true;
  }

  /** The rolls that were given and are not used yet. */
  default List<Integer> unusedRolls() {
    return List.of();
  }

  /** Called once the generation is complete; {@code why} says why nothing more is needed. */
  default void finish(String why) {}

  /** Every roll up to the first that is at most {@code highest}, which comes last. */
  default List<Integer> rollUpTo(int highest, String purpose) {
    List<Integer> rolls = new ArrayList<>();
    do {
      rolls.add(roll(purpose));
    } while (rolls.get(rolls.size() - 1) > highest);
    return List.copyOf(rolls);
  }

  static DiceSource of(RandomGenerator random) {
    return new DiceSource() {
      @Override
      public int roll(String purpose) {
        return 1 + random.nextInt(SIDES);
      }

      @Override
      public int draw(int total, String purpose) {
        return 1 + random.nextInt(total);
      }
    };
  }
}
