package plyground.exercise.internal.search;

import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/** The classic mistakes in minimax, alpha-beta and expectiminimax. */
final class SearchMistakes {
  static final Mistake UNWEIGHTED =
      Mistake.slip(
          "outcomes not weighted",
          "The outcomes are averaged without their weights. Some are more likely than others.");
  static final Mistake WEIGHTS_SWAPPED =
      Mistake.slip(
          "weights swapped", "The probabilities are swapped. Ask weight(outcome) for each.");
  static final Mistake NOT_DIVIDED =
      Mistake.slip(
          "weighted sum not divided",
          "The weights are whole numbers. Divide the weighted sum by their total.");
  static final Mistake DIVIDED_BY_COUNT =
      Mistake.slip(
          "weighted sum divided by the count",
          "The weighted sum is divided by the number of outcomes. Divide it by the total weight.");
  static final Mistake DIVIDED_TWICE =
      Mistake.slip(
          "average divided twice",
          "The weighted average is also divided by the number of outcomes.");
  static final Mistake WORTH_NOTHING =
      Mistake.slip(
          "chance nodes worth 0",
          "Every chance node comes out as 0. If you divide whole numbers, note that in Java 5 / 6 is 0.");
  static final Mistake LIKELIEST_ONLY =
      Mistake.omission(
          "outcomes left out",
          "Only the most likely outcome counts. A chance node averages over all its outcomes.");
  static final Mistake CHANCE_AS_MIN =
      Mistake.slip(
          "chance treated as MIN",
          "Chance is treated as MIN. A chance node takes the weighted average.");
  static final Mistake CHANCE_AS_MAX =
      Mistake.slip(
          "chance treated as MAX",
          "Chance is treated as MAX. A chance node takes the weighted average.");
  static final Mistake CHANCE_USES_DEPTH =
      Mistake.slip(
          "chance uses up depth",
          "An outcome of chance uses up depth. Only the players' moves do.");
  static final Mistake WINDOW_THROUGH_CHANCE =
      Mistake.slip(
          "alpha and beta passed through chance",
          "α and β pass through a chance node unchanged. A cut returns only a bound, and a bound must"
              + " not be averaged.");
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
  static final Mistake ONE_TOO_SHALLOW =
      Mistake.slip(
          "one move too shallow",
          "The search stops one move too early. Evaluate when the depth is 0.");
  static final Mistake MIN_MAXIMISES =
      Mistake.slip(
          "MIN maximises",
          "MIN takes the greatest value. Values are for MAX, so MIN takes the least.");
  static final Mistake MAX_MINIMISES =
      Mistake.slip(
          "MAX minimises",
          "MAX takes the least value. Values are for MAX, so MAX takes the greatest.");
  static final Mistake ALTERNATES =
      Mistake.slip(
          "players always alternate",
          "MAX and MIN always take turns. A player may move twice, so ask toMove() at each position.");
  static final Mistake ROOT_IS_MAX =
      Mistake.slip(
          "MAX always starts", "The search always starts with MAX. Ask toMove() at each position.");
  static final Mistake STARTS_AT_ZERO =
      Mistake.slip(
          "best value starts at 0",
          "The best value so far starts at 0. Start below every value for MAX, and above for MIN.");
  static final Mistake MAX_STARTS_AT_ZERO =
      Mistake.slip(
          "best value starts at 0",
          "MAX's best value starts at 0, or at Double.MIN_VALUE, which is just above 0. Start below"
              + " every value.");
  static final Mistake FIRST_MOVE_ONLY =
      Mistake.omission(
          "only the first move",
          "Only the first move is searched. Leave the loop early only when α ≥ β.");

  static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          UNWEIGHTED,
          WEIGHTS_SWAPPED,
          NOT_DIVIDED,
          DIVIDED_BY_COUNT,
          DIVIDED_TWICE,
          WORTH_NOTHING,
          LIKELIEST_ONLY,
          CHANCE_AS_MIN,
          CHANCE_AS_MAX,
          CHANCE_USES_DEPTH,
          WINDOW_THROUGH_CHANCE,
          EVALUATES_FIRST,
          EVALUATES_FINISHED,
          ONE_TOO_DEEP,
          ONE_TOO_SHALLOW,
          MIN_MAXIMISES,
          MAX_MINIMISES,
          ALTERNATES,
          ROOT_IS_MAX,
          STARTS_AT_ZERO,
          MAX_STARTS_AT_ZERO,
          FIRST_MOVE_ONLY);

  private SearchMistakes() {}
}
