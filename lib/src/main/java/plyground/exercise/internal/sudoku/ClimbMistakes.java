package plyground.exercise.internal.sudoku;

import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;

/** The classic mistakes in hill climbing. */
final class ClimbMistakes {
  static final Mistake FIRST_BETTER =
      Mistake.slip(
          "takes the first better successor",
          "It takes the first successor that is better. Steepest descent looks at them all, and takes"
              + " one with the fewest errors.");
  static final Mistake LAST_BETTER =
      Mistake.slip(
          "takes the last better successor",
          "It takes the last successor that is better than the current state. Compare each one with"
              + " the best so far.");
  static final Mistake STALE_TIES =
      Mistake.slip(
          "list of ties not cleared",
          "It chooses among all the successors that were the best so far. Empty the list of ties when"
              + " you find a better one.");
  static final Mistake ONE_STEP =
      Mistake.omission(
          "stops after one move", "It stops after its first move. Go on from the new state.");
  static final Mistake LAST_STATE_MISSING =
      Mistake.slip(
          "final state not listed", "The list ends one move early: the final state is not in it.");
  static final Mistake REFUSED_STATE_LISTED =
      Mistake.slip(
          "refused successor listed",
          "The best successor goes into the list even when the search must not move to it.");
  static final Mistake EXTRA_SIDEWAYS =
      Mistake.slip("one sideways move too many", "It allows one sideways move too many.");
  static final Mistake LOST_SIDEWAYS =
      Mistake.slip("one sideways move too few", "It allows one sideways move too few.");
  static final Mistake NO_SIDEWAYS =
      Mistake.omission("no sideways moves", "It never moves sideways.");
  static final Mistake NO_RESET =
      Mistake.slip(
          "sideways counter not reset",
          "The sideways counter is not reset. It limits moves in a row, so it must go back to 0"
              + " after every improving move.");
  static final Mistake EXTRA_RESTART =
      Mistake.slip("one restart too many", "It restarts once too often.");
  static final Mistake LOST_RESTART =
      Mistake.slip(
          "one restart too few", "It restarts once too few. The first try is not a restart.");
  static final Mistake NO_RESTARTS = Mistake.omission("no restarts", "It never restarts.");
  static final Mistake RESTARTS_WHEN_SOLVED =
      Mistake.slip("restarts from a solution", "It restarts even after it has found a solution.");
  static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          FIRST_BETTER,
          LAST_BETTER,
          STALE_TIES,
          ONE_STEP,
          LAST_STATE_MISSING,
          REFUSED_STATE_LISTED,
          EXTRA_SIDEWAYS,
          LOST_SIDEWAYS,
          NO_SIDEWAYS,
          NO_RESET,
          EXTRA_RESTART,
          LOST_RESTART,
          NO_RESTARTS,
          RESTARTS_WHEN_SOLVED);

  private ClimbMistakes() {}
}
