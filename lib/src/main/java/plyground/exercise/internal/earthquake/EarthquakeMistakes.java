package plyground.exercise.internal.earthquake;

import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/** The classic mistakes in expectiminimax. */
final class EarthquakeMistakes {
  static final Mistake UNWEIGHTED =
      Mistake.slip(
          "outcomes not weighted",
          "The outcomes are averaged without their weights. A quake is rarer than calm.");
  static final Mistake WEIGHTS_SWAPPED =
      Mistake.slip(
          "weights swapped", "The two probabilities are swapped. A quake happens only on a 1.");
  static final Mistake NOT_DIVIDED =
      Mistake.slip(
          "weighted sum not divided",
          "The weights are whole numbers. Divide the weighted sum by their total.");
  static final Mistake DIVIDED_BY_COUNT =
      Mistake.slip(
          "weighted sum divided by 2",
          "The weighted sum is divided by the number of outcomes. Divide it by the total weight.");
  static final Mistake DIVIDED_TWICE =
      Mistake.slip(
          "average divided twice",
          "The weighted average is also divided by the number of outcomes.");
  static final Mistake WORTH_NOTHING =
      Mistake.omission(
          "chance nodes worth 0",
          "Every chance node comes out as 0. If you divide whole numbers, note that in Java 5 / 6 is 0.");
  static final Mistake NO_QUAKE =
      Mistake.omission(
          "quake left out",
          "The quake is left out. A chance node averages over both of its outcomes.");
  static final Mistake CHANCE_AS_MIN =
      Mistake.slip(
          "die treated as MIN",
          "The die is treated as MIN. A chance node takes the weighted average.");
  static final Mistake CHANCE_AS_MAX =
      Mistake.slip(
          "die treated as MAX",
          "The die is treated as MAX. A chance node takes the weighted average.");
  static final Mistake CHANCE_USES_DEPTH =
      Mistake.slip(
          "die uses up depth", "A roll of the die uses up depth. Only the players' moves do.");
  static final Mistake EVALUATES_FIRST =
      Mistake.slip(
          "evaluates before the terminal test",
          "It evaluates before the terminal test. A finished game is worth its utility(), even at the"
              + " depth limit.");
  static final Mistake EVALUATES_FINISHED =
      Mistake.slip(
          "evaluates a finished game",
          "A finished game is given to evaluate, which only guesses. Return its utility().");
  static final Mistake ONE_TOO_DEEP =
      Mistake.slip(
          "one move too deep", "The search goes one move too deep. Evaluate when the depth is 0.");
  static final Mistake MIN_MAXIMISES =
      Mistake.slip(
          "O maximises", "O takes the greatest value. Values are for X, so O takes the least.");
  static final Mistake MAX_MINIMISES =
      Mistake.slip(
          "X minimises", "X takes the least value. Values are for X, so X takes the greatest.");
  static final Mistake STARTS_AT_ZERO =
      Mistake.slip(
          "best value starts at 0",
          "The best value so far starts at 0. Start below every value for X, and above for O.");
  static final Mistake MAX_STARTS_AT_ZERO =
      Mistake.slip(
          "best value starts at 0",
          "X's best value starts at 0, or at Double.MIN_VALUE, which is just above 0. Start below"
              + " every value.");
  static final Mistake WINDOW_THROUGH_CHANCE =
      Mistake.slip(
          "alpha and beta passed through chance",
          "α and β pass through a chance node unchanged. A cut returns only a bound, and a bound must"
              + " not be averaged.");
  static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          UNWEIGHTED,
          WEIGHTS_SWAPPED,
          NOT_DIVIDED,
          DIVIDED_BY_COUNT,
          DIVIDED_TWICE,
          WORTH_NOTHING,
          NO_QUAKE,
          CHANCE_AS_MIN,
          CHANCE_AS_MAX,
          CHANCE_USES_DEPTH,
          EVALUATES_FIRST,
          EVALUATES_FINISHED,
          ONE_TOO_DEEP,
          MIN_MAXIMISES,
          MAX_MINIMISES,
          STARTS_AT_ZERO,
          MAX_STARTS_AT_ZERO,
          WINDOW_THROUGH_CHANCE);

  private EarthquakeMistakes() {}
}
